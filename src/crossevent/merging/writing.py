"""The table of clusters as CSV, TSV or Parquet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import pyarrow as pa

from crossevent.core.document import Record
from crossevent.core.schema import ROLES
from crossevent.core.splits import write_rows
from crossevent.corpora.formats.event_table import csv_line
from crossevent.merging.table import Happening

MOST_CHARACTERS = 30_000  # in a cell, since Excel breaks a row at 32,767
_REPORT = pa.struct(
    {
        **dict.fromkeys(("document", "language"), pa.string()),
        "date": pa.date32(),
        **dict.fromkeys(("sentence", "trigger"), pa.string()),
        **dict.fromkeys(("start", "end"), pa.int32()),
        "is_copy": pa.bool_(),
    }
)
_FIRST = dict.fromkeys(("type", "status", "day", "place", "country"), pa.string())
_LAST = {
    "earlier_tolls": pa.list_(pa.string()),
    **dict.fromkeys(("articles", "languages"), pa.int32()),
    "language_codes": pa.list_(pa.string()),
    **dict.fromkeys(("day_inferred", "place_inferred"), pa.bool_()),
    **dict.fromkeys(("latitude", "longitude", "confidence"), pa.float64()),
    "published": pa.date32(),
    **dict.fromkeys(("story", "cluster"), pa.string()),
    "sources": pa.list_(_REPORT),
}


def _table(rows: Iterable[Happening], roles: Iterable[str]) -> tuple[pa.Schema, Iterator[Record]]:
    """A role whose name some column has, in any letter case, gains the prefix `role.`."""
    columns: dict[str, str] = {}
    for role in (*ROLES, *sorted(set(roles) - ROLES.keys())):
        taken = {name.lower() for name in (*_FIRST, *_LAST, *columns.values())}
        columns[role] = f"role.{role}" if role.lower() in taken else role

    def flat(row: Happening) -> Record:
        counts = {"languages": len(row.languages), "language_codes": row.languages}
        return (
            row.model_dump() | counts | {columns[role]: words for role, words in row.roles.items()}
        )

    return pa.schema(_FIRST | dict.fromkeys(columns.values(), pa.string()) | _LAST), map(flat, rows)


def write_parquet(rows: Iterable[Happening], roles: Iterable[str]) -> Iterator[bytes]:
    schema, records = _table(rows, roles)
    return write_rows(records, schema)


def write_csv(
    rows: Iterable[Happening], roles: Iterable[str], delimiter: str = ","
) -> Iterator[bytes]:
    schema, records = _table(rows, roles)
    yield "\ufeff".encode() + csv_line(schema.names, delimiter)
    for record in records:
        sources = dict.fromkeys(
            f"{each['document']}: {each['sentence']}" for each in record["sources"]
        )
        record |= {key: _joined(record[key]) for key in ("earlier_tolls", "language_codes")}
        record["sources"] = _joined(list(sources))
        yield csv_line(map(record.get, schema.names), delimiter)


def _joined(parts: Sequence[str]) -> str:
    room = MOST_CHARACTERS
    kept = [each for each in parts if (room := room - len(each) - 3) > 0]
    return " | ".join([*kept, *[f"and {len(parts) - len(kept)} more"] * (len(kept) < len(parts))])


WRITERS: dict[str, Callable[[Iterable[Happening], Iterable[str]], Iterator[bytes]]] = {
    "clusters-csv": write_csv,
    "clusters-tsv": partial(write_csv, delimiter="\t"),
    "clusters-parquet": write_parquet,
}
