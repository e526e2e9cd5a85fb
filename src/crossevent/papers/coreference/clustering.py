"""From the scores of pairs to chains (section 2.6)."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import squareform

Scores = NDArray[np.floating]  # (pairs,), in the order of `np.triu_indices`
Labels = NDArray[np.integer]  # (mentions,)

# The solver's limits count work, not seconds, so that a run repeats itself on any machine.
MOST_NODES, MOST_ROUNDS = 1000, 30


def cluster(
    probabilities: Scores, method: str, threshold: float, most_mentions: int
) -> tuple[list[int], bool]:
    """Each mention's chain, numbered as they appear, and whether it fell back to average-link."""
    gains = squareform(np.asarray(probabilities, np.float64) - threshold)
    labels = None
    if method == "closure":
        labels = _closure(gains > 0)
    elif method == "ilp":
        labels = best_partition(gains, most_mentions)
    fell_back = method == "ilp" and labels is None
    if labels is None:
        labels = _average_link(probabilities, threshold)
    numbers: dict[int, int] = {}
    return [numbers.setdefault(label, len(numbers)) for label in labels.tolist()], fell_back


def confidences(probabilities: Scores, chains: Sequence[int]) -> Iterator[float]:
    """Each mention's mean probability of coreferring with the earlier mentions of its chain.

    A chain's first mention gets one minus its best mean with any earlier chain. `chains` are
    numbered in order of appearance.
    """
    square, labels = squareform(np.asarray(probabilities, np.float64)), np.array(chains)
    for place, chain in enumerate(chains):
        means = np.bincount(labels[:place], square[place, :place]) / np.bincount(labels[:place])
        yield float(means[chain] if chain < len(means) else 1 - means.max(initial=0))


def best_partition(gains: NDArray[np.float64], most_mentions: int) -> Labels | None:
    """The partition with the greatest gain within its chains, or None past the solver's limits.

    An optimal chain lies within one connected component of positive gains, so each component
    is solved separately.
    """
    groups = _closure(gains > 0)
    labels = groups * len(gains)
    for group in range(groups.max() + 1):
        (members,) = np.nonzero(groups == group)
        own = gains[np.ix_(members, members)]
        if (own < 0).any():
            solved = _solve(own) if len(members) <= most_mentions else None
            if solved is None:
                return None
            labels[members] += solved
    return labels


def _solve(gains: NDArray[np.float64]) -> Labels | None:
    """The integer linear program. Transitivity constraints are added only once violated."""
    size, pairs = len(gains), squareform(gains)
    variables = squareform(np.arange(len(pairs)))
    linked, triangles = gains > 0, np.zeros((0, 3), int)
    for _ in range(MOST_ROUNDS):
        apart = np.triu(~linked, 1)
        a, b, c = np.nonzero(linked[:, :, None] & linked[None, :, :] & apart[:, None, :])
        if not len(a):
            return _closure(linked)
        broken = np.stack([variables[a, b], variables[b, c], variables[a, c]], axis=1)
        triangles = np.concatenate([triangles, broken])
        rows = np.repeat(np.arange(len(triangles)), 3)
        signs = np.tile([1, 1, -1], len(triangles))
        sums = csr_array((signs, (rows, triangles.ravel())), (len(triangles), len(pairs)))
        result = milp(
            -pairs,
            integrality=np.ones(len(pairs)),
            bounds=Bounds(0, 1),
            constraints=LinearConstraint(sums, ub=1),
            options={"mip_rel_gap": 0, "node_limit": MOST_NODES},
        )
        if not result.success:
            break
        linked = squareform(result.x > 0.5).reshape(size, size)
    return None


def _closure(linked: NDArray[np.bool_]) -> Labels:
    return np.asarray(connected_components(csr_array(linked), directed=False)[1], np.int64)


def _average_link(probabilities: Scores, threshold: float) -> Labels:
    if not len(probabilities):
        return np.zeros(1, int)
    tree = linkage(1 - np.asarray(probabilities, np.float64), "average")
    return np.asarray(fcluster(tree, np.nextafter(1 - threshold, 0), "distance"))
