"""Spans that nest and overlap, as elements that only nest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crossevent.document import Document
from crossevent.errors import DocumentError
from crossevent.viewing.marks import Mark

MAX_DEPTH = 100  # browsers rearrange elements that nest a few times deeper


@dataclass(frozen=True)
class Opening:
    mark: Mark
    is_first: bool


@dataclass(frozen=True)
class Closing:
    mark: Mark
    is_last: bool


def nest(document: Document, marks: Iterable[Mark]) -> Iterator[str | Opening | Closing]:
    """The text among its elements. A span that outlasts the one around it is cut in two there."""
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
