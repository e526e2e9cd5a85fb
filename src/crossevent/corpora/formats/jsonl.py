"""JSON Lines or a JSON array of documents, in our own shape or another tool's."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from crossevent.core.document import Document, Layer, Record, to_record
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import doccano, json_corpora, label_studio
from crossevent.corpora.formats.alignment import Repairs
from crossevent.corpora.formats.columns import TRIGGER_PREFIX
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.relations import with_unlinked_triggers
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.tables import Layout, names_columns
from crossevent.corpora.formats.unknown_labels import UNREAD, Unread, refuse_unread
from crossevent.corpora.formats.validation import MissingKeyError, validated, validated_leniently

_Reader = Callable[[Record, str], Document]  # of a record and its default id
_Item = tuple[Any, int, str]  # a record, its position from 1, and its place for messages

# Other tools' formats: how to recognise a record, and how to read it. The first match wins.
TOOLS: dict[str, tuple[Callable[[Record], bool], _Reader]] = {
    "label-studio": (label_studio.matches, label_studio.read),
    "duee": (json_corpora.is_duee, json_corpora.read_duee),
    "cluener": (json_corpora.is_cluener, json_corpora.read_cluener),
    "textee": (json_corpora.is_window, json_corpora.read_window),
    "oneie": (json_corpora.is_window, json_corpora.read_window),
    "huggingface": (json_corpora.is_tagged, json_corpora.read_tagged),
    "doccano": (doccano.matches, doccano.read),
}
_WHOLE = re.compile(r"\s*(?:\[\s*(?:[{\]]|$)|\{\s*\n\s*\")")  # an array, or one indented object


def read(source: Source) -> Iterator[Document]:
    items = _whole(source) if _WHOLE.match(source.head) else _by_line(source)
    if (first := next(items, None)) is None:
        return
    if not (source.reading.reads_labels and _has_relations(first[0])):
        yield from _documents(source, chain([first], items))
        return
    # Only the whole file tells which of its labels mark triggers.
    whole = [first, *items]
    documents = list(_documents(source, whole))
    marks_triggers = any(f'"{TRIGGER_PREFIX}' in json.dumps(item[0]) for item in whole)
    yield from documents if marks_triggers else with_unlinked_triggers(documents, source)


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    for document in documents:
        yield (json.dumps(to_record(document), ensure_ascii=False) + "\n").encode()


def _documents(source: Source, items: Iterable[_Item]) -> Iterator[Document]:
    dropped: set[str] = set()
    for record, position, place in items:
        name = record.get(source.reading.id_column or "id") if isinstance(record, dict) else None
        with skipping(source.skip, name):
            _require_whole_characters(record, place)
            yield document_of(source, record, position, place, dropped)
    if dropped and source.reading.reads_labels:
        source.warn(f"spans do not keep the keys {', '.join(sorted(dropped))}")


def document_of(
    source: Source, record: object, position: int, place: str, dropped: set[str] | None = None
) -> Document:
    """Read a record in any tool's shape or, if the user named its columns, as a table's row."""
    if not isinstance(record, dict):
        raise CrosseventError(f"{place}: a document must be a JSON object, not {record!r:.40}")
    if names_columns(source):
        is_task = label_studio.is_task(record)
        row = record["data"] if is_task else record
        layout = Layout(source, list(row), place)
        plain = layout.document(row, position, place)
        renamed = {**plain.metadata, "id": plain.id, "text": plain.text}
        record = record | {"data": renamed} if is_task else renamed
        if not (tool_reader(record) or _has_our_labels(record)):
            refuse_unread(source, plain.metadata, place)
            return plain
        if len(layout.texts) > 1:
            if source.reading.reads_labels:
                raise CrosseventError(f"{place}: its labels point into one text; name only that")
            return plain
    try:
        document = _document(source, record, f"{source.name}#{position}", dropped)
    except CrosseventError as error:
        lacks_text = isinstance(error, MissingKeyError) and error.key == "text"
        remedy = "; name the text's key with --text-column" if lacks_text else ""
        raise CrosseventError(f"{place}: {error}{remedy}") from error
    refuse_unread(source, {k: v for k, v in record.items() if k in document.metadata}, place)
    return document


def tool_reader(record: Record) -> _Reader | None:
    """The reader for another tool's record, or None for one of ours."""
    if _has_our_labels(record):
        return None
    return next((read for matches, read in TOOLS.values() if matches(record)), None)


