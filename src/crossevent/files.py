"""Writing outputs that appear whole or not at all, and where work in progress is kept."""

import hashlib
import json
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

WORKER = "CROSSEVENT_WORKER"  # set for each of the workers that run a study side by side


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.parent / f".{path.name}.partial"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        draft = scratch / path.name
        yield draft
        if draft.is_dir() and path.is_dir():
            shutil.rmtree(path)
        draft.replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")


def read_json(path: Path) -> Any:
    """A file that `write_json` wrote."""
    return json.loads(path.read_bytes())


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def digest(folder: Path, ignored_suffixes: Collection[str] = ()) -> str:
    """SHA-256 of its files' names and bytes."""
    files = (f for f in folder.rglob("*") if f.is_file() and f.suffix not in ignored_suffixes)
    names = sorted(file.relative_to(folder).as_posix() for file in files)
    lines = (f"{hashlib.sha256((folder / n).read_bytes()).hexdigest()}  {n}\n" for n in names)
    return hashlib.sha256("".join(lines).encode(errors="surrogateescape")).hexdigest()


def project_root() -> Path:
    """The user's own project, even inside the copy that `dvc exp run --queue` works in."""
    return Path(os.environ.get("DVC_ROOT", ".")).resolve()


def own_cache() -> Path:
    """For files that only one process may write at a time. Each of a study's workers has one."""
    shared = project_root() / ".cache"
    return shared / "workers" / os.environ[WORKER] if WORKER in os.environ else shared
