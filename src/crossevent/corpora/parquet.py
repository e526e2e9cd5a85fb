"""Parquet: one document a row, with the format's version in the schema's metadata."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.corpora.records import from_record, to_record
from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError, first_line

FORMAT_VERSION = 1
_VERSION_KEY = b"crossevent.format_version"

_EXTENT = [("start", pa.int32()), ("end", pa.int32()), ("text", pa.string())]
_ARGUMENTS = pa.list_(pa.struct([*_EXTENT, ("role", pa.string())]))
_EVENT = [
    ("trigger", pa.struct(_EXTENT)),
    ("type", pa.string()),
    ("chain", pa.int64()),
    ("arguments", _ARGUMENTS),
    ("attributes", pa.string()),  # JSON
]
_SCHEMA = pa.schema(
    [
        ("id", pa.string()),
        ("language", pa.string()),
        ("text", pa.string()),
        ("entities", pa.list_(pa.struct([*_EXTENT, ("label", pa.string())]))),
        ("events", pa.list_(pa.struct(_EVENT))),
        ("unlinked_arguments", _ARGUMENTS),
        ("sentences", pa.list_(pa.list_(pa.int32()))),
        ("tokens", pa.list_(pa.list_(pa.int32()))),
        ("metadata", pa.string()),  # JSON
    ],
    metadata={_VERSION_KEY: str(FORMAT_VERSION)},
)


def read(source: Source) -> Iterator[Document]:
    try:
        table = pq.ParquetFile(pa.BufferReader(source.data)).read(use_threads=False)
    except (pa.ArrowException, OSError) as error:
        raise CrosseventError(f"{source.path}: not Parquet: {first_line(error)}") from error
    version = (table.schema.metadata or {}).get(_VERSION_KEY)
    if version is None:
        raise CrosseventError(f"{source.path}: this Parquet file was not written by crossevent")
    if version != str(FORMAT_VERSION).encode():
        raise CrosseventError(
            f"{source.path}: document format {version.decode()} is newer than this release's "
            f"({FORMAT_VERSION}); upgrade crossevent"
        )
    for record in table.to_pylist():
        for holder, key in _free_fields(record):
            holder[key] = json.loads(holder[key])
        yield from_record(record, default_id=source.name)


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    records = [to_record(document) for document in documents]
    for record in records:
        for holder, key in _free_fields(record):
            holder[key] = json.dumps(holder.get(key, {}), ensure_ascii=False)
    sink = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist(records, _SCHEMA), sink, compression="zstd")
    yield sink.getvalue().to_pybytes()


def _free_fields(record: dict[str, Any]) -> list[tuple[dict[str, Any], str]]:
    """The fields that have no fixed shape, and so are stored as JSON."""
    return [(record, "metadata"), *((event, "attributes") for event in record["events"])]
