"""Faults that a user can mend, and how a command reports them."""

import errno
import io
import logging
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

# From PyTorch's allocator, from the driver, and from cuBLAS or cuDNN.
_GPU_IS_FULL = re.compile(r"(CUDA|HIP)( error:)? out of memory|STATUS_\w*ALLOC\w*_FAILED")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class CrosseventError(Exception):
    """A bad file, setting or environment. The message is one line: the cause, then the remedy."""


class DocumentError(CrosseventError):
    """One document is at fault, and the next may be sound. Code that sees only text has no id."""

    def __init__(self, id: str | None, reason: str) -> None:
        super().__init__(id, reason)
        self.id, self.reason = id, reason

    def __str__(self) -> str:
        return self.reason if self.id is None else f'document "{self.id}": {self.reason}'


class FullDiskError(OSError):
    """Its `filename` is the file or folder that had no room."""

    def __str__(self) -> str:
        return (
            f"cannot write {self.filename} ({self.strerror}); free some space there, or raise "
            "your quota, and run this again"
        )


def extra(module: str, name: str, needed_for: str) -> Any:
    """A library that only the extra of that `name` installs."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of its own optional parts
            return import_module(module)
    except ImportError as error:
        raise CrosseventError(
            f"{needed_for}: reading it needs {module}; install crossevent again with the extra "
            f'{name}, as in pip install ".[{name}]"'
        ) from error


def first_line(error: BaseException) -> str:
    """The gist of another library's error."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


@contextmanager
def gpu_memory(remedy: str = "break very long sentences with empty lines") -> Iterator[None]:
    """Say in one line that the GPU is full. It also serves as a decorator."""
    try:
        yield
    except RuntimeError as error:
        if not _GPU_IS_FULL.search(str(error)):
            raise
        raise CrosseventError(
            f"the GPU ran out of memory; {remedy}, stop other programs on it, or set device to cpu"
        ) from error


@contextmanager
def disk_space(place: object) -> Iterator[None]:
    """Say in one line that there is no room for `place`, whichever library found that out."""
    try:
        yield
    except FullDiskError:
        raise
    except Exception as error:
        if (code := _lack_of_room(error)) is None:
            raise
        raise FullDiskError(code, os.strerror(code), str(place)) from error


def _lack_of_room(error: BaseException | None) -> int | None:
    """Git, shutil and Rust only quote the system's words, and torch raises another error on top."""
    while error is not None:
        for code in _NO_ROOM:
            is_quoted = not isinstance(error, CrosseventError) and os.strerror(code) in str(error)
            if is_quoted or getattr(error, "errno", None) == code:
                return code
        error = error.__cause__ or error.__context__
    return None


def exit_status(command: Callable[[], None]) -> int:
    """Run a command or a stage, with notes and faults as single lines on stderr."""
    for stream in (sys.stdout, sys.stderr):  # Windows would write a redirected one in cp1252
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logger = logging.getLogger("crossevent")
    handler = logging.StreamHandler()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        with gpu_memory(), disk_space("the output or a temporary file"):
            command()
            print(end="", flush=True)  # so that a failure to write it is reported here
    except BrokenPipeError:
        return 141
    except KeyboardInterrupt:
        return 130
    except (CrosseventError, OSError) as error:
        print("error:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 1
    finally:
        logger.removeHandler(handler)
        _drop_unwritable_output()
    return 0


def _drop_unwritable_output() -> None:
    """Python would try it again on exit, and report that in its own words."""
    try:
        print(end="", flush=True)
    except OSError:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
