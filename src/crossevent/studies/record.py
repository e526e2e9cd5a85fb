"""The file that records a study."""

from pathlib import Path
from typing import Any

from crossevent.errors import CrosseventError
from crossevent.files import read_json

Record = dict[str, Any]


def record_path(root: Path, name: str) -> Path:
    return root / "metrics" / "studies" / f"{name}.json"


def read_record(root: Path, name: str) -> Record:
    path = record_path(root, name)
    if not path.is_file():
        raise CrosseventError(f"{path} does not exist; run `crossevent study {name}`")
    record: Record = read_json(path)
    return record
