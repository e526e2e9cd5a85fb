"""DuEE and CLUENER, whose JSON quotes each span beside its place."""

from dataclasses import replace

from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.realign import placed
from crossevent.corpora.formats.records import Record, field_of, objects_in, unlabelled
from crossevent.corpora.formats.relations import trimmed


def is_duee(record: Record) -> bool:
    return "event_list" in record


def read_duee(record: Record, name: str) -> Document:
    document = unlabelled(record, name, ["event_list"])

    def span(holder: Record, key: str, label: str) -> Span:
        if f"{key}_start_index" not in holder:
            raise CrosseventError(
                f'"{key}_start_index" is missing; DuEE-fin has no offsets to read'
            )
        start, words = field_of(holder, f"{key}_start_index", int), field_of(holder, key, str)
        return _placed(
            document.text, start, start + len(words), words, field_of(holder, label, str)
        )

    events = (
        Event(
            span(event, "trigger", "event_type"),
            tuple(
                sorted({span(each, "argument", "role") for each in objects_in(event, "arguments")})
            ),
        )
        for event in objects_in(record, "event_list")
    )
    return replace(document, events=tuple(sorted(events, key=lambda event: event.trigger)))


def is_cluener(record: Record) -> bool:
    kinds = record.get("label")
    return isinstance(kinds, dict) and all(isinstance(each, dict) for each in kinds.values())


def read_cluener(record: Record, name: str) -> Document:
    """Its ends are inclusive."""
    document, names = unlabelled(record, name, ["label"]), set()
    for label, found in field_of(record, "label", dict, {}).items():
        for words in found:
            for place in field_of(found, words, list):
                if not isinstance(place, list) or [*map(type, place)] != [int, int]:
                    raise CrosseventError(f'"{words}" needs places such as [[0, 2]]')
                names.add(_placed(document.text, place[0], place[1] + 1, words, label))
    return replace(document, entities=tuple(sorted(names)))


def _placed(text: str, start: int, end: int, words: str, label: str) -> Span:
    return trimmed(text, Span(*placed(text, start, end, words), label))
