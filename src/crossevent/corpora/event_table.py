"""A flat table with an event a row, as CSV or Parquet."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa

from crossevent.corpora.losses import Losses
from crossevent.corpora.parquet import ARGUMENTS, write_rows
from crossevent.corpora.records import to_record
from crossevent.document import Document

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
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|[\t\r]")


def write_parquet(documents: Iterable[Document]) -> Iterator[bytes]:
    return write_rows((row for rows in _tables(documents) for row in rows), _SCHEMA)


def write_csv(documents: Iterable[Document]) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads UTF-8 in the system's own code page.
    header = "\ufeff".encode() + _lines([_SCHEMA.names])
    for rows in _tables(documents):
        yield header + _lines([_cell(row[name]) for name in _SCHEMA.names] for row in rows)
        header = b""
    yield header


def _tables(documents: Iterable[Document]) -> Iterator[list[dict[str, Any]]]:
    """Each document's rows."""
    lost = Losses()
    for document in documents:
        lost["documents without events"] += not document.events
        lost["names"] += len(document.entities)
        lost["arguments of no event"] += len(document.unlinked_arguments)
        lost["events' attributes"] += sum(len(event.attributes) for event in document.events)
        lost["metadata fields"] += len(document.metadata)
        lost["texts"] += bool(document.text)
        lost["sentences and tokens"] += len(document.sentences) + len(document.tokens)
        yield [_row(document, event) for event in to_record(document)["events"]]
    lost.report("a table of events leaves out")


def _row(document: Document, event: dict[str, Any]) -> dict[str, Any]:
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


def _cell(value: object) -> object:
    if isinstance(value, list):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue().encode()
