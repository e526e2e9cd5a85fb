"""A flat table with an event a row, as CSV, TSV or Parquet."""

import csv
import datetime
import io
import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile

import pyarrow as pa

from crossevent.core.document import Document, Record, to_record
from crossevent.core.schema import ROLES, speaks_schema
from crossevent.core.splits import ARGUMENTS, write_rows
from crossevent.corpora.formats.faults import Losses
from crossevent.text.sentences import sentences
from crossevent.text.times import TIME_ROLES

CONTEXT = 1000  # characters of a sentence to either side of its trigger, at most

_COLUMNS = {
    **dict.fromkeys(("document", "language"), pa.string()),
    "chain": pa.int64(),
    **dict.fromkeys(("type", "trigger"), pa.string()),
    **dict.fromkeys(("start", "end"), pa.int32()),
    "confidence": pa.float64(),
    "arguments": pa.string(),  # for reading and filtering
    "argument_spans": ARGUMENTS,  # for programs
    "sentence": pa.string(),
}
# Columns that a table has only if some event fills them, so that a user's own `date` or `status`
# keeps its name otherwise.
_OPTIONAL = {
    "date": pa.date32(),
    **dict.fromkeys(("story", "status", "cluster", "value", "when"), pa.string()),
}
_TYPES: list[tuple[set[type], pa.DataType]] = [
    ({bool}, pa.bool_()),
    ({int}, pa.int64()),
    ({int, float}, pa.float64()),
]
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|[\t\r]")
_NUMBER = re.compile(r"-\d+(?:\.\d+)?")


def write_parquet(documents: Iterable[Document]) -> Iterator[bytes]:
    with _table(documents) as (schema, rows):
        strings = {each.name for each in schema if each.type == pa.string()}
        typed = ({k: _text(v) if k in strings else v for k, v in row.items()} for row in rows)
        yield from write_rows(typed, schema)


def csv_line(cells: Iterable[object], delimiter: str) -> bytes:
    """No text in it is taken for a formula."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerow(map(_cell, cells))
    return buffer.getvalue().encode()


def write_csv(documents: Iterable[Document], delimiter: str = ",") -> Iterator[bytes]:
    with _table(documents) as (schema, rows):
        # Without the byte order mark, Excel reads UTF-8 in the system's own code page.
        yield "\ufeff".encode() + csv_line(names := schema.names, delimiter)
        yield from (csv_line(map(row.get, names), delimiter) for row in rows)


@contextmanager
def _table(documents: Iterable[Document]) -> Iterator[tuple[pa.Schema, Iterator[Record]]]:
    """The rows are spooled to disk, since the last document may add a column."""
    lost, filled = Losses(), set[str]()
    kinds: dict[str, set[type]] = defaultdict(set)
    roles: dict[str, str] = {}  # each one's column
    in_schema = False
    with TemporaryFile() as spool:
        for document in documents:
            lost["documents without events"] += not document.events
            lost["names"] += len(document.entities)
            lost["arguments of no event"] += len(document.unlinked_arguments)
            lost["events' attributes"] += sum(len(event.attributes) for event in document.events)
            lost["texts"] += bool(document.text)
            lost["sentences and tokens"] += len(document.sentences) + len(document.tokens)
            for key, value in document.metadata.items():
                is_huge = isinstance(value, int) and abs(value) > 2**53
                kinds[key] |= {str if is_huge else type(value)} - {type(None)}
            in_schema = in_schema or any(map(speaks_schema, document.events))
            record = to_record(document)
            for event, sentence in zip(record["events"], _sentences(document), strict=True):
                row, fillers = _row(record, event) | {"sentence": sentence}, _fillers(event)
                filled |= row.keys()
                roles |= dict.fromkeys(fillers, "")
                spool.write(json.dumps([row, fillers, record.get("metadata", {})]).encode() + b"\n")
        if in_schema or not filled:  # the same columns, whatever was found
            filled, roles = filled | {"status"}, roles | dict.fromkeys(ROLES, "")
        schema = pa.schema(
            _COLUMNS | {key: kind for key, kind in _OPTIONAL.items() if key in filled}
        )
        for role in [
            *(name for name in ROLES if name in roles),
            *sorted(roles.keys() - ROLES.keys()),
        ]:
            roles[role] = role
            while roles[role].lower() in map(str.lower, schema.names):
                roles[role] = f"role.{roles[role]}"
            schema = schema.append(pa.field(roles[role], pa.string()))
        ours, columns = [name.lower() for name in schema.names], dict[str, str]()
        for key, types in kinds.items():
            name = key
            while name.lower() in ours or name in schema.names:
                name = f"metadata.{name}"
            columns[key] = name
            kind = next((kind for fit, kind in _TYPES if types and types <= fit), pa.string())
            schema = schema.append(pa.field(name, kind))

        def rows() -> Iterator[Record]:
            spool.seek(0)
            for row, fillers, metadata in map(json.loads, spool):
                if "date" in row:
                    row["date"] = datetime.date.fromisoformat(row["date"])
                row |= {roles[role]: words for role, words in fillers.items()}
                yield row | {columns[key]: value for key, value in metadata.items()}

        yield schema, rows()
    lost.report("a table of events leaves out")


def _sentences(document: Document) -> Iterator[str]:
    """For each event, the sentence in which its trigger starts, on one line."""
    extents = (document.events and sentences(document)) or [(0, len(document.text))]
    for trigger in (event.trigger for event in document.events):
        start, end = extents[max(0, bisect_right(extents, trigger.start, key=min) - 1)]
        start, end = max(start, trigger.start - CONTEXT), min(end, trigger.end + CONTEXT)
        yield " ".join(document.text[min(start, trigger.start) : max(end, trigger.end)].split())


def _fillers(event: Record) -> dict[str, str]:
    """Each role's arguments, in one cell."""
    words = defaultdict(list)
    for argument in event["arguments"]:
        words[argument["role"]].append(" ".join(argument["text"].split()))
    return {role: " | ".join(own) for role, own in words.items()}


def _row(document: Record, event: Record) -> Record:
    trigger, arguments = event["trigger"], event["arguments"]
    times = (each for each in arguments if each["role"].casefold() in TIME_ROLES)
    when = dict.fromkeys(each["value"] for each in times if "value" in each)
    return {
        "document": document["id"],
        "language": document["language"],
        "chain": event["chain"],
        "type": event["type"],
        "trigger": trigger["text"],
        "start": trigger["start"],
        "end": trigger["end"],
        "confidence": trigger.get("confidence"),
        "arguments": " | ".join(f"{a['role']}: {' '.join(a['text'].split())}" for a in arguments),
        "argument_spans": arguments,
        **({"when": " | ".join(when)} if when else {}),
        **{
            key: part[key]
            for part in (document, event, trigger)
            for key in _OPTIONAL
            if key in part
        },
    }


def _text(value: object) -> str | None:
    if isinstance(value, datetime.date):
        return value.isoformat()
    return value if isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)


def _cell(value: object) -> str | None:
    text = _text(value)
    is_formula = isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value)
    return f"'{text}" if is_formula else text
