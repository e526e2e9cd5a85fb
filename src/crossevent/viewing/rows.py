"""A document's table of events."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal

from crossevent.core.document import Document, Event, Span
from crossevent.viewing.marks import Mark, Marks


@dataclass(frozen=True)
class Link:
    """An event's argument. `fault` is for a correct span that is wrongly linked or left out."""

    mark: Mark
    confidence: float | None
    fault: Literal["wrong link", "missed link"] | None = None


@dataclass(frozen=True)
class Row:
    trigger: Mark
    confidence: float | None
    links: list[Link]
    chain: int | None = None
    chain_size: int = 1
    chain_confidence: float | None = None


def rows_of(predicted: Document, gold: Document | None, marks: Marks) -> list[Row]:
    """The predicted events and the missed ones, in text order."""
    right: dict[Span, set[Span]] = defaultdict(set)
    for event in gold.events if gold else ():
        right[event.trigger].update(event.arguments)
    has_links = any(right.values())
    sizes = Counter(event.chain for event in predicted.events if event.chain is not None)
    rows = [
        Row(
            marks["triggers", event.trigger],
            event.trigger.confidence,
            _links(event, right.get(event.trigger) if has_links else None, marks),
            event.chain,
            1 if event.chain is None else sizes[event.chain],
            _chain_confidence(event),
        )
        for event in predicted.events
    ]
    for trigger, arguments in right.items():
        if (mark := marks["triggers", trigger]).verdict == "missed":
            rows.append(Row(mark, None, _links(Event(trigger), arguments, marks)))
    return sorted(rows, key=lambda row: row.trigger.span)


def _links(event: Event, right: set[Span] | None, marks: Marks) -> list[Link]:
    """`right` is None if the gold does not say what this event's arguments are."""
    links = []
    for span in dict.fromkeys(event.arguments):
        mark = marks["arguments", span]
        is_wrong = mark.verdict == "correct" and right is not None and span not in right
        links.append(Link(mark, span.confidence, "wrong link" if is_wrong else None))
    for span in (right or set()).difference(event.arguments):
        mark = marks["arguments", span]
        links.append(Link(mark, None, "missed link" if mark.verdict == "correct" else None))
    return sorted(links, key=lambda link: link.mark.span)


def _chain_confidence(event: Event) -> float | None:
    value = event.attributes.get("chain_confidence")  # the user's own data may hold anything
    return float(value) if isinstance(value, int | float) and 0 <= value <= 1 else None
