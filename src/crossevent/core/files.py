"""Atomic writes, digests of folders, and the project's root and cache."""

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
from safetensors import SafetensorError

from crossevent.core.errors import CrosseventError, disk_space, first_line

WORKER = "CROSSEVENT_WORKER"  # set for each of the workers that run a study side by side
UNUSED = "nothing.txt"
_SCRATCH = ".partial"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `path` if the block succeeds."""
    with scratch_for(path) as scratch:
        draft = scratch / path.name
        try:
            yield draft
        except (SafetensorError, shutil.Error) as error:  # these keep no errno
            cause = first_line(error)
            if isinstance(error, shutil.Error) and isinstance(failures := error.args[0], list):
                _, _, cause = failures[0]  # `copytree` lists every file that failed
            raise CrosseventError(
                f"cannot write {_destination(path)} ({cause}); if its disk is full, free some "
                "space there, and run this again"
            ) from error
        if path.exists() and path.is_dir() == draft.is_dir():
            _copy_permissions(path, draft)
        if draft.is_dir() and path.is_dir():
            path.rename(scratch / f"{path.name}.old")  # deleting it could stop half-way
        draft.replace(path)


def _copy_permissions(old: Path, new: Path) -> None:
    """Copy the mode and, where permitted, the owner, so that a private file stays private."""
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
    with disk_space(_destination(path)), sole_writer(_destination(path), hidden / "lock"):
        try:
            remove_tree(scratch)
            scratch.mkdir(mode=0o700)
            yield scratch
        finally:
            remove_tree(scratch)


def _destination(path: Path) -> Path:
    """Where a path inside a scratch folder will end up, for error messages."""
    return Path(*(part for part in path.parts if not part.endswith(_SCRATCH)))


@contextmanager
def sole_writer(path: Path, lock: Path) -> Iterator[None]:
    """Refuse if another process is writing `path`. A killed one holds no lock.

    Afterwards the lock file is removed, and so is its folder if that is empty.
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
    """Remove all that can be, even read-only files such as Git's packs, which Windows protects."""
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
    return json.loads(path.read_bytes())


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def digest(path: Path) -> str:
    """The SHA-256 of a file's contents, or of a folder's file names and contents."""
    files = {f.relative_to(path).as_posix(): f for f in (path, *path.rglob("*")) if f.is_file()}
    return _digest_of(files)


def model_digest(folder: Path, *, is_flat: bool = False) -> str:
    """Like `digest`, without READMEs, code and hidden files or, if `is_flat`, subfolders."""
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
