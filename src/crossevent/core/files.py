"""Writing outputs that appear whole or not at all, and where work in progress is kept."""

import hashlib
import json
import os
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from crossevent.core.errors import CrosseventError, disk_space

WORKER = "CROSSEVENT_WORKER"  # set for each of the workers that run a study side by side
UNUSED = "nothing.txt"
_SCRATCH = ".partial"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `path` if the block succeeds."""
    with scratch_for(path) as scratch:
        draft = scratch / path.name
        yield draft
        if path.exists() and path.is_dir() == draft.is_dir():
            _inherit(path, draft)
        if draft.is_dir() and path.is_dir():
            path.rename(scratch / f"{path.name}.old")  # deleting it could stop half-way
        draft.replace(path)


def _inherit(old: Path, new: Path) -> None:
    """A private file stays private. Only root may give a file away, so the owner is a best try."""
    status = old.stat()
    for owner in (status.st_uid, -1) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(new, owner, status.st_gid)
    with suppress(OSError):  # some disks keep no modes
        new.chmod(stat.S_IMODE(status.st_mode))


@contextmanager
def scratch_for(path: Path) -> Iterator[Path]:
    """An empty, hidden folder beside `path`. What a killed process left there is cleared."""
    hidden = path.parent / f".{path.name}{_SCRATCH}"
    scratch = hidden / _SCRATCH
    # `path` may lie in another scratch folder, which means nothing to the user.
    final = Path(*(part for part in path.parts if not part.endswith(_SCRATCH)))
    with disk_space(final), sole_writer(final, hidden / "lock"):
        try:
            remove_tree(scratch)
            scratch.mkdir(mode=0o700)
            yield scratch
        finally:
            remove_tree(scratch)


@contextmanager
def sole_writer(path: Path, lock: Path) -> Iterator[None]:
    """Refuse if another process is writing `path`. A killed one holds no lock.

    The lock's folder goes with it, if that holds nothing else.
    """
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock).acquire(blocking=False)
    except Timeout as error:
        message = f"another process is writing {path}; wait for it, or end it"
        raise CrosseventError(message) from error
    try:
        with held:
            yield
    finally:  # only now, since Windows deletes no file that is open
        with suppress(OSError):
            lock.unlink(missing_ok=True)
            lock.parent.rmdir()


def remove_tree(folder: Path) -> None:
    """As much as can be removed. Windows deletes no read-only file, and Git's packs are such."""
    shutil.rmtree(folder, ignore_errors=True)
    for left in folder.rglob("*"):
        with suppress(OSError):
            if not left.is_symlink():
                left.chmod(stat.S_IRWXU)
    shutil.rmtree(folder, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")


def read_json(path: Path) -> Any:
    """A file that `write_json` wrote."""
    return json.loads(path.read_bytes())


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def digest(folder: Path) -> str:
    """SHA-256 of its files' names and bytes."""
    files = {f.relative_to(folder).as_posix(): f for f in folder.rglob("*") if f.is_file()}
    return _digest_of(files)


def model_digest(folder: Path, *, is_flat: bool = False) -> str:
    """Likewise, without notes, caches and hidden files. Nothing reads below one that `is_flat`."""
    files = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [] if is_flat else [name for name in folders if name[0] != "."]
        for file in (Path(parent, name) for name in names if name[0] != "."):
            if file.is_file() and file.suffix not in (".md", ".py", ".pyc"):
                files[file.relative_to(folder).as_posix()] = file
    return _digest_of(files)


def require_unchanged(role: str, folder: str, recorded: str, found: str) -> None:
    if recorded != found:
        raise CrosseventError(
            f'{role} "{folder}" is not the one that the model was trained with: its files have '
            "changed; put the old ones back, or train the model again"
        )


def _digest_of(files: Mapping[str, Path]) -> str:
    lines = []
    for name in sorted(files):
        with files[name].open("rb") as stream:
            lines.append(f"{hashlib.file_digest(stream, 'sha256').hexdigest()}  {name}\n")
    return hashlib.sha256("".join(lines).encode(errors="surrogateescape")).hexdigest()


def project_root() -> Path:
    """The user's own project, even inside the copy that `dvc exp run --queue` works in."""
    return Path(os.environ.get("DVC_ROOT", ".")).resolve()


def own_cache() -> Path:
    """For files that only one process may write at a time. Each of a study's workers has one."""
    shared = project_root() / ".cache"
    return shared / "workers" / os.environ[WORKER] if WORKER in os.environ else shared


def write_unused(folder: Path, reason: str) -> None:
    """The output of a stage that the settings do not need. DVC warns of an empty folder."""
    write_text(folder / UNUSED, f"{reason}\n")


def is_unused(folder: Path) -> bool:
    return (folder / UNUSED).exists()
