"""A document's sentences as documents of their own, with their labels."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from crossevent.core.document import Document, Extent, Span
from crossevent.text.sentences import sentences


def excerpts(document: Document) -> Iterator[Document]:
    """Each has the id `ID#N`, counted from 1. Chains, and spans that leave it, are dropped."""
    names, unlinked = sorted(document.entities), sorted(document.unlinked_arguments)
    tokens = [Span(start, end, "") for start, end in document.tokens]
    events = sorted(document.events, key=lambda event: event.trigger)
    triggers = [event.trigger for event in events]
    for number, extent in enumerate(sentences(document), start=1):
        own = (
            replace(event, trigger=trigger, arguments=_moved(event.arguments, extent), chain=None)
            for event in events[_starting_in(triggers, extent)]
            for trigger in _moved([event.trigger], extent)
        )
        entities, arguments, words = (
            _moved(spans[_starting_in(spans, extent)], extent)
            for spans in (names, unlinked, tokens)
        )
        yield replace(
            document,
            id=f"{document.id}#{number}",
            text=document.text[slice(*extent)],
            entities=entities,
            events=tuple(own),
            unlinked_arguments=arguments,
            sentences=((0, extent[1] - extent[0]),),
            tokens=tuple((word.start, word.end) for word in words),
        )


def _starting_in(spans: Sequence[Span], extent: Extent) -> slice:
    return slice(*(bisect_left(spans, edge, key=lambda span: span.start) for edge in extent))


def _moved(spans: Iterable[Span], extent: Extent) -> tuple[Span, ...]:
    first, last = extent
    inside = (span for span in spans if first <= span.start and span.end <= last)
    return tuple(replace(span, start=span.start - first, end=span.end - first) for span in inside)
