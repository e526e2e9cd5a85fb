"""Writing outputs that appear whole or not at all, and where work in progress is kept."""

import hashlib
import json
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from crossevent.errors import CrosseventError, disk_space

WORKER = "CROSSEVENT_WORKER"  # set for each of the workers that run a study side by side
_SCRATCH = ".partial"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `path` if the block succeeds."""
    with scratch_for(path) as scratch:
        draft = scratch / path.name
        yield draft
        if draft.is_dir() and path.is_dir():
            path.rename(scratch / f"{path.name}.old")  # deleting it could stop half-way
        draft.replace(path)


@contextmanager
def scratch_for(path: Path) -> Iterator[Path]:
    """An empty, hidden folder beside `path`. What a killed process left there is cleared."""
    hidden = path.parent / f".{path.name}{_SCRATCH}"
    scratch = hidden / _SCRATCH
    # `path` may lie in another scratch folder, which means nothing to the user.
    final = Path(*(part for part in path.parts if not part.endswith(_SCRATCH)))
    with disk_space(final), sole_writer(final, hidden / "lock"):
        try:
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            yield scratch
        finally:
            shutil.rmtree(hidden, ignore_errors=True)


@contextmanager
def sole_writer(path: Path, lock: Path) -> Iterator[None]:
    """Refuse if another process is writing `path`. A killed one holds no lock."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(blocking=False)
    except Timeout as error:
        message = f"another process is writing {path}; wait for it, or end it"
        raise CrosseventError(message) from error
    with held:
        yield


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
