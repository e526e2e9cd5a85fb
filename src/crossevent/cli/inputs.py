"""Reading a command's inputs, and checking that it overwrites none of them."""

import io
import logging
import os
import re
import stat
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from crossevent.core.document import Document, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.tasks import entities_as_arguments
from crossevent.corpora.formats import STDIO, Input, Reading, format_of
from crossevent.corpora.formats.dates import Dating, read_date
from crossevent.corpora.formats.folders import contents_of

logger = logging.getLogger(__name__)

_COMPARED = 4096  # bytes
# Reading one file of a brat or ACE pair also reads the other.
_PAIRS = {r"\.ann$": ".txt", r"\.txt$": ".ann", r"\.apf\.xml$": ".sgm"}


def reading(options: Namespace) -> Reading:
    return Reading(
        options.source_format,
        options.lang,
        options.encoding,
        options.tag_column,
        options.text_column,
        options.id_column,
        options.skip_bad,
    )


def raw_reading(options: Namespace, reads_labels: bool = False) -> Reading:
    """For articles that a model will read."""
    changes: Any = {"fallback": "text", "reads_labels": reads_labels, "marks_chinese": False}
    return replace(reading(options), **changes)


def dating(options: Namespace) -> Dating:
    default = (
        None if options.date is None else read_date(options.date, options.date_order, "--date")
    )
    return Dating(options.date_column, options.date_order, default)


def read(path: str, options: Namespace, is_gold: bool = True, **changes: Any) -> list[Document]:
    return list(Input(path, replace(reading(options), is_gold=is_gold, **changes)))


def comparable(
    gold: list[Document], predicted: list[Document], options: Namespace
) -> tuple[list[Document], list[Document]]:
    """A document that --skip-bad leaves out of one side must leave the other too."""
    shared = {document.id for document in gold} & {document.id for document in predicted}
    alone = sum(document.id not in shared for document in (*gold, *predicted))
    if not (options.skip_bad and shared and alone):
        return gold, predicted
    logger.warning("skipped the documents whose id only one side has: %d", alone)
    return [d for d in gold if d.id in shared], [d for d in predicted if d.id in shared]


def in_predicted_layers(gold: list[Document], predicted: list[Document]) -> list[Document]:
    """Read the gold's plain spans as arguments if the prediction has arguments and no names."""
    found = layers_in(predicted)
    if layers_in(gold) == ["entities"] and "arguments" in found and "entities" not in found:
        logger.info("the gold has no events, so its labelled spans are read as arguments")
        return entities_as_arguments(gold)
    return gold


def guard(inputs: Iterable[str | None], output: str = STDIO, *, is_lossless: bool = False) -> None:
    """Refuse an output that is also an input, or that lies in an input folder.

    Files are compared by inode, so links and redirections are seen through. A pipe is compared by
    its first bytes, unless the output format loses nothing (`is_lossless`).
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
            files = [path, *(Path(re.sub(a, b, str(path), flags=re.I)) for a, b in _PAIRS.items())]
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


def _inode(file: Path | IO[str] | None) -> tuple[int, int] | None:
    """None for a terminal, a pipe or /dev/null, which may be read and written at once."""
    with suppress(OSError, ValueError, AttributeError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())  # type: ignore[union-attr]
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
