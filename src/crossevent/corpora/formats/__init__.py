"""Reading and writing documents in any format, by name or by suffix."""

import logging
import os
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.corpora.formats import brat
from crossevent.corpora.formats.inputs import STDIO, Input
from crossevent.corpora.formats.registry import FORMATS, WRITERS, format_of, has_suffix
from crossevent.corpora.formats.source import Reading

__all__ = ["FORMATS", "STDIO", "Input", "Reading", "format_of", "read_documents", "write_documents"]

logger = logging.getLogger(__name__)

BRAT = "brat"  # the one format that is written as a folder
WRITABLE = [*WRITERS, BRAT]
_SUFFIXES = {
    "doccano": ".jsonl",
    "label-studio": ".json",
    **{f"events-{suffix}": f".{suffix}" for suffix in ("csv", "tsv", "parquet")},
}


def read_documents(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
    tag_column: int | None = None,
    text_column: str | Sequence[str] | None = None,
    id_column: str | None = None,
    skip_bad: bool = False,
) -> list[Document]:
    """Read a file, a folder of files or, for "-", standard input.

    `format` defaults to what each file's suffix says. `language` is for documents that name
    none. `tag_column` counts from 1. `text_column` and `id_column` name a table's columns.
    Every malformed file and document is logged, and is an error unless `skip_bad` is set.
    """
    reading = Reading(format, language, encoding, tag_column, text_column, id_column, skip_bad)
    return list(Input(path, reading))


def write_documents(
    documents: Iterable[Document], path: str | os.PathLike[str], format: str | None = None
) -> None:
    """Write one whole file or none; "-" is standard output. The default format is JSON Lines.

    The first document is asked for only once the output is known to be writable.
    """
    is_folder, path = names_folder(path), Path(file_in(path, STDIO, suffix_of(format)))
    format = format or ("events-tsv" if has_suffix(path, ".tsv") else format_of(path))
    if format in (None, "text"):
        if path.suffix:
            logger.warning("%s is written as JSON Lines; choose another format with --to", path)
        format = "jsonl"
    if format not in WRITABLE:
        raise CrosseventError(f'cannot write "{format}"; choose from {", ".join(WRITABLE)}')
    if format == BRAT:
        if str(path) == STDIO or (format_of(path) and not is_folder):
            raise CrosseventError("brat's files need a folder; add -o FOLDER/ and --to brat")
        brat.write_folder(documents, path.resolve())
        return
    write_output(packed(WRITERS[format](documents), path), path)


def packed(chunks: Iterable[bytes], path: Path) -> Iterable[bytes]:
    return _gzipped(chunks) if path.suffix.lower() == ".gz" else chunks


def write_output(chunks: Iterable[bytes], path: Path) -> None:
    """Stream to standard output or a pipe, or replace a file atomically."""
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


def names_folder(output: str | os.PathLike[str]) -> bool:
    return os.fspath(output).endswith(("/", os.sep))


def file_in(output: str | os.PathLike[str], source: str, suffix: str | None) -> str:
    """`output` or, if that ends in a slash, a file in it that is named after the input."""
    if suffix is None or not names_folder(output):
        return os.fspath(output)
    name = "documents" if source == STDIO else Path(source).resolve().name.removesuffix(".gz")
    return os.fspath(Path(output, Path(name).stem + suffix))


def suffix_of(format: str | None) -> str | None:
    """None for a format that is a folder, or is not written."""
    if (format := format or "jsonl") not in WRITERS:
        return None
    return _SUFFIXES.get(format) or FORMATS[format].suffixes[0]


def _gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(wbits=31)  # as gzip
    yield from map(compressor.compress, chunks)
    yield compressor.flush()


def _send(chunks: Iterable[bytes], stream: BinaryIO) -> None:
    for chunk in chunks:
        stream.write(chunk)
        stream.flush()
