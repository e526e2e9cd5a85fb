"""The paired bootstrap over documents."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import NDArray

from crossevent.errors import CrosseventError
from crossevent.scoring.counts import Counts

RESAMPLES = 10_000
Runs = Sequence[Sequence[Counts]]  # a count per seed and document


@dataclass(frozen=True)
class Comparison:
    """A difference in mean F1, its 95% percentile interval, and a two-sided p-value."""

    difference: float
    low: float
    high: float
    p: float


def paired_bootstrap(system: Runs, baseline: Runs, resamples: int = RESAMPLES) -> Comparison:
    """Both sides see the same resampled documents. Seeds are averaged, not resampled."""
    ours, theirs = (
        np.array([[astuple(counts) for counts in run] for run in runs], dtype=np.float64)
        for runs in (system, baseline)
    )  # (seeds, documents, 3)
    documents = ours.shape[1]
    if theirs.shape[1] != documents:
        raise CrosseventError("a paired test needs both rows scored on the same documents")

    def difference(weights: NDArray[np.int64]) -> float:
        return _mean_f1(weights @ ours) - _mean_f1(weights @ theirs)

    generator = np.random.default_rng(0)
    draws = np.array(
        [
            difference(
                np.bincount(generator.integers(documents, size=documents), minlength=documents)
            )
            for _ in range(resamples)
        ]
    )
    rarer_side = min(np.sum(draws <= 0), np.sum(draws >= 0))
    low, high = np.percentile(draws, [2.5, 97.5])
    return Comparison(
        difference(np.ones(documents, dtype=np.int64)),
        float(low),
        float(high),
        min(1.0, float(2 * (rarer_side + 1) / (resamples + 1))),
    )


def _mean_f1(totals: NDArray[np.float64]) -> float:
    correct, predicted, gold = totals.T
    return float(np.mean(200 * correct / np.maximum(predicted + gold, 1)))
