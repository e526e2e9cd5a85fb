"""Reading and writing documents in any format, by name or by suffix."""

import codecs
import logging
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from crossevent.corpora import (
    ace,
    brat,
    casie,
    cec,
    columns,
    columns_writer,
    conll2012,
    conll2012_writer,
    ecbplus,
    jsonl,
    markup,
    parquet,
    plain,
    vlsp,
)
from crossevent.corpora.realign import JOINED, MOVED
from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError
from crossevent.files import replacing
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

STDIO = "-"


@dataclass(frozen=True)
class Format:
    suffixes: tuple[str, ...]
    read: Callable[[Source], Iterator[Document]]
    write: Callable[[Iterable[Document]], Iterator[bytes]] | None = None
    takes: Callable[[Path], bool] | None = None  # which of a folder's files, if not by `suffixes`


def _ending(*suffixes: str) -> Callable[[Path], bool]:
    return lambda file: file.name.lower().endswith(suffixes)


_write_bio = partial(columns_writer.write, scheme="bio")
_CONLL_2012 = (".conll2012", ".conll", ".key", ".response", "_conll")
FORMATS = {
    "jsonl": Format((".jsonl", ".ndjson", ".json"), jsonl.read, jsonl.write),
    "parquet": Format((".parquet",), parquet.read, parquet.write, _ending(".parquet")),
    "markup": Format((".markup",), markup.read),
    "ace": Format((ace.SUFFIX,), ace.read),
    "brat": Format((brat.SUFFIX,), brat.read, takes=_ending(brat.SUFFIX)),
    "cec": Format((".xml",), cec.read, takes=_ending(".xml")),
    "ecbplus": Format((), ecbplus.read, takes=_ending(".xml")),
    "casie": Format((), casie.read, takes=_ending(".json")),
    "conll2012": Format(
        (".conll2012",), conll2012.read, conll2012_writer.write, _ending(*_CONLL_2012)
    ),
    "vlsp": Format((), vlsp.read),
    "text": Format((".txt",), plain.read, takes=_ending(".txt")),
    "columns": Format((".conll", ".tsv", ".iob", ".iob2"), columns.read, _write_bio),
    "bio": Format((".bio",), columns.read, _write_bio),
    "iob1": Format((".iob1",), columns.read, partial(columns_writer.write, scheme="iob1")),
    "bioes": Format((".bioes",), columns.read, partial(columns_writer.write, scheme="bioes")),
    "bmes": Format((".bmes",), columns.read, partial(columns_writer.write, scheme="bmes")),
}
WRITABLE = [name for name, format in FORMATS.items() if format.write]


def read_documents(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
    tag_column: int | None = None,
) -> list[Document]:
    """Read a file, a folder of files or, for "-", standard input.

    `format` defaults to what each file's suffix says. `language` is for documents that name
    none. `tag_column` counts from 1.
    """
    files = read_files(path, format, language=language, encoding=encoding, tag_column=tag_column)
    return [document for documents in files.values() for document in documents]


def read_files(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
    tag_column: int | None = None,
) -> dict[str, list[Document]]:
    """Like `read_documents`, but by file, each named by its path within the folder."""
    if format is not None and format not in FORMATS:
        raise CrosseventError(f'"{format}" is not a format; choose from {", ".join(FORMATS)}')
    try:
        encoding = encoding and codecs.lookup(encoding).name.removesuffix("-sig")
    except LookupError as error:
        raise CrosseventError(f'"{encoding}" is not an encoding') from error
    files, moved, joined = {}, 0, 0
    for name, file in _files(Path(path), format).items():
        is_stdin = str(file) == STDIO
        chosen = format or ("jsonl" if is_stdin else format_of(file))
        data = sys.stdin.buffer.read() if is_stdin else file.read_bytes()
        if format is None and conll2012.OPENING.match(data):  # it shares .conll with tagged columns
            chosen = "conll2012"
        if chosen is None:
            raise CrosseventError(
                f"{file}: its suffix names no format; choose from {', '.join(FORMATS)} "
                "with --from (format in params.yaml)"
            )
        source = Source(str(file), name, data, encoding, language, tag_column)
        files[name] = [_with_language(each, language) for each in FORMATS[chosen].read(source)]
        if chosen in ("ace", "brat", "casie"):
            moved += sum(d.metadata.get(MOVED, 0) for d in files[name])
            joined += sum(d.metadata.get(JOINED, 0) for d in files[name])
    if joined:
        logger.warning("%s: joined the pieces of %d spans, with what lies between", path, joined)
    if moved:
        logger.warning("%s: moved %d spans onto the words that they quote", path, moved)
    return files


def write_documents(
    documents: Iterable[Document], path: str | os.PathLike[str], format: str | None = None
) -> None:
    """Write one whole file or none; "-" is standard output. The default format is JSON Lines."""
    path = Path(path)
    format = format or format_of(path)
    format = "jsonl" if format in (None, "text") else format
    write = FORMATS[format].write if format in FORMATS else None
    if write is None:
        raise CrosseventError(f'cannot write "{format}"; choose from {", ".join(WRITABLE)}')
    if str(path) == STDIO:
        sys.stdout.buffer.writelines(write(documents))
        sys.stdout.buffer.flush()
    elif path.is_dir():
        raise CrosseventError(f"{path} is a folder; name a file to write")
    elif path.exists() and not path.is_file():  # a pipe or /dev/null must not be replaced
        with path.open("wb") as stream:
            stream.writelines(write(documents))
    else:
        with replacing(path.resolve()) as draft, draft.open("wb") as stream:
            stream.writelines(write(documents))


def format_of(path: Path) -> str | None:
    return next((name for name, each in FORMATS.items() if _ending(*each.suffixes)(path)), None)


def _files(path: Path, format: str | None) -> dict[str, Path]:
    if not path.is_dir():
        if str(path) != STDIO and not path.exists():
            raise CrosseventError(f"{path}: no such file or folder")
        return {_name(Path(path.name)): path}
    files = {
        _name(file.relative_to(path)): file
        for file in path.rglob("*")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    }
    texts = brat.texts_of(files) if format in (None, "brat") else ()
    files = {name: file for name, file in sorted(files.items()) if file not in texts}

    def is_wanted(file: Path) -> bool:
        found = format_of(file)
        if file.stem.lower() in ("readme", "license", "licence"):
            return False
        if format is None:
            return found is not None
        if takes := FORMATS[format].takes:
            return takes(file)
        # Columns and markup are often saved as .txt, or as .train and the like.
        read = columns.read if format == "vlsp" else FORMATS[format].read
        return found in (None, "text") or FORMATS[found].read is read

    wanted = {name: file for name, file in files.items() if is_wanted(file)}
    if format == "ace" or (format is None and ace.final_files(files)):  # other XML lies beside it
        others = {n: f for n, f in wanted.items() if not format and f.suffix.lower() != ".xml"}
        wanted = dict(sorted((ace.final_files(files) | others).items()))
    if not wanted:
        raise CrosseventError(f"{path}: holds no {format or 'readable'} files")
    if rest := [name for name in files if name not in wanted]:
        logger.warning("%s: passed over %d other files, such as %s", path, len(rest), rest[0])
    return wanted


def _name(path: Path) -> str:
    # Names become ids and decide splits, so they must not depend on the operating system.
    return unicodedata.normalize(
        "NFC", os.fsencode(path.as_posix()).decode(errors="backslashreplace")
    )


def _with_language(document: Document, language: str | None) -> Document:
    if document.language:
        return document
    return replace(document, language=language or ("zh" if is_chinese(document.text) else None))
