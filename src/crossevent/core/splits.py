"""Documents as Parquet, and a corpus between stages: a folder with a file for each split."""

import datetime
import io
import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.document import Document, Record, from_record, to_record
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing

SPLITS = ("train", "dev", "test")

FORMAT_VERSION = 2  # version 1 has no date, story, status, cluster or value
ROWS_AT_ONCE = 1000
VERSION_KEY = b"crossevent.format_version"

_SPAN = [
    ("start", pa.int32()),
    ("end", pa.int32()),
    ("text", pa.string()),
    ("confidence", pa.float64()),
    ("value", pa.string()),
]
ARGUMENTS = pa.list_(pa.struct([*_SPAN, ("role", pa.string())]))
_EVENT = [
    ("trigger", pa.struct(_SPAN)),
    ("type", pa.string()),
    ("status", pa.string()),
    ("chain", pa.int64()),
    ("cluster", pa.string()),
    ("arguments", ARGUMENTS),
    ("attributes", pa.string()),  # JSON
]
SCHEMA = pa.schema(
    [
        ("id", pa.string()),
        ("language", pa.string()),
        ("date", pa.date32()),
        ("story", pa.string()),
        ("text", pa.string()),
        ("entities", pa.list_(pa.struct([*_SPAN, ("label", pa.string())]))),
        ("events", pa.list_(pa.struct(_EVENT))),
        ("unlinked_arguments", ARGUMENTS),
        ("sentences", pa.list_(pa.list_(pa.int32()))),
        ("tokens", pa.list_(pa.list_(pa.int32()))),
        ("metadata", pa.string()),  # JSON
    ],
    metadata={VERSION_KEY: str(FORMAT_VERSION)},
)

Splits = dict[str, list[Document]]


def write_splits(folder: Path, splits: Mapping[str, list[Document]]) -> None:
    with replacing(folder) as draft:
        draft.mkdir()
        for split, documents in splits.items():
            (draft / f"{split}.parquet").write_bytes(b"".join(write_parquet(documents)))


def write_corpora(folder: Path, corpora: Iterable[tuple[str, Splits]]) -> None:
    """A folder of splits for each."""
    with replacing(folder) as draft:
        for name, splits in corpora:
            write_splits(draft / name, splits)


def read_corpora(folder: Path, only: Collection[str] = ()) -> dict[str, Splits]:
    return {each.name: read_splits(each, only) for each in sorted(folder.iterdir())}


def read_splits(folder: Path, only: Collection[str] = ()) -> dict[str, list[Document]]:
    splits = {}
    for path in sorted(folder.glob("*.parquet")):
        if not only or path.stem in only:
            with pq.ParquetFile(path) as file:
                stored_version(file.schema_arrow, path)
                rows = file.read(use_threads=False).to_pylist()
            splits[path.stem] = [from_record(from_row(row)) for row in rows]
    return splits


def stored_version(schema: pa.Schema, path: object) -> int | None:
    """A file's format version, or None if we did not write it. A newer one is refused."""
    version = (schema.metadata or {}).get(VERSION_KEY, b"").decode()
    if version and version not in map(str, range(1, FORMAT_VERSION + 1)):
        raise CrosseventError(
            f"{path}: document format {version} is newer than this release's "
            f"({FORMAT_VERSION}); upgrade crossevent"
        )
    return int(version) if version else None


def write_parquet(documents: Iterable[Document]) -> Iterator[bytes]:
    return write_rows(map(_to_row, documents), SCHEMA)


def write_rows(rows: Iterator[Record], schema: pa.Schema) -> Iterator[bytes]:
    """A file's bytes, a row group at a time."""
    sink = _Sink()
    with pq.ParquetWriter(sink, schema, compression="zstd") as writer:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            writer.write_table(pa.Table.from_pylist(batch, schema))
            yield sink.take()
    yield sink.take()


class _Sink(io.BytesIO):
    """A buffer to drain while Arrow writes to it. Arrow keeps its own count of the offset."""

    def take(self) -> bytes:
        written = self.getvalue()
        self.seek(0)
        self.truncate()
        return written


def _to_row(document: Document) -> Record:
    row = to_record(document) | {"date": document.date}
    for holder, key in _json_fields(row):
        holder[key] = json.dumps(holder.get(key, {}), ensure_ascii=False)
    return row


def from_row(row: Record) -> Record:
    """A row as a record, in place."""
    if isinstance(row.get("date"), datetime.date):
        row["date"] = row["date"].isoformat()
    for holder, key in _json_fields(row):
        if isinstance(holder.get(key), str):  # it may be null if another tool saved the file
            holder[key] = json.loads(holder[key])
    return row


def _json_fields(row: Record) -> list[tuple[Record, str]]:
    """The fields that have no fixed shape, and so are stored as JSON."""
    events = row.get("events") or ()
    return [(row, "metadata"), *((event, "attributes") for event in events if event)]
