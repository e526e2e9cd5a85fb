"""Scores for the news schema: of the triggers that were found, and against mapped labels."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from crossevent.core.document import Document, Event, Status
from crossevent.core.schema import OTHER, AboutGold, speaks_schema
from crossevent.scoring.counts import Counts, total
from crossevent.scoring.spans import SpanScores, overlapping, pairs, score_items

MAPPED = "People's labels, mapped onto the schema. Only the types and roles that they mark count."


def found_events(gold: Document, predicted: Document) -> Iterator[tuple[Event, Event]]:
    """Each gold event whose trigger and type were predicted, with that prediction."""
    found = {event.trigger: event for event in predicted.events}
    return ((event, found[event.trigger]) for event in gold.events if event.trigger in found)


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


def score_agreement(predicted: Sequence[Document]) -> SpanScores:
    """Between the types in each document and those in the next, which translates it."""
    types = [{event.type for event in document.events} for document in predicted]
    return SpanScores(("triggers",), list(map(Counts.of, types[::2], types[1::2])), {})


def is_in_schema(predicted: Sequence[Document]) -> bool:
    """Whether a model that speaks the news schema found these."""
    events = [event for document in predicted for event in document.events if event.type != OTHER]
    return bool(events) and all(map(speaks_schema, events))


def as_marked(predicted: Document, about: AboutGold) -> Document:
    """Without the types and roles that the gold does not mark. To untyped gold, all are `Other`."""
    events = (
        replace(
            event,
            trigger=replace(event.trigger, label=OTHER) if OTHER in about.types else event.trigger,
            arguments=tuple(span for span in event.arguments if span.label in about.roles),
        )
        for event in predicted.events
    )
    return replace(predicted, events=tuple(e for e in events if e.type in about.types))
