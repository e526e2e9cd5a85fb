"""Faults that a user can mend, and how a command reports them."""

import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# From PyTorch's allocator, from the driver, and from cuBLAS or cuDNN.
_GPU_IS_FULL = re.compile(r"(CUDA|HIP)( error:)? out of memory|STATUS_\w*ALLOC\w*_FAILED")


class CrosseventError(Exception):
    """A bad file, setting or environment. The message is one line: the cause, then the remedy."""


class DocumentError(CrosseventError):
    """One document is at fault, and the next may be sound. Code that sees only text has no id."""

    def __init__(self, id: str | None, reason: str) -> None:
        super().__init__(id, reason)
        self.id, self.reason = id, reason

    def __str__(self) -> str:
        return self.reason if self.id is None else f'document "{self.id}": {self.reason}'


def first_line(error: BaseException) -> str:
    """The gist of another library's error."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


@contextmanager
def gpu_memory(remedy: str = "break very long sentences into lines") -> Iterator[None]:
    """Say in one line that the GPU is full. It also serves as a decorator."""
    try:
        yield
    except RuntimeError as error:
        if not _GPU_IS_FULL.search(str(error)):
            raise
        raise CrosseventError(
            f"the GPU ran out of memory; {remedy}, stop other programs on it, or set device to cpu"
        ) from error


def exit_status(command: Callable[[], None]) -> int:
    """Run a command or a stage, with notes and faults as single lines on stderr."""
    logger = logging.getLogger("crossevent")
    handler = logging.StreamHandler()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        with gpu_memory():
            command()
    except BrokenPipeError:
        return 141
    except KeyboardInterrupt:
        return 130
    except (CrosseventError, OSError) as error:
        print("error:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 1
    finally:
        logger.removeHandler(handler)
    return 0
