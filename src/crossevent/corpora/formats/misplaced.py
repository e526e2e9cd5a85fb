"""Listing, for an audit, the spans that are not where their file says.

Readers otherwise only count those that they mend, and refuse a file for one that they cannot.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from crossevent.core.document import Extent, Layer, Span
from crossevent.corpora.formats.realign import realign

MISPLACED = "misplaced_spans"  # the list, in a document's metadata
UNPLACED = "unplaced_spans"  # a kind, beside `realign`'s two


@dataclass(frozen=True)
class Misplaced:
    kind: str
    layer: Layer
    span: Span  # as the document has it
    stated: Extent
    quoted: str


@dataclass
class Listing:
    """One document's."""

    is_wanted: bool
    spans: list[Misplaced] = field(default_factory=list)

    def add(self, kind: str, layer: Layer, span: Span, stated: Extent, quoted: str) -> Span:
        self.spans.append(Misplaced(kind, layer, span, stated, quoted))
        return span

    def unplaced(self, text: str, layer: Layer, label: str, stated: Extent, quoted: str) -> Span:
        """A stand-in, so that the reading goes on to the other faults."""
        start, end = sorted(min(max(offset, 0), len(text)) for offset in stated)
        found = realign(text, start, end, quoted) or (start, end)
        return self.add(UNPLACED, layer, Span(*found, label), stated, quoted)

    def metadata(self) -> dict[str, list[Misplaced]]:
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
