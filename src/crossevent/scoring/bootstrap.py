"""The paired bootstrap over documents and seeds."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from crossevent.core.errors import CrosseventError
from crossevent.scoring.coreference import flat_chain_scores
from crossevent.scoring.counts import Counts, is_f1, metric_name
from crossevent.scoring.tasks import JointScores

RESAMPLES = 10_000
Array = NDArray[np.float64]
Runs = Sequence[Sequence[Counts]]  # a count per seed and document


@dataclass(frozen=True)
class Comparison:
    """A difference in mean F1, its 95% percentile interval, and a two-sided p-value."""

    difference: float
    low: float
    high: float
    p: float


def compare(
    system: Sequence[JointScores], baseline: Sequence[JointScores]
) -> dict[str, Comparison]:
    """Compare every F1, and every mean of F1s. A side has scores for each seed."""
    first, sides, found = baseline[0], (system, baseline), {}
    for name in first.spans:
        ours, theirs = ([run.spans[name].documents for run in side] for side in sides)
        found[metric_name(name, "f1")] = paired_bootstrap(ours, theirs)
    if chains := first.chains:
        wanted = [name for name in first.flat() if is_f1(name) and name not in found]

        def scores(totals: Array) -> dict[str, Array]:
            named = flat_chain_scores(totals.reshape(*totals.shape[:-1], -1, 4), chains.language)
            return {name: named[name] for name in wanted}

        tallies = (np.array([r.chains.documents for r in side if r.chains]) for side in sides)
        one, other = (side.reshape(*side.shape[:2], -1) for side in tallies)
        found |= _compare_totals(one, other, scores, RESAMPLES)
    return found


def paired_bootstrap(system: Runs, baseline: Runs, resamples: int = RESAMPLES) -> Comparison:
    """Both sides see the same resampled documents, and each resamples its own seeds."""
    ours, theirs = (
        np.array([[astuple(counts) for counts in run] for run in runs], dtype=np.float64)
        for runs in (system, baseline)
    )
    return _compare_totals(ours, theirs, _f1, resamples)["f1"]


def _compare_totals(
    ours: Array, theirs: Array, scores: Callable[[Array], dict[str, Array]], resamples: int
) -> dict[str, Comparison]:
    """A side is (seeds, documents, counts). `scores` takes totals, as (..., counts)."""
    documents = ours.shape[1]
    if theirs.shape[1] != documents:
        raise CrosseventError("a paired test needs both rows scored on the same documents")
    generator = np.random.default_rng(0)
    draws = (generator.integers(documents, size=documents) for _ in range(resamples))
    weights = chain([np.ones(documents)], (np.bincount(d, minlength=documents) for d in draws))
    totals = [(weight @ ours, weight @ theirs) for weight in weights]
    system, baseline = (scores(np.array(side)) for side in zip(*totals, strict=True))
    first, second = (_seed_weights(len(side), resamples, generator) for side in (ours, theirs))
    return {
        name: _comparison((system[name] * first).sum(1) - (baseline[name] * second).sum(1))
        for name in system
    }


def _seed_weights(seeds: int, resamples: int, generator: np.random.Generator) -> Array:
    """(1 + resamples, seeds), each row summing to one. The first is the plain mean's.

    Resampling n seeds understates the variance of their mean by (n − 1)/n, which is undone here.
    """
    even = np.full(seeds, 1 / seeds)
    drawn = generator.multinomial(seeds, even, resamples) / seeds
    return np.vstack([even, even + (drawn - even) * np.sqrt(seeds / max(seeds - 1, 1))])


def _comparison(differences: Array) -> Comparison:
    """The first difference is the observed one."""
    draws = differences[1:]
    rarer_side = min(np.sum(draws <= 0), np.sum(draws >= 0))
    low, high = np.percentile(draws, [2.5, 97.5])
    p = min(1.0, float(2 * (rarer_side + 1) / (len(draws) + 1)))
    return Comparison(float(differences[0]), float(low), float(high), p)


def _f1(totals: Array) -> dict[str, Array]:
    return {"f1": 200 * totals[..., 0] / np.maximum(totals[..., 1] + totals[..., 2], 1)}
