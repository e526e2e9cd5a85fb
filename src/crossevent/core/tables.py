"""Tables between stages, with their route: the settings of each stage that led to them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.document import Record
from crossevent.core.files import is_unused, read_json, replacing, write_json

ROUTE = "route.json"


def write_tables(folder: Path, tables: Mapping[str, list[Record]], route: Record) -> None:
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for name, rows in tables.items():
            pq.write_table(pa.Table.from_pylist(rows), draft / f"{name}.parquet")


def read_table(folder: Path, name: str) -> Any:
    return pq.read_table(folder / f"{name}.parquet").to_pylist()


def read_route(folder: Path) -> Record:
    """Empty if the settings do not use the folder."""
    return {} if is_unused(folder) else read_json(folder / ROUTE)
