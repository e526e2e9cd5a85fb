"""The spans to highlight in a document, judged against any gold, as elements that nest."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from crossevent.core.document import LAYERS, Document, Event, Layer, Span
from crossevent.core.errors import DocumentError
from crossevent.scoring.spans import comparable_offsets

MAX_DEPTH = 100  # browsers rearrange elements that nest a few times deeper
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
    gold_offsets, offsets = comparable_offsets(gold, predicted), comparable_offsets(predicted, gold)
    # A predicted span that takes in a space is still right, so the gold's must become equal to it.
    found = {
        (layer, offsets[span.start], offsets[span.end]): span
        for layer in LAYERS
        for span in predicted.spans(layer)
    }

    def move(layer: Layer, span: Span) -> Span:
        first, last = gold_offsets[span.start], gold_offsets[span.end]
        if same := found.get((layer, first, last)):
            return replace(span, start=same.start, end=same.end)
        end = bisect_left(offsets, last)
        return replace(span, start=min(bisect_right(offsets, first) - 1, end), end=end)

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


@dataclass(frozen=True)
class Opening:
    mark: Mark
    is_first: bool


@dataclass(frozen=True)
class Closing:
    mark: Mark
    is_last: bool


def nest(document: Document, marks: Iterable[Mark]) -> Iterator[str | Opening | Closing]:
    """The text with its opening and closing tags. A span that crosses another is split in two."""
    starting = defaultdict(list)
    cuts = {len(document.text)}
    for mark in marks:
        starting[mark.span.start].append(mark)
        cuts |= {mark.span.start, mark.span.end}
    stack: list[Mark] = []
    done = 0
    for cut in sorted(cuts):
        yield document.text[done:cut]
        done = cut
        waiting = starting[cut]
        while any(mark.span.end == cut for mark in stack):
            mark = stack.pop()
            yield Closing(mark, mark.span.end == cut)
            if mark.span.end > cut:
                waiting.append(mark)
        # The longest is outermost, and an argument holds a name of the same extent.
        for mark in sorted(waiting, key=lambda mark: (-mark.span.end, mark.layer)):
            yield Opening(mark, mark.span.start == cut)
            if mark.span.end == cut:
                yield Closing(mark, True)
            else:
                stack.append(mark)
        if len(stack) > MAX_DEPTH:
            raise DocumentError(
                document.id,
                f"more than {MAX_DEPTH} spans cover offset {cut}, which "
                "a page cannot show; view fewer spans",
            )
