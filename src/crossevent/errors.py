"""Faults that a user can mend, and how a command reports them."""

import logging
import sys
from collections.abc import Callable


class CrosseventError(Exception):
    """A bad file, setting or environment. The message is one line: the cause, then the remedy."""


def first_line(error: BaseException) -> str:
    """The gist of another library's error."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


def exit_status(command: Callable[[], None]) -> int:
    """Run a command or a stage, with notes and faults as single lines on stderr."""
    logger = logging.getLogger("crossevent")
    handler = logging.StreamHandler()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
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
