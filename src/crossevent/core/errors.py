"""Errors that a user can fix, and how a command reports them."""

import errno
import io
import logging
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

_DISK_IS_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_GPU_ALLOCATION_FAILED = 2  # cudaErrorMemoryAllocation, and HIP's code for the same


class CrosseventError(Exception):
    """A bad file, setting or environment. The message is one line: the cause, then the remedy."""


class DocumentError(CrosseventError):
    """An error in one document, so the others can go on. `id` is None where only text is known."""

    def __init__(self, id: str | None, reason: str) -> None:
        super().__init__(id, reason)
        self.id, self.reason = id, reason

    def __str__(self) -> str:
        return self.reason if self.id is None else f'document "{self.id}": {self.reason}'


class FullDiskError(OSError):
    """A full disk or quota. `filename` is what could not be written."""

    def __str__(self) -> str:
        return (
            f"cannot write {self.filename} ({self.strerror}); free some space there, or raise "
            "your quota, and run this again"
        )


def extra(module: str, name: str, needed_for: str) -> Any:
    """Import an optional library, or say which extra (`name`) installs it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # some warn of their own optional parts
            return import_module(module)
    except ImportError as error:
        raise CrosseventError(
            f"{needed_for}: reading it needs {module}; install crossevent again with the extra "
            f'{name}, as in pip install ".[{name}]"'
        ) from error


def first_line(error: BaseException) -> str:
    """The first line of another library's error, to quote in one of ours."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


@contextmanager
def gpu_memory(remedy: str = "break very long sentences with empty lines") -> Iterator[None]:
    """Report in one line that the GPU is out of memory. It also serves as a decorator."""
    try:
        yield
    except RuntimeError as error:
        torch = sys.modules.get("torch")  # most commands never import it
        if torch and (
            isinstance(error, torch.OutOfMemoryError)  # from PyTorch's allocator
            or getattr(error, "error_code", None) == _GPU_ALLOCATION_FAILED  # from the driver
        ):
            raise CrosseventError(
                f"the GPU ran out of memory; {remedy}, stop other programs on it, or set device "
                "to cpu"
            ) from error
        raise


@contextmanager
def disk_space(place: object) -> Iterator[None]:
    """Report a full disk as a `FullDiskError` that names `place`."""
    try:
        yield
    except FullDiskError:
        raise
    except Exception as error:
        cause: BaseException | None = error
        while cause:  # torch and Transformers raise errors of their own on top of the system's
            if isinstance(cause, OSError) and cause.errno in _DISK_IS_FULL:
                raise FullDiskError(cause.errno, os.strerror(cause.errno), str(place)) from error
            cause = cause.__cause__ or cause.__context__
        raise


def exit_status(command: Callable[[], None]) -> int:
    """Run a command or a stage, with logs and errors as single lines on stderr."""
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
    """Otherwise Python flushes stdout again on exit, and prints a second error."""
    try:
        print(end="", flush=True)
    except OSError:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
