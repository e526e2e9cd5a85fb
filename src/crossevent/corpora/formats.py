"""Reading and writing documents in any format, by name or by suffix."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from crossevent.corpora.inputs import STDIO, Input, Reading
from crossevent.corpora.registry import FORMATS, WRITERS, format_of
from crossevent.document import Document
from crossevent.errors import CrosseventError
from crossevent.files import replacing

__all__ = [
    "FORMATS",
    "STDIO",
    "WRITABLE",
    "format_of",
    "read_documents",
    "read_files",
    "write_documents",
]

WRITABLE = list(WRITERS)


def read_documents(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
    tag_column: int | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
) -> list[Document]:
    """Read a file, a folder of files or, for "-", standard input.

    `format` defaults to what each file's suffix says. `language` is for documents that name
    none. `tag_column` counts from 1. `text_column` and `id_column` name a table's columns.
    """
    reading = Reading(format, language, encoding, tag_column, text_column, id_column)
    return list(Input(path, reading))


def read_files(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
    tag_column: int | None = None,
    list_misplaced: bool = False,
) -> dict[str, list[Document]]:
    """Like `read_documents`, but by file, each named by its path within the folder."""
    found = Input(
        path, Reading(format, language, encoding, tag_column, list_misplaced=list_misplaced)
    )
    files: dict[str, list[Document]] = {name: [] for name in found.files}
    for name, document in found.by_file():
        files[name].append(document)
    return files


def write_documents(
    documents: Iterable[Document], path: str | os.PathLike[str], format: str | None = None
) -> None:
    """Write one whole file or none; "-" is standard output. The default format is JSON Lines.

    The first document is asked for only once the output is known to be writable.
    """
    path = Path(path)
    format = format or format_of(path)
    format = "jsonl" if format is None or format == "text" else format
    if format not in WRITERS:
        raise CrosseventError(f'cannot write "{format}"; choose from {", ".join(WRITABLE)}')
    chunks = WRITERS[format](documents)
    if str(path) == STDIO:
        _send(chunks, sys.stdout.buffer)
    elif path.is_dir():
        raise CrosseventError(f"{path} is a folder; name a file to write")
    elif path.exists() and not path.is_file():  # a pipe or /dev/null must not be replaced
        with path.open("wb") as stream:
            _send(chunks, stream)
    else:
        with replacing(path.resolve()) as draft, draft.open("wb") as stream:
            stream.writelines(chunks)


def _send(chunks: Iterable[bytes], stream: BinaryIO) -> None:
    for chunk in chunks:
        stream.write(chunk)
        stream.flush()
