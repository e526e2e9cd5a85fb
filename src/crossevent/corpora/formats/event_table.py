"""A flat table with an event a row, as CSV, TSV or Parquet."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import Any

import pyarrow as pa

from crossevent.core.document import Document, to_record
from crossevent.core.splits import ARGUMENTS, write_rows
from crossevent.corpora.formats.faults import Losses

_SCHEMA = pa.schema(
    [
        ("document", pa.string()),
        ("language", pa.string()),
        ("chain", pa.int64()),
        ("type", pa.string()),
        ("trigger", pa.string()),
        ("start", pa.int32()),
        ("end", pa.int32()),
        ("confidence", pa.float64()),
        ("arguments", pa.string()),  # to read
        ("argument_spans", ARGUMENTS),  # to compute with
    ]
)
_TYPES: list[tuple[set[type], pa.DataType]] = [
    ({bool}, pa.bool_()),
    ({int}, pa.int64()),
    ({int, float}, pa.float64()),
]
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|[\t\r]")
_NUMBER = re.compile(r"-\d+(?:\.\d+)?")

Row = dict[str, Any]


def write_parquet(documents: Iterable[Document]) -> Iterator[bytes]:
    with _table(documents) as (schema, rows):
        strings = {each.name for each in schema if each.type == pa.string()}
        typed = ({k: _text(v) if k in strings else v for k, v in row.items()} for row in rows)
        yield from write_rows(typed, schema)


def write_csv(documents: Iterable[Document], delimiter: str = ",") -> Iterator[bytes]:
    def line(cells: Iterable[object]) -> bytes:
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=delimiter).writerow(map(_cell, cells))
        return buffer.getvalue().encode()

    with _table(documents) as (schema, rows):
        # Without the byte order mark, Excel reads UTF-8 in the system's own code page.
        yield "\ufeff".encode() + line(names := schema.names)
        yield from (line(map(row.get, names)) for row in rows)


@contextmanager
def _table(documents: Iterable[Document]) -> Iterator[tuple[pa.Schema, Iterator[Row]]]:
    """The rows wait on disk, since the last document's metadata may add a column."""
    lost = Losses()
    kinds: dict[str, set[type]] = defaultdict(set)
    with TemporaryFile() as waiting:
        for document in documents:
            lost["documents without events"] += not document.events
            lost["names"] += len(document.entities)
            lost["arguments of no event"] += len(document.unlinked_arguments)
            lost["events' attributes"] += sum(len(event.attributes) for event in document.events)
            lost["texts"] += bool(document.text)
            lost["sentences and tokens"] += len(document.sentences) + len(document.tokens)
            own = _own_columns(document)
            for name, value in own.items():
                is_huge = isinstance(value, int) and abs(value) > 2**53
                kinds[name] |= {str if is_huge else type(value)} - {type(None)}
            for event in to_record(document)["events"]:
                waiting.write(json.dumps(_row(document, event) | own).encode() + b"\n")
        waiting.seek(0)
        further = [
            (name, next((kind for fit, kind in _TYPES if own and own <= fit), pa.string()))
            for name, own in kinds.items()
        ]
        yield pa.schema([*_SCHEMA, *further]), map(json.loads, waiting)
    lost.report("a table of events leaves out")


def _own_columns(document: Document) -> Row:
    columns = {}
    for name, value in document.metadata.items():
        while name.lower() in _SCHEMA.names or name in columns:
            name = f"metadata.{name}"
        columns[name] = value
    return columns


def _row(document: Document, event: Row) -> Row:
    trigger, arguments = event["trigger"], event["arguments"]
    return {
        "document": document.id,
        "language": document.language,
        "chain": event["chain"],
        "type": event["type"],
        "trigger": trigger["text"],
        "start": trigger["start"],
        "end": trigger["end"],
        "confidence": trigger.get("confidence"),
        "arguments": " | ".join(f"{a['role']}: {' '.join(a['text'].split())}" for a in arguments),
        "argument_spans": arguments,
    }


def _text(value: object) -> str | None:
    return value if isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)


def _cell(value: object) -> str | None:
    text = _text(value)
    is_formula = isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value)
    return f"'{text}" if is_formula else text
