"""Precision, recall and F1, kept as counts until they are shown."""

from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass


@dataclass(frozen=True)
class Counts:
    correct: int = 0
    predicted: int = 0
    gold: int = 0

    @classmethod
    def of(cls, gold: Set[Hashable], predicted: Set[Hashable]) -> "Counts":
        return cls(len(gold & predicted), len(predicted), len(gold))

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.correct + other.correct, self.predicted + other.predicted, self.gold + other.gold
        )

    @property
    def precision(self) -> float:
        return _percent(self.correct, self.predicted)

    @property
    def recall(self) -> float:
        return _percent(self.correct, self.gold)

    @property
    def f1(self) -> float:
        return _percent(2 * self.correct, self.predicted + self.gold)

    def scores(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1}


def total(counts: Iterable[Counts]) -> Counts:
    return sum(counts, Counts())


def metric_name(name: str, score: str) -> str:
    """`named_f1` and so on, but a plain `f1` for the scores named "overall"."""
    return score if name == "overall" else f"{name}_{score}"


def is_f1(metric: str) -> bool:
    """Whether the metric is an F1, or one of coreference's averages of F1s."""
    return metric.rpartition("_")[2] == "f1" or metric in ("average", "conll")


def flat_scores(counts: Mapping[str, Iterable[Counts]]) -> dict[str, float]:
    """Sum each name's counts over documents, into the keys and scores of a metrics file."""
    return {
        metric_name(name, score): round(value, 2)
        for name, documents in counts.items()
        for score, value in total(documents).scores().items()
    }


def _percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
