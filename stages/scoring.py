"""Scoring a section's predictions: totals for Git, and counts by label and document for studies."""

from collections.abc import Callable
from pathlib import Path

from crossevent.core.document import Document
from crossevent.core.splits import read_splits
from crossevent.scoring.spans import SpanScores
from crossevent.scoring.tasks import write_reports

Scorer = Callable[[list[Document], list[Document]], dict[str, SpanScores]]


def score(section: str, scorer: Scorer) -> None:
    data = Path("data", section)
    gold, predictions = read_splits(data / "corpus"), read_splits(data / "predictions")
    scores = {split: scorer(gold[split], own) for split, own in predictions.items()}
    write_reports(scores, Path("metrics", f"{section}.json"), data / "counts.json")
