"""Parquet: one document a row, with the format's version in the schema's metadata."""

import io
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, first_line
from crossevent.corpora.formats.dialects import dialect_of, document_of
from crossevent.corpora.formats.malformed import skipping
from crossevent.corpora.formats.records import from_record, leniently, to_record
from crossevent.corpora.formats.rows import Layout, names_columns, refuse_unread
from crossevent.corpora.formats.source import BLOCK_BYTES, Source

FORMAT_VERSION = 1
ROWS_AT_ONCE = 1000
_VERSION_KEY = b"crossevent.format_version"

_EXTENT = [
    ("start", pa.int32()),
    ("end", pa.int32()),
    ("text", pa.string()),
    ("confidence", pa.float64()),
]
ARGUMENTS = pa.list_(pa.struct([*_EXTENT, ("role", pa.string())]))
_EVENT = [
    ("trigger", pa.struct(_EXTENT)),
    ("type", pa.string()),
    ("chain", pa.int64()),
    ("arguments", ARGUMENTS),
    ("attributes", pa.string()),  # JSON
]
_SCHEMA = pa.schema(
    [
        ("id", pa.string()),
        ("language", pa.string()),
        ("text", pa.string()),
        ("entities", pa.list_(pa.struct([*_EXTENT, ("label", pa.string())]))),
        ("events", pa.list_(pa.struct(_EVENT))),
        ("unlinked_arguments", ARGUMENTS),
        ("sentences", pa.list_(pa.list_(pa.int32()))),
        ("tokens", pa.list_(pa.list_(pa.int32()))),
        ("metadata", pa.string()),  # JSON
    ],
    metadata={_VERSION_KEY: str(FORMAT_VERSION)},
)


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


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    return write_rows(map(_stored, documents), _SCHEMA)


def write_rows(rows: Iterator[dict[str, Any]], schema: pa.Schema) -> Iterator[bytes]:
    """A file's bytes, a row group at a time."""
    sink = _Sink()
    with pq.ParquetWriter(sink, schema, compression="zstd") as writer:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            writer.write_table(pa.Table.from_pylist(batch, schema))
            yield sink.take()
    yield sink.take()


class _Sink(io.BytesIO):
    """Arrow counts the bytes that it has written, so those can be taken away."""

    def take(self) -> bytes:
        written = self.getvalue()
        self.seek(0)
        self.truncate()
        return written


def _document(source: Source, record: dict[str, Any], position: int) -> Document:
    try:
        for holder, key in _free_fields(record):
            if isinstance(holder.get(key), str):  # a table's editor may have emptied it
                holder[key] = json.loads(holder[key])
        read = from_record if source.reads_labels else leniently
        return read(record, f"{source.name}#{position}")
    except (CrosseventError, json.JSONDecodeError) as error:
        raise CrosseventError(f"{source.path}: row {position}: {error}") from error


def _holds_documents(source: Source, schema: pa.Schema) -> bool:
    version = (schema.metadata or {}).get(_VERSION_KEY, b"")
    if version not in (b"", str(FORMAT_VERSION).encode()):
        raise CrosseventError(
            f"{source.path}: document format {version.decode()} is newer than this release's "
            f"({FORMAT_VERSION}); upgrade crossevent"
        )
    # A file that went through pandas keeps its columns, but not its version.
    is_ours = bool(version) or set(_SCHEMA.names) <= set(schema.names)
    return is_ours and not names_columns(source)


def _plain(row: dict[str, Any]) -> Any:
    """Only what JSON can hold: dates and decimals become strings, and NaN null."""
    return json.loads(json.dumps(row, default=_as_string), parse_constant=lambda _: None)


def _as_string(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def _stored(document: Document) -> dict[str, Any]:
    record = to_record(document)
    for holder, key in _free_fields(record):
        holder[key] = json.dumps(holder.get(key, {}), ensure_ascii=False)
    return record


def _free_fields(record: dict[str, Any]) -> list[tuple[dict[str, Any], str]]:
    """The fields that have no fixed shape, and so are stored as JSON."""
    events = record.get("events") or ()
    return [(record, "metadata"), *((event, "attributes") for event in events if event)]
