"""JSON Lines or a JSON array of documents, in our own shape or another tool's."""

import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from crossevent.core.document import Document, to_record
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import doccano, json_corpora, label_studio
from crossevent.corpora.formats.alignment import Repairs
from crossevent.corpora.formats.columns import TRIGGER_PREFIX
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.relations import with_lone_triggers
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.tables import Layout, names_columns, refuse_unread, text_columns
from crossevent.corpora.formats.validation import (
    UNREAD,
    Record,
    Unread,
    from_record,
    leniently,
    unkept_keys,
)


class Dialect(NamedTuple):
    matches: Callable[[Record], bool]
    read: Callable[[Record, str], Document]


DIALECTS = {
    "label-studio": Dialect(label_studio.matches, label_studio.read),
    "duee": Dialect(json_corpora.is_duee, json_corpora.read_duee),
    "cluener": Dialect(json_corpora.is_cluener, json_corpora.read_cluener),
    "textee": Dialect(json_corpora.is_window, json_corpora.read_window),
    "oneie": Dialect(json_corpora.is_window, json_corpora.read_window),
    "huggingface": Dialect(json_corpora.is_tagged, json_corpora.read_tagged),
    "doccano": Dialect(doccano.matches, doccano.read),
}


def dialect_of(record: Record) -> Dialect | None:
    if _has_our_labels(record):
        return None
    return next((each for each in DIALECTS.values() if each.matches(record)), None)


def _has_our_labels(record: Record) -> bool:
    lists = (record.get(key) for key in ("entities", "events", "unlinked_arguments"))
    firsts = (own[0] for own in lists if isinstance(own, list) and own)
    return any(isinstance(each, dict) and {"start", "trigger"} & each.keys() for each in firsts)


def document_of(source: Source, record: object, position: int, place: str) -> Document:
    """`place` starts each message."""
    if not isinstance(record, dict):
        raise CrosseventError(f"{place}: a document must be a JSON object, not {record!r:.40}")
    if names_columns(source):
        is_task = label_studio.is_task(record)
        row = record["data"] if is_task else record
        plain = Layout(source, list(row), place).document(row, position, place)
        renamed = {**plain.metadata, "id": plain.id, "text": plain.text}
        record = record | {"data": renamed} if is_task else renamed
        if not (dialect_of(record) or _has_our_labels(record)):
            return refuse_unread(source, plain, plain.metadata, place)
        if len(text_columns(source, list(row))) > 1:
            if source.reads_labels:
                raise CrosseventError(f"{place}: its labels point into one text; name only that")
            return plain
    try:
        document = _document(source, record, f"{source.name}#{position}")
    except CrosseventError as error:
        lacks_text = '"text" is missing' in str(error)
        remedy = "; name the text's key with --text-column" if lacks_text else ""
        raise CrosseventError(f"{place}: {error}{remedy}") from error
    own = {key: value for key, value in record.items() if key in document.metadata}
    return refuse_unread(source, document, own, place)


def _document(source: Source, record: Record, name: str) -> Document:
    dialect, listing = dialect_of(record), Repairs(source.list_misplaced)
    if listing.is_wanted and not dialect:
        listing.mend(record)
    try:
        document = dialect.read(record, name) if dialect else from_record(record, name)
    except CrosseventError as error:
        if source.reads_labels and not (dialect and listing.is_wanted):
            raise
        document = _without_labels(record, name)
        note = {UNREAD: Unread(error)} if listing.is_wanted else {}
        return replace(document, metadata={**document.metadata, **note})
    return replace(document, metadata={**document.metadata, **listing.metadata()})


def _without_labels(record: Record, name: str) -> Document:
    if label_studio.is_task(record):
        return label_studio.read({key: record.get(key) for key in ("id", "data")}, name)
    if "text" not in record and isinstance(words := record.get("tokens"), list):
        return json_corpora.read_tagged(record | {"ner_tags": ["O"] * len(words)}, name)
    return leniently(record, name)


def has_relations(record: object) -> bool:
    """Whether its tool draws relations, so that only the whole file tells which are triggers."""
    if not isinstance(record, dict):
        return False
    return label_studio.is_task(record) or ("relations" in record and doccano.matches(record))


logger = logging.getLogger(__name__)

_WHOLE = re.compile(r"\s*(?:\[\s*(?:[{\]]|$)|\{\s*\n\s*\")")  # an array, or one indented object


def read(source: Source) -> Iterator[Document]:
    records = _whole(source) if _WHOLE.match(source.head) else _by_line(source)
    if (first := next(records, None)) is None:
        return
    if not (source.reads_labels and has_relations(first[1])):
        yield from _documents(source, chain([first], records))
        return
    whole = [first, *records]
    documents = list(_documents(source, whole))
    marks_triggers = any(f'"{TRIGGER_PREFIX}' in json.dumps(record) for _, record in whole)
    yield from documents if marks_triggers else with_lone_triggers(documents, source.path)


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    for document in documents:
        yield (json.dumps(to_record(document), ensure_ascii=False) + "\n").encode()


def _documents(
    source: Source, records: Iterable[tuple[tuple[int, str], Any]]
) -> Iterator[Document]:
    unkept: set[str] = set()
    for (position, place), record in records:
        name = record.get(source.id_column or "id") if isinstance(record, dict) else None
        with skipping(source.skip, name):
            _require_whole_characters(record, place)
            document = document_of(source, record, position, place)
            if source.reads_labels and not (names_columns(source) or dialect_of(record)):
                unkept |= unkept_keys(record)
            yield document
    if unkept:
        logger.warning("%s: spans do not keep the keys %s", source.path, ", ".join(sorted(unkept)))


def _by_line(source: Source) -> Iterator[tuple[tuple[int, str], Any]]:
    """Each record, after its position and its place for messages."""
    lines = ((n, line) for n, line in enumerate(source.streamed_lines(), start=1) if line.strip())
    for position, (number, line) in enumerate(lines, start=1):
        try:
            record = _parse(source, number, line.rstrip("\r\n").removeprefix("\ufeff"))
        except CrosseventError as error:
            # A file that breaks off within a line has lost more than one document.
            if source.skip is None or not line.endswith(("\n", "\r")):
                raise
            source.skip(None, error)
            continue
        yield (position, f"{source.path}:{number}"), record


def _whole(source: Source) -> Iterator[tuple[tuple[int, str], Any]]:
    parsed = _parse(source, 1, source.text)
    for position, record in enumerate(parsed if isinstance(parsed, list) else [parsed], start=1):
        yield (position, f"{source.path}: item {position}"), record


def _parse(source: Source, number: int, text: str) -> Any:
    try:
        return json.loads(text, parse_constant=lambda _: None)  # pandas' NaN
    except json.JSONDecodeError as error:
        remedy = "write one document a line, or one array of them"
        message = f"not JSON ({error.msg}, column {error.colno}); {remedy}"
        raise source.fault(number + error.lineno - 1, message) from error
    except (RecursionError, ValueError) as error:
        raise source.fault(number, "its JSON nests too deep, or has an endless number") from error


def _require_whole_characters(record: object, place: str) -> None:
    try:
        json.dumps(record, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise CrosseventError(f"{place}: a \\u escape is half of a surrogate pair") from error
    except RecursionError as error:
        raise CrosseventError(f"{place}: its JSON nests too deep") from error
