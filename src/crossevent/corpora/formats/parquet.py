"""A user's Parquet file: our documents, or any table of articles. `core.splits` writes ours."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.document import Document, Record
from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.splits import ROWS_AT_ONCE, SCHEMA, from_row, stored_version
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.jsonl import document_of, tool_reader
from crossevent.corpora.formats.source import BLOCK_BYTES, Source
from crossevent.corpora.formats.tables import Layout, names_columns
from crossevent.corpora.formats.validation import validated, validated_leniently

_COLUMNS = {*SCHEMA.names} - {"date", "story"}  # those of every version


def read(source: Source) -> Iterator[Document]:
    is_file = source.rest is not None and source.rest.seekable()
    try:
        file = pq.ParquetFile(
            source.rest if is_file else pa.BufferReader(source.data),
            buffer_size=BLOCK_BYTES,  # so that a large row group is not held whole
            pre_buffer=False,
        )
        schema, batches = file.schema_arrow, file.iter_batches(ROWS_AT_ONCE, use_threads=False)
        rows = enumerate((row for batch in batches for row in batch.to_pylist()), start=1)
        # A file that went through pandas keeps its columns, but not its version.
        is_ours = stored_version(schema, source.path) or _COLUMNS.issubset(schema.names)
        if is_ours and not names_columns(source):
            for position, row in rows:
                with skipping(source.skip, row.get("id")):
                    yield _document(source, row, position)
        else:
            yield from _table(source, schema, rows)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise source.fault(f"not Parquet: {first_line(error)}") from error


def _document(source: Source, row: Record, position: int) -> Document:
    name = f"{source.name}#{position}"
    try:
        added = {k: v for k, v in row.items() if k not in _COLUMNS and v is not None}
        record = from_row(row | _plain(added) if added else row)
        try:
            return validated(record, name)
        except CrosseventError:
            if source.reading.reads_labels:
                raise
            return validated_leniently(record, name)
    except (CrosseventError, json.JSONDecodeError) as error:
        raise source.fault(f"row {position}: {error}") from error


def _table(
    source: Source, schema: pa.Schema, rows: Iterable[tuple[int, Record]]
) -> Iterator[Document]:
    names = _tag_names(schema)
    layout = None if "tokens" in schema.names else Layout(source, schema.names, source.path)
    for position, given in rows:
        row, place = _plain(given), f"{source.path}: row {position}"
        for key, known in names.items():
            row[key] = [known[n] if n in range(len(known)) else str(n) for n in row[key] or ()]
        with skipping(source.skip, row.get(source.reading.id_column or "id")):
            if tool_reader(row):
                yield document_of(source, row, position, place)
            else:
                layout = layout or Layout(source, schema.names, source.path)
                yield layout.article(row, position, place)


def _tag_names(schema: pa.Schema) -> dict[str, list[str]]:
    """For each column of numbered tags that Hugging Face's datasets wrote, the tags' names."""
    info = json.loads((schema.metadata or {}).get(b"huggingface", b"{}")).get("info", {})
    features = {k: f for k, f in info.get("features", {}).items() if isinstance(f, dict)}
    inner = {key: each.get("feature", {}) for key, each in features.items() if key in schema.names}
    return {key: each["names"] for key, each in inner.items() if "names" in each}


def _plain(row: Record) -> Any:
    """Only what JSON can hold: dates and decimals become strings, and NaN null."""

    def as_string(value: object) -> str:
        return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)

    return json.loads(json.dumps(row, default=as_string), parse_constant=lambda _: None)
