"""Parquet: one document a row, with the format's version in the schema's metadata."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.splits import ROWS_AT_ONCE, SCHEMA, from_row, stored_version
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.jsonl import dialect_of, document_of
from crossevent.corpora.formats.source import BLOCK_BYTES, Source
from crossevent.corpora.formats.tables import Layout, names_columns, refuse_unread
from crossevent.corpora.formats.validation import from_record, leniently


def read(source: Source) -> Iterator[Document]:
    """Documents as `write` stores them, or the rows of any table that has a column of text."""
    is_file = source.rest is not None and source.rest.seekable()
    try:
        file = pq.ParquetFile(
            source.rest if is_file else pa.BufferReader(source.data),
            buffer_size=BLOCK_BYTES,  # so that a large row group is not held whole
            pre_buffer=False,
        )
        batches = file.iter_batches(ROWS_AT_ONCE, use_threads=False)
        rows = enumerate((row for batch in batches for row in batch.to_pylist()), start=1)
        if _holds_documents(source, file.schema_arrow):
            for position, record in rows:
                with skipping(source.skip, record.get("id")):
                    yield _document(source, record, position)
        else:
            yield from _table(source, file.schema_arrow, rows)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise CrosseventError(f"{source.path}: not Parquet: {first_line(error)}") from error


def _table(
    source: Source, schema: pa.Schema, rows: Iterable[tuple[int, Any]]
) -> Iterator[Document]:
    names = _tag_names(schema)
    layout = None if "tokens" in schema.names else Layout(source, schema.names, source.path)
    for position, given in rows:
        row, place = _plain(given), f"{source.path}: row {position}"
        for key, known in names.items():
            row[key] = [known[n] if n in range(len(known)) else str(n) for n in row[key] or ()]
        with skipping(source.skip, row.get(source.id_column or "id")):
            if dialect_of(row):
                yield document_of(source, row, position, place)
                continue
            layout = layout or Layout(source, schema.names, source.path)
            document = layout.document(row, position, place)
            yield refuse_unread(source, document, document.metadata, place)


def _tag_names(schema: pa.Schema) -> dict[str, list[str]]:
    """What the numbers stand for, in each list of classes that Hugging Face's datasets wrote."""
    info = json.loads((schema.metadata or {}).get(b"huggingface", b"{}")).get("info", {})
    features = {k: f for k, f in info.get("features", {}).items() if isinstance(f, dict)}
    inner = {key: each.get("feature", {}) for key, each in features.items() if key in schema.names}
    return {key: each["names"] for key, each in inner.items() if "names" in each}


def _document(source: Source, record: dict[str, Any], position: int) -> Document:
    try:
        read = from_record if source.reads_labels else leniently
        return read(from_row(record), f"{source.name}#{position}")
    except (CrosseventError, json.JSONDecodeError) as error:
        raise CrosseventError(f"{source.path}: row {position}: {error}") from error


def _holds_documents(source: Source, schema: pa.Schema) -> bool:
    # A file that went through pandas keeps its columns, but not its version.
    is_ours = stored_version(schema, source.path) is not None or set(SCHEMA.names) <= set(
        schema.names
    )
    return is_ours and not names_columns(source)


def _plain(row: dict[str, Any]) -> Any:
    """Only what JSON can hold: dates and decimals become strings, and NaN null."""
    return json.loads(json.dumps(row, default=_as_string), parse_constant=lambda _: None)


def _as_string(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)