def _has_our_labels(record: Record) -> bool:
    lists = (record.get(key) for key in ("entities", "events", "unlinked_arguments"))
    firsts = (items[0] for items in lists if isinstance(items, list) and items)
    return any(isinstance(each, dict) and {"start", "trigger"} & each.keys() for each in firsts)


def _has_relations(record: object) -> bool:
    return isinstance(record, dict) and (
        label_studio.is_task(record) or ("relations" in record and doccano.matches(record))
    )


def _document(source: Source, record: Record, name: str, dropped: set[str] | None) -> Document:
    read, is_audit = tool_reader(record), source.reading.list_misplaced
    notes = _repair_spans(record) if is_audit and not read else {}
    try:
        document = read(record, name) if read else validated(record, name, dropped)
    except CrosseventError as error:
        if source.reading.reads_labels and not (read and is_audit):
            raise
        document = _without_labels(record, name)
        notes = {UNREAD: Unread(error)} if is_audit else {}
    return replace(document, metadata={**document.metadata, **notes}) if notes else document


def _without_labels(record: Record, name: str) -> Document:
    if label_studio.is_task(record):
        return label_studio.read({key: record.get(key) for key in ("id", "data")}, name)
    if "text" not in record and isinstance(words := record.get("tokens"), list):
        return json_corpora.read_tagged(record | {"ner_tags": ["O"] * len(words)}, name)
    return validated_leniently(record, name)


def _repair_spans(record: Record) -> Record:
    """For an audit, move misaligned spans in place. Returns metadata that lists the repairs."""
    if not isinstance(text := record.get("text"), str):
        return {}
    repairs = Repairs(text, are_listed=True)
    for layer, label, span in _spans(record):
        start, end, quoted = span.get("start"), span.get("end"), span.get("text")
        if not (type(start) is type(end) is int and isinstance(quoted, str | None)):
            continue  # validation reports it
        if not 0 <= start <= end <= len(text) or quoted not in (None, text[start:end]):
            found = repairs.span(layer, str(label), (start, end), quoted or "", None)
            span.update(start=found.start, end=found.end, text=None)
    return repairs.metadata()


def _spans(record: Record) -> Iterator[tuple[Layer, object, Record]]:
    """Each span of a record that is not yet validated, with its layer and label."""

    def objects(holder: Record, key: str) -> list[Record]:
        listed = holder.get(key)
        return [each for each in listed if isinstance(each, dict)] if type(listed) is list else []

    yield from (("entities", span.get("label"), span) for span in objects(record, "entities"))
    arguments = objects(record, "unlinked_arguments")
    for event in objects(record, "events"):
        if isinstance(event.get("trigger"), dict):
            yield "triggers", event.get("type"), event["trigger"]
        arguments += objects(event, "arguments")
    yield from (("arguments", span.get("role"), span) for span in arguments)


def _by_line(source: Source) -> Iterator[_Item]:
    lines = ((n, line) for n, line in enumerate(source.streamed_lines(), start=1) if line.strip())
    for position, (number, line) in enumerate(lines, start=1):
        # A file that breaks off within a line has lost more than one document.
        with skipping(source.skip if line.endswith(("\n", "\r")) else None, None):
            record = _parse(source, number, line.rstrip("\r\n").removeprefix("\ufeff"))
            yield record, position, f"{source.path}:{number}"


def _whole(source: Source) -> Iterator[_Item]:
    parsed = _parse(source, 1, source.text)
    for position, record in enumerate(parsed if isinstance(parsed, list) else [parsed], start=1):
        yield record, position, f"{source.path}: item {position}"


def _parse(source: Source, number: int, text: str) -> Any:
    try:
        return json.loads(text, parse_constant=lambda _: None)  # pandas' NaN
    except json.JSONDecodeError as error:
        remedy = "write one document a line, or one array of them"
        message = f"not JSON ({error.msg}, column {error.colno}); {remedy}"
        raise source.fault(message, number + error.lineno - 1) from error
    except (RecursionError, ValueError) as error:
        raise source.fault("its JSON nests too deep, or has an endless number", number) from error


def _require_whole_characters(record: object, place: str) -> None:
    try:
        json.dumps(record, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise CrosseventError(f"{place}: a \\u escape is half of a surrogate pair") from error
    except RecursionError as error:
        raise CrosseventError(f"{place}: its JSON nests too deep") from error
