"""The two files that a scoring stage writes."""

from collections.abc import Mapping
from dataclasses import asdict, astuple
from pathlib import Path

from crossevent.files import write_json
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.spans import SpanScores


def write_reports(
    scores: Mapping[str, Mapping[str, SpanScores]], metrics: Path, counts: Path
) -> None:
    """`scores` are by split, then by name."""
    details = {
        split: {name: stored_counts(each) for name, each in named.items()}
        for split, named in scores.items()
    }
    totals = {
        split: flat_scores({name: each.documents for name, each in named.items()})
        for split, named in scores.items()
    }
    write_json(counts, details)
    write_json(metrics, totals)


def stored_counts(scores: SpanScores) -> dict[str, object]:
    """A document's count is [correct, predicted, gold]."""
    return {
        "labels": {label: asdict(c) | c.scores() for label, c in scores.labels.items()},
        "documents": [astuple(document) for document in scores.documents],
    }
