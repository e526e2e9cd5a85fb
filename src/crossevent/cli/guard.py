"""The check that no command overwrites its own input, or reads its own output."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from crossevent.corpora.folders import contents_of
from crossevent.corpora.formats import STDIO, format_of
from crossevent.errors import CrosseventError

# The other file of a pair is read too.
_PAIRS = {r"\.ann$": ".txt", r"\.txt$": ".ann", r"\.apf\.xml$": ".sgm"}


def guard(inputs: Iterable[str | None], output: str = STDIO) -> None:
    """Files are known by their inode, whatever link or redirection leads to them."""
    names = [name for name in inputs if name is not None]
    if names.count(STDIO) > 1:
        raise CrosseventError("only one of the inputs can be stdin; name a file for the other")
    written = _identity(sys.stdout if output == STDIO else Path(output))
    target = Path(output).resolve()
    for name in names:
        path, given = Path(name), "stdin" if name == STDIO else name
        if name != STDIO and path.is_dir():
            contents = contents_of(path)
            if output != STDIO and not contents.folders.isdisjoint((target, *target.parents)):
                raise CrosseventError(f"{output} lies in the input {name}; write elsewhere")
            # A log that nothing reads may lie there.
            files = [f for f in contents.files.values() if output != STDIO or format_of(f)]
        else:
            files = [] if name == STDIO else list(_with_pair(path))
        read = [sys.stdin] if name == STDIO else files if written else []
        if written and written in map(_identity, read):
            shown = "stdout" if output == STDIO else output
            raise CrosseventError(f"{shown} is both input and output, by {given}; write elsewhere")


def _with_pair(path: Path) -> Iterator[Path]:
    yield path
    for ending, other in _PAIRS.items():
        yield Path(re.sub(ending, other, str(path), flags=re.IGNORECASE))


def _identity(file: Path | IO[str] | None) -> tuple[int, int] | None:
    """None for a terminal, a pipe or /dev/null, which may be read and written at once."""
    with suppress(OSError, ValueError, AttributeError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())  # type: ignore[union-attr]
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
