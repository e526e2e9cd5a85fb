"""Finding likely pairs with an index, and joining scored pairs into groups."""

import heapq
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from usearch.index import Index

from crossevent.merging.features import Floats, Numbers

Pairs = tuple[Numbers, Numbers]
COPIES = 0.02  # the cosine distance between two that are all but the same


def neighbours(vectors: Floats, count: int, first_new: int = 0) -> Pairs:
    """Each new row with its `count` nearest others. A pair comes once, with the lower row first."""
    size = len(vectors)
    if size <= count + 1:
        one, other = np.triu_indices(size, 1)
        return one[other >= first_new], other[other >= first_new]
    index = Index(ndim=vectors.shape[1], metric="ip", dtype="f32", expansion_add=64)
    index.add(np.arange(size), vectors, threads=1)  # several would build another graph each time
    one, other, distances = _nearest(index, vectors, np.arange(first_new, size), count)
    # Many copies of a wire story find only each other, so one of them searches again without them.
    is_copy = distances < COPIES
    graph = coo_array((is_copy[is_copy], (one[is_copy], other[is_copy])), shape=(size, size))
    parts = connected_components(graph, directed=False)[1]
    if len(crowded := np.flatnonzero(np.bincount(parts)[parts] > count // 2 + 1)[::-1]):
        kept = crowded[np.unique(parts[crowded], return_index=True)[1]]
        index.remove(np.setdiff1d(crowded, kept))
        one, other = np.hstack([(one, other), _nearest(index, vectors, kept, count)[:2]])
    one, other = np.sort([one, other], 0)
    one, other = np.divmod(np.unique((one * size + other)[one < other]), size)
    return one, other


def _nearest(
    index: Index, vectors: Floats, rows: Numbers, count: int
) -> tuple[Numbers, Numbers, Floats]:
    found = index.search(vectors[rows], count + 1)
    keys = np.reshape(found.keys, (len(rows), -1)).astype(np.int64)
    counts = np.reshape(getattr(found, "counts", keys.shape[1]), (-1, 1))
    at = np.nonzero(np.arange(keys.shape[1]) < counts)
    own = np.square(vectors[rows]).sum(1).clip(1e-9)[at[0]]
    return rows[at[0]], keys[at], 1 - (1 - np.reshape(found.distances, keys.shape)[at]) / own


def grouped(
    known: Sequence[str | None], pairs: Pairs, scores: NDArray[np.float64], threshold: float
) -> list[int]:
    """For each row, the first row of its group, by average link over the pairs that were scored.

    Rows that share a `known` name start as one group, and no two such groups are ever joined.
    """
    firsts: dict[str, int] = {}
    owners = np.array(
        [n if name is None else firsts.setdefault(name, n) for n, name in enumerate(known)], int
    )
    is_known, one, other = [name is not None for name in known], owners[pairs[0]], owners[pairs[1]]
    # Only rows that some good pairs connect can end up together.
    is_good, shape = scores > threshold, (len(known), len(known))
    graph = coo_array((scores[is_good], (one[is_good], other[is_good])), shape=shape)
    parts = connected_components(graph, directed=False)[1]
    kept = (parts[one] == parts[other]) & (one != other)
    links: dict[int, dict[int, list[float]]] = defaultdict(dict)  # their scores' sum and number
    for a, b, score in zip(
        one[kept].tolist(), other[kept].tolist(), scores[kept].tolist(), strict=True
    ):
        link = links[a][b] = links[b].setdefault(a, [0.0, 0.0])
        link[0], link[1] = link[0] + score, link[1] + 1
    heap = [
        (-s / n, a, b)
        for a in links
        for b, (s, n) in links[a].items()
        if a < b and s / n > threshold
    ]
    heapq.heapify(heap)
    parents = owners.tolist()
    while heap:
        mean, a, b = heapq.heappop(heap)
        current = links[a].get(b)
        if not current or -mean != current[0] / current[1] or (is_known[a] and is_known[b]):
            continue
        a, b = (a, b) if len(links[a]) >= len(links[b]) else (b, a)
        parents[b], is_known[a] = a, is_known[a] or is_known[b]
        del links[a][b], links[b][a]
        for c, moved in links.pop(b).items():
            del links[c][b]
            link = links[c][a] = links[a].setdefault(c, [0.0, 0.0])
            link[0], link[1] = link[0] + moved[0], link[1] + moved[1]
            if link[0] / link[1] > threshold:
                heapq.heappush(heap, (-link[0] / link[1], min(a, c), max(a, c)))
    first_of: dict[int, int] = {}
    return [first_of.setdefault(_root(parents, row), row) for row in range(len(known))]


def _root(parents: list[int], row: int) -> int:
    while parents[row] != row:
        parents[row] = row = parents[parents[row]]
    return row
