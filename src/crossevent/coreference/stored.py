"""Parses and clauses between stages. Each folder also holds the route: the settings so far."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.coreference.clauses import Parses, Reading, Readings
from crossevent.files import replacing, write_json
from crossevent.text.parses import Word

ROUTE, SURVIVAL = "route.json", "survival.json"
PARTS = ("corpus", "partner")


def write_parses(folder: Path, parses: Parses, route: Mapping[str, Any]) -> None:
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for language, own in parses.items():
            words = [[word._asdict() for word in parse] for parse in own.values()]
            pq.write_table(
                pa.table({"text": list(own), "words": words}), draft / f"{language}.parquet"
            )


def read_parses(folder: Path) -> Parses:
    return {
        file.stem: {
            row["text"]: [Word(**word) for word in row["words"]]
            for row in pq.read_table(file).to_pylist()
        }
        for file in folder.glob("*.parquet")
    }


def write_readings(
    folder: Path, named: Mapping[str, Sequence[Readings]], route: Mapping[str, Any]
) -> None:
    """A file for each name, with a row for each document and a column for each language."""
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for name, documents in named.items():
            rows = [
                {language: [each and vars(each) for each in own] for language, own in d.items()}
                for d in documents
            ]
            pq.write_table(pa.Table.from_pylist(rows), draft / f"{name}.parquet")


def read_readings(folder: Path, name: str) -> list[Readings]:
    return [
        {language: [each and Reading(**each) for each in own] for language, own in row.items()}
        for row in pq.read_table(folder / f"{name}.parquet").to_pylist()
    ]
