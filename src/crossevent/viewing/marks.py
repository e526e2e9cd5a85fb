"""What the page shows of a document: its spans, judged against any gold, and its events."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from crossevent.core.document import CHAIN_CONFIDENCE, LAYERS, Document, Event, Layer, Span, Status
from crossevent.core.errors import DocumentError
from crossevent.scoring.spans import comparable_offsets

MAX_DEPTH = 100  # browsers rearrange elements that nest a few times deeper
Verdict = Literal["unjudged", "correct", "missed", "spurious"]


class Mark(NamedTuple):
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


class Opening(NamedTuple):
    mark: Mark
    is_first: bool


class Closing(NamedTuple):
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
            reason = f"more than {MAX_DEPTH} spans cover offset {cut}, which a page cannot show"
            raise DocumentError(document.id, f"{reason}; view fewer spans")


class Link(NamedTuple):
    """An event's argument. `fault` is for a correct span that is wrongly linked or left out."""

    mark: Mark
    confidence: float | None
    fault: Literal["wrong link", "missed link"] | None = None
    value: str | None = None
    names: Sequence[int] = ()  # the marks of the names that it overlaps


class Row(NamedTuple):
    trigger: Mark
    confidence: float | None
    links: list[Link]
    chain: int | None = None
    chain_size: int = 1
    chain_confidence: float | None = None
    status: Status | None = None
    chain_place: int = 1  # among its chain's rows


def rows_of(predicted: Document, gold: Document | None, marks: Marks) -> list[Row]:
    """The predicted events and the missed ones, in text order."""
    gold_arguments: dict[Span, set[Span]] = defaultdict(set)
    for event in gold.events if gold else ():
        gold_arguments[event.trigger].update(event.arguments)
    has_links = any(gold_arguments.values())
    sizes = Counter(event.chain for event in predicted.events if event.chain is not None)
    rows = [
        Row(
            marks["triggers", event.trigger],
            event.trigger.confidence,
            _links(event, gold_arguments.get(event.trigger) if has_links else None, marks),
            event.chain,
            1 if event.chain is None else sizes[event.chain],
            _chain_confidence(event),
            event.status,
        )
        for event in predicted.events
    ]
    for trigger, arguments in gold_arguments.items():
        if (mark := marks["triggers", trigger]).verdict == "missed":
            rows.append(Row(mark, None, _links(Event(trigger), arguments, marks)))
    names = sorted((each for each in marks.values() if each.layer == "entities"), key=_start)
    longest, places = max((m.span.end - m.span.start for m in names), default=0), Counter[object]()

    def with_names(link: Link) -> Link:
        span = link.mark.span
        near = names[
            bisect_left(names, span.start - longest, key=_start) : bisect_left(
                names, span.end, key=_start
            )
        ]
        return link._replace(names=[each.number for each in near if each.span.end > span.start])

    def completed(row: Row) -> Row:
        places[row.chain] += 1
        return row._replace(links=list(map(with_names, row.links)), chain_place=places[row.chain])

    return list(map(completed, sorted(rows, key=lambda row: row.trigger.span)))


def _start(mark: Mark) -> int:
    return mark.span.start


def _links(event: Event, gold: set[Span] | None, marks: Marks) -> list[Link]:
    """`gold` is None if the gold does not say what this event's arguments are."""
    links = []
    for span in dict.fromkeys(event.arguments):
        mark = marks["arguments", span]
        is_wrong = mark.verdict == "correct" and gold is not None and span not in gold
        links.append(Link(mark, span.confidence, "wrong link" if is_wrong else None, span.value))
    for span in (gold or set()).difference(event.arguments):
        mark = marks["arguments", span]
        links.append(Link(mark, None, "missed link" if mark.verdict == "correct" else None))
    return sorted(links, key=lambda link: link.mark.span)


def _chain_confidence(event: Event) -> float | None:
    value = event.attributes.get(CHAIN_CONFIDENCE)  # the user's own data may hold anything
    return float(value) if isinstance(value, int | float) and 0 <= value <= 1 else None
