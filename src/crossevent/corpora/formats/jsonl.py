"""JSON: a document a line, an array of documents, or one document."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from crossevent.core.document import Document, to_record
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.columns import TRIGGER_PREFIX
from crossevent.corpora.formats.dialects import dialect_of, document_of, has_relations
from crossevent.corpora.formats.malformed import skipping
from crossevent.corpora.formats.records import unkept_keys
from crossevent.corpora.formats.relations import with_lone_triggers
from crossevent.corpora.formats.rows import names_columns
from crossevent.corpora.formats.source import Source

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
