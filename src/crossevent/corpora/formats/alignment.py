"""Putting spans and tokens on a text: stand-off offsets that are off, and text made of tokens."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from crossevent.core.document import Extent, Layer, Span
from crossevent.core.errors import CrosseventError

REACH = 40  # characters to either side
MOVED = "moved_spans"  # a document's metadata counts them
JOINED = "joined_spans"  # likewise, spans in pieces that run from the first to the last


def realign(text: str, start: int, end: int, quoted: str) -> Extent | None:
    """The nearest place that reads as `quoted`, spaces and a last full stop aside."""
    if text[start:end] == quoted:
        return start, end
    for words in (quoted, quoted.rstrip(". ")):
        letters = r"\s*".join(map(re.escape, "".join(words.split())))
        matches = re.compile(f"(?=({letters}))").finditer(text, max(0, start - REACH), end + REACH)
        if letters and (places := [match.span(1) for match in matches]):
            return min(places, key=lambda place: abs(place[0] - start))
    return None


def placed(text: str, start: int, end: int, quoted: str) -> Extent:
    if (found := realign(text, start, end, quoted)) is None:
        raise CrosseventError(f"{quoted!r} is not at or near {start}; correct the offsets")
    return found


MISPLACED = "misplaced_spans"  # the list, in a document's metadata
UNPLACED = "unplaced_spans"  # a kind, beside `realign`'s two


@dataclass(frozen=True)
class Repair:
    kind: str
    layer: Layer
    span: Span  # as the document has it
    stated: Extent
    quoted: str


@dataclass
class Repairs:
    """One document's."""

    is_wanted: bool
    spans: list[Repair] = field(default_factory=list)

    def add(self, kind: str, layer: Layer, span: Span, stated: Extent, quoted: str) -> Span:
        self.spans.append(Repair(kind, layer, span, stated, quoted))
        return span

    def unplaced(self, text: str, layer: Layer, label: str, stated: Extent, quoted: str) -> Span:
        """A stand-in, so that the reading goes on to the other faults."""
        start, end = sorted(min(max(offset, 0), len(text)) for offset in stated)
        found = realign(text, start, end, quoted) or (start, end)
        return self.add(UNPLACED, layer, Span(*found, label), stated, quoted)

    def metadata(self) -> dict[str, list[Repair]]:
        return {MISPLACED: self.spans} if self.is_wanted and self.spans else {}

    def mend(self, record: Any) -> None:
        """Put stand-ins in a JSON document. Its other faults are left for `from_record` to name."""
        if not isinstance(record, dict) or not isinstance(text := record.get("text"), str):
            return
        for layer, label, span in _spans(record):
            start, end, quoted = span.get("start"), span.get("end"), span.get("text")
            if not (type(start) is type(end) is int and isinstance(quoted, str | None)):
                continue
            if not 0 <= start <= end <= len(text) or quoted not in (None, text[start:end]):
                found = self.unplaced(text, layer, str(label), (start, end), quoted or "")
                span.update(start=found.start, end=found.end, text=None)


def _spans(record: dict[str, Any]) -> Iterator[tuple[Layer, object, dict[str, Any]]]:
    def objects(holder: dict[str, Any], key: str) -> list[dict[str, Any]]:
        listed = holder.get(key)
        return [each for each in listed if isinstance(each, dict)] if type(listed) is list else []

    yield from (("entities", span.get("label"), span) for span in objects(record, "entities"))
    arguments = objects(record, "unlinked_arguments")
    for event in objects(record, "events"):
        if isinstance(event.get("trigger"), dict):
            yield "triggers", event.get("type"), event["trigger"]
        arguments += objects(event, "arguments")
    yield from (("arguments", span.get("role"), span) for span in arguments)


class Joined(NamedTuple):
    text: str
    sentences: tuple[Extent, ...]
    tokens: tuple[Extent, ...]


def join(
    sentences: Iterable[Sequence[str]], is_spaced: Callable[[str, str], bool] | None = None
) -> Joined:
    """A sentence a line. `is_spaced` says whether a space parts two tokens; by default one does."""
    pieces: list[str] = []
    extents, tokens, end = [], list[Extent](), 0
    for sentence in sentences:
        for position, token in enumerate(sentence):
            if position:
                gap = " " if is_spaced is None or is_spaced(sentence[position - 1], token) else ""
            else:
                gap = "\n" if pieces else ""
            pieces.append(gap + token)
            end += len(pieces[-1])
            tokens.append((end - len(token), end))
        extents.append((tokens[-len(sentence)][0], end))
    return Joined("".join(pieces), tuple(extents), tuple(tokens))


def trimmed(text: str, span: Span) -> Span:
    """A mouse often takes a space with the words."""
    if not 0 <= span.start <= span.end <= len(text):
        raise CrosseventError(
            f"{span.start}-{span.end} is not a span of its {len(text)} characters"
        )
    words = text[span.start : span.end]
    start = span.end - len(words.lstrip())
    return replace(span, start=start, end=start + len(words.strip())) if words.strip() else span
