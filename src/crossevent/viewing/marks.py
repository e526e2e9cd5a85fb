"""The spans to highlight in a document, each judged against the gold if there is any."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from crossevent.document import LAYERS, Document, Event, Layer, Span
from crossevent.scoring.pairing import comparable_offsets

Verdict = Literal["unjudged", "correct", "missed", "spurious"]


@dataclass(frozen=True)
class Mark:
    number: int  # within its document
    layer: Layer
    span: Span
    verdict: Verdict


Marks = dict[tuple[Layer, Span], Mark]


def marks_of(predicted: Document, gold: Document | None, judged: Sequence[Layer]) -> Marks:
    """The predicted spans and, in the layers that are `judged`, the missed ones too."""
    marks: Marks = {}
    for layer in LAYERS:
        found = predicted.spans(layer)
        verdicts: dict[Span, Verdict] = dict.fromkeys(found, "unjudged")
        if gold and layer in judged:
            right = set(gold.spans(layer))
            verdicts = {span: "correct" if span in right else "spurious" for span in found}
            verdicts |= dict.fromkeys(sorted(right.difference(found)), "missed")
        for span, verdict in verdicts.items():
            marks[layer, span] = Mark(len(marks), layer, span, verdict)
    return marks


def moved_onto(predicted: Document, gold: Document) -> Document:
    """The gold at the prediction's offsets, where their texts differ in spacing."""
    if gold.text == predicted.text:
        return gold
    own, other = comparable_offsets(gold, predicted), comparable_offsets(predicted, gold)
    # A predicted span that takes in a space is still right, so the gold's must become equal to it.
    found = {
        (layer, other[span.start], other[span.end]): span
        for layer in LAYERS
        for span in predicted.spans(layer)
    }

    def move(layer: Layer, span: Span) -> Span:
        first, last = own[span.start], own[span.end]
        if twin := found.get((layer, first, last)):
            return replace(span, start=twin.start, end=twin.end)
        end = bisect_left(other, last)
        return replace(span, start=min(bisect_right(other, first) - 1, end), end=end)

    def move_event(event: Event) -> Event:
        arguments = tuple(move("arguments", span) for span in event.arguments)
        return replace(event, trigger=move("triggers", event.trigger), arguments=arguments)

    return Document(
        gold.id,
        predicted.text,
        entities=tuple(move("entities", span) for span in gold.entities),
        events=tuple(map(move_event, gold.events)),
        unlinked_arguments=tuple(move("arguments", span) for span in gold.unlinked_arguments),
    )
