"""The check that no command overwrites its own input, or reads its own output."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import STDIO, format_of
from crossevent.corpora.formats.folders import contents_of

_COMPARED = 4096  # bytes
# Reading one file of a brat or ACE pair also reads the other.
_PAIRS = {r"\.ann$": ".txt", r"\.txt$": ".ann", r"\.apf\.xml$": ".sgm"}


def guard(inputs: Iterable[str | None], output: str = STDIO, *, is_lossless: bool = False) -> None:
    """Files are compared by inode, so links and redirections are seen through.

    A pipe is compared by its first bytes, unless the output format loses nothing (`is_lossless`).
    """
    names = [name for name in inputs if name is not None]
    if names.count(STDIO) > 1:
        raise CrosseventError("only one of the inputs can be stdin; name a file for the other")
    written = _inode(sys.stdout if output == STDIO else Path(output))
    target = Path(output).resolve()
    for name in names:
        path, given = Path(name), "stdin" if name == STDIO else name
        if name != STDIO and path.is_dir():
            contents = contents_of(path)
            if output != STDIO and not contents.folders.isdisjoint((target, *target.parents)):
                raise CrosseventError(f"{output} lies in the input {name}; write elsewhere")
            # Stdout may be redirected to a log there, which no reader opens.
            files = [f for f in contents.files.values() if output != STDIO or format_of(f)]
        else:
            files = [] if name == STDIO else list(_with_pair(path))
        read = [sys.stdin] if name == STDIO else files if written else []
        is_piped = name == STDIO and output != STDIO and not is_lossless
        if written and (written in map(_inode, read) or (is_piped and _is_on_stdin(target))):
            shown = "stdout" if output == STDIO else output
            raise CrosseventError(f"{shown} is both input and output, by {given}; write elsewhere")


def _is_on_stdin(file: Path) -> bool:
    stream = sys.stdin.buffer
    if not isinstance(stream, io.BufferedReader) or stream.seekable():
        return False
    with file.open("rb") as opened:
        start = opened.read(_COMPARED)
    return bool(start) and stream.peek(_COMPARED)[:_COMPARED] == start


def _with_pair(path: Path) -> Iterator[Path]:
    yield path
    for ending, other in _PAIRS.items():
        yield Path(re.sub(ending, other, str(path), flags=re.IGNORECASE))


def _inode(file: Path | IO[str] | None) -> tuple[int, int] | None:
    """None for a terminal, a pipe or /dev/null, which may be read and written at once."""
    with suppress(OSError, ValueError, AttributeError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())  # type: ignore[union-attr]
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
