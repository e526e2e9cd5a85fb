"""Scores of what is said of the triggers that were found: their arguments and their status."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from crossevent.core.document import Document, Event, Span, Status
from crossevent.scoring.counts import Counts, total
from crossevent.scoring.spans import SpanScores, pairs, score_items


def found_events(gold: Document, predicted: Document) -> Iterator[tuple[Event, Event]]:
    """Each gold event whose trigger and type were predicted, with that prediction."""
    found = {event.trigger: event for event in predicted.events}
    return ((event, found[event.trigger]) for event in gold.events if event.trigger in found)


def overlapping(gold: Sequence[Span], predicted: Sequence[Span]) -> set[Span]:
    """The predicted spans that overlap a gold one with their label. Each gold one serves once."""
    waiting, right = sorted(set(gold)), set()
    for span in sorted(set(predicted)):
        met = (
            g
            for g in waiting
            if g.label == span.label and g.start < span.end and span.start < g.end
        )
        if match := next(met, None):
            waiting.remove(match)
            right.add(span)
    return right


def score_found_arguments(gold: Sequence[Document], predicted: Sequence[Document]) -> SpanScores:
    """By role and overlap, over the triggers that are right."""
    documents, labels = [], defaultdict[str, Counts](Counts)
    for pair in pairs(gold, predicted):
        own = []
        for expected, found in found_events(*pair):
            sides = (
                overlapping(expected.arguments, found.arguments),
                {*found.arguments},
                {*expected.arguments},
            )
            for role in {span.label for side in sides for span in side}:
                own.append(Counts(*(sum(span.label == role for span in side) for side in sides)))
                labels[role] += own[-1]
        documents.append(total(own))
    return SpanScores(("arguments",), documents, dict(sorted(labels.items())))


def score_status(
    gold: Sequence[Document], predicted: Sequence[Document], status: Status
) -> SpanScores:
    """Of one status, over the triggers that are right."""

    def triggers(document: Document, other: Document) -> dict[str, set[Hashable]]:
        return {status: {e.trigger for e, _ in found_events(document, other) if e.status == status}}

    return SpanScores(("triggers",), *score_items(gold, predicted, triggers))
