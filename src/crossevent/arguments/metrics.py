"""The system's scores. Identification is the span alone, whatever its label."""

from collections.abc import Sequence

from crossevent.document import Document
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, score_spans


def score_arguments(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> dict[str, SpanScores]:
    return {
        "arguments": score_spans(gold, predicted, ["arguments"]),
        "identification": score_spans(gold, predicted, ["arguments"], labelled=False),
        "triggers": score_spans(gold, predicted, ["triggers"]),
        "trigger_identification": score_spans(gold, predicted, ["triggers"], labelled=False),
    }


def score_events(gold: Sequence[Document], predicted: Sequence[Document]) -> dict[str, SpanScores]:
    """The same and, where the gold says whose each argument is, the links."""
    scores = score_arguments(gold, predicted)
    if has_links(gold):
        scores["linked_arguments"] = score_links(gold, predicted)
    return scores
