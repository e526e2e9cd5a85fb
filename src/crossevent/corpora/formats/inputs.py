"""Opening the files that a path stands for, and joining inputs with distinct ids."""

import gzip
import io
import logging
import os
import sqlite3
import sys
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

from crossevent.core.decoding import check_encoding
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import ace, brat, columns, registry, tables
from crossevent.corpora.formats.alignment import JOINED, MOVED, repair_counts
from crossevent.corpora.formats.dates import dated
from crossevent.corpora.formats.faults import FaultLog, Skip, skipping
from crossevent.corpora.formats.folders import contents_of, is_readme, portable_name, shard_faults
from crossevent.corpora.formats.registry import ARTICLES, FORMATS, format_of, has_suffix
from crossevent.corpora.formats.source import Reading, Source, next_block
from crossevent.text.languages import is_japanese
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

STDIO = "-"
_RAW_TEXT = ("text", "docx", "pdf", "html", None)  # a document's id is its file's name
_ONE_DOCUMENT = ("ace", "brat", "casie", "cec", "ecbplus", *_RAW_TEXT)
_REFUSED_SUFFIXES = (".rtf", ".doc", ".odt", ".mht", ".mhtml")  # refused in a folder too
_COUNT = "INSERT INTO ids VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1 RETURNING *"
_REMEMBER = "INSERT OR IGNORE INTO ids VALUES (?, ?)"
_IS_SHARED = "SELECT 1 FROM ids WHERE id = ? AND input != ?"
_REPAIRS = {
    JOINED: "%s: spans in pieces, joined with what lies between: %d",
    MOVED: "%s: spans moved onto the words that they quote: %d",
}


class Input:
    """A file, a folder or standard input. Its files are found at once, and read on demand."""

    def __init__(self, path: str | os.PathLike[str], reading: Reading) -> None:
        if reading.format is not None and reading.format not in FORMATS:
            choices = ", ".join(FORMATS)
            raise CrosseventError(f'"{reading.format}" is not a format; choose from {choices}')
        check_encoding(reading.encoding)
        self.path, self.reading = os.fspath(path), reading
        place = Path(path)
        if self.path != STDIO and not place.exists():
            raise CrosseventError(f"{place}: no such file or folder")
        self.is_pipe = self.path == STDIO or not (place.is_dir() or place.is_file())
        self.faults: dict[str, str] = {}  # unreadable files and missing shards, by name
        alone = {portable_name(Path(place.name)): place}
        self.files = self._in_folder(place) if place.is_dir() else alone

    def __iter__(self) -> Iterator[Document]:
        return (document for _, document in self.checked())

    def read_files(self) -> dict[str, list[Document]]:
        """Each file's documents, by its path within the folder."""
        files: dict[str, list[Document]] = {name: [] for name in self.files}
        for name, document in self.checked():
            files[name].append(document)
        return files

    def checked(self) -> Iterator[tuple[str, Document]]:
        """Like `by_file`, but it reads to the end before it fails, and so names every fault."""
        log, repairs = FaultLog(self.path, self.reading.skip_bad), Counter[str]()
        for fault in self.faults.values():
            with log.file():
                raise CrosseventError(fault)
        for name, file in self.files.items():
            with log.file():
                for document in self._read(name, file, log.add_document, repairs):
                    log.valid += 1
                    if self.reading.skip_bad or not log.bad:
                        yield name, document
        self._report_repairs(repairs)
        log.report()

    def by_file(self, skip: Skip | None = None) -> Iterator[tuple[str, Document]]:
        """Each document, with its file's path within the folder. `skip` is for single documents."""
        repairs = Counter[str]()
        for name, fault in self.faults.items():
            with skipping(skip, name):
                raise CrosseventError(fault)
        for name, file in self.files.items():
            with skipping(skip if self.format(file) in _ONE_DOCUMENT else None, name):
                for document in self._read(name, file, skip, repairs):
                    yield name, document
        self._report_repairs(repairs)

    def format(self, file: Path) -> str | None:
        """The format by option or by suffix, without opening the file."""
        return self.reading.format or format_of(file)

    def _read(
        self, name: str, file: Path, skip: Skip | None, repairs: Counter[str]
    ) -> Iterator[Document]:
        with self._opened(name, file, skip) as source:
            format = self.reading.format or registry.detect_format(source, format_of(file))
            format = format or self.reading.fallback or ("jsonl" if str(file) == STDIO else None)
            if format is None:
                raise CrosseventError(
                    f"{file}: its suffix names no format; choose from {', '.join(FORMATS)} "
                    "with --from (format in params.yaml)"
                )
            if not source.start and format != "text" and len(self.files) > 1:
                logger.warning("%s is empty", file)
            documents = FORMATS[format].read(source)
            if dating := self.reading.dating:
                is_raw = format in _RAW_TEXT or format == "feed"  # and so has no columns
                documents = dated(
                    documents, replace(dating, column=None) if is_raw else dating, str(file)
                )
            for document in documents:
                if format in ("ace", "brat", "casie"):
                    repairs.update(repair_counts(document))
                yield _with_language(document, self.reading)

    def _report_repairs(self, repairs: Counter[str]) -> None:
        for kind, message in _REPAIRS.items():
            if repairs[kind]:
                logger.warning(message, self.path, repairs[kind])

    @contextmanager
    def _opened(self, name: str, file: Path, skip: Skip | None = None) -> Iterator[Source]:
        try:
            opened = nullcontext(sys.stdin.buffer) if str(file) == STDIO else file.open("rb")
        except OSError as error:
            raise CrosseventError(f"{file}: cannot be read ({error.strerror})") from error
        try:
            with opened as raw:
                stream = _gunzipped(cast(io.BufferedReader, raw))
                yield Source(str(file), name, next_block(stream), self.reading, stream, skip)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            message = f"{file}: its gzip is damaged ({error}); fetch it again"
            raise CrosseventError(message) from error

    def _in_folder(self, folder: Path) -> dict[str, Path]:
        format, contents = self.reading.format, contents_of(folder)
        self.faults = contents.faults
        for each in sorted(contents.folders):
            shown = folder if each == folder.resolve() else each
            self.faults |= {file.name: fault for file, fault in shard_faults(shown)}
        texts = brat.texts_of(contents.files) if format in (None, "brat") else ()
        files = {name: file for name, file in sorted(contents.files.items()) if file not in texts}
        wanted = {name: file for name, file in files.items() if self._is_wanted(file)}
        # A browser saves a page's frames and scripts in a folder beside it.
        beside = {f.with_name(f"{f.stem}_files") for f in wanted.values() if format_of(f) == "html"}
        wanted = {name: file for name, file in wanted.items() if beside.isdisjoint(file.parents)}
        if format == "ace" or (format is None and ace.final_files(files)):  # other XML is beside it
            others = {n: f for n, f in wanted.items() if not format and f.suffix.lower() != ".xml"}
            wanted = dict(sorted((ace.final_files(files) | others).items()))
        if format is None:  # a table beside the articles is often only a list of them
            wanted = {n: f for n, f in wanted.items() if not self._lacks_text(n, f)} or wanted
        if not wanted:
            none = f"{folder}: holds no {format or 'readable'} files"
            raise CrosseventError(next(iter(self.faults.values()), none))
        if rest := [name for name in files if name not in wanted]:
            files_left = f"{len(rest)} other files, such as" if rest[1:] else "1 other file,"
            logger.warning("%s: passed over %s %s", folder, files_left, rest[0])
        return wanted

    def _is_wanted(self, file: Path) -> bool:
        format, found = self.reading.format, format_of(file)
        if is_readme(file) or file.name.startswith("~$"):  # Office's lock file
            return False
        if found in ARTICLES or file.suffix.lower() in _REFUSED_SUFFIXES:
            return found == format if format else not self.reading.is_gold
        if format is None or format in ARTICLES:
            return format is None and found is not None
        if FORMATS[format].takes:
            return has_suffix(file, FORMATS[format].takes)
        # Columns and markup are often saved as .txt, or as .train and the like.
        read = columns.read if format == "vlsp" else FORMATS[format].read
        return found in (None, "text", "csv") or FORMATS[found].read is read

    def _lacks_text(self, name: str, file: Path) -> bool:
        if self.format(file) == "csv":
            # A file that cannot be read is named later, with the others.
            with suppress(CrosseventError, OSError), self._opened(name, file) as source:
                return not tables.has_text_column(source)
        return False


def _gunzipped(stream: io.BufferedReader) -> io.BufferedIOBase:
    if stream.seekable():
        opening = stream.read(2)
        stream.seek(-len(opening), io.SEEK_CUR)
    else:
        opening = stream.peek(2)[:2]
    return gzip.GzipFile(fileobj=stream) if opening == b"\x1f\x8b" else stream


def _with_language(document: Document, reading: Reading) -> Document:
    language, text = document.language or reading.language or None, document.text
    if not language and reading.marks_chinese and is_chinese(text) and not is_japanese(text):
        language = "zh"
    return replace(document, language=language)


def distinct(documents: Iterable[tuple[str, Document]]) -> Iterator[Document]:
    """Takes (file, document) pairs. A repeated id gains the file's name, or else a number."""
    renamed, example = 0, ""
    with _id_table("id PRIMARY KEY, file, uses") as ids:
        for file, document in documents:
            name = document.id
            while True:
                _, first, uses = ids.execute(_COUNT, (name, file)).fetchone()
                if uses == 1:
                    break
                name = f"{name}#{uses}" if first == file else f"{file}#{name}"
            if name != document.id:
                renamed, example = renamed + 1, example or f'"{document.id}" is now "{name}"'
                document = replace(document, id=name)
            yield document
    if renamed:
        logger.warning("documents that repeated an id: %d; %s", renamed, example)


def merged(inputs: Sequence[Input], skip: Skip | None = None) -> Iterator[Document]:
    """Every input's documents, in order. An id that two inputs share gains its input's path."""
    return distinct(inputs[0].by_file(skip) if len(inputs) == 1 else _by_input(inputs, skip))


def _by_input(inputs: Sequence[Input], skip: Skip | None) -> Iterator[tuple[str, Document]]:
    with _id_table("id TEXT, input INT, PRIMARY KEY (id, input)") as ids:
        for number, each in enumerate(inputs):
            ids.executemany(_REMEMBER, ((name, number) for name in _ids_in_advance(each, skip)))
        for number, each in enumerate(inputs):
            for file, document in each.by_file(skip):
                ids.execute(_REMEMBER, (document.id, number))
                if ids.execute(_IS_SHARED, (document.id, number)).fetchone():
                    document = replace(document, id=f"{each.path}#{document.id}")
                yield file, document


@contextmanager
def _id_table(columns: str) -> Iterator[sqlite3.Connection]:
    """SQLite keeps a nameless database in a temporary file, so millions of ids take no memory."""
    with closing(sqlite3.connect("", check_same_thread=False)) as ids:
        ids.execute(f"CREATE TABLE ids ({columns}) WITHOUT ROWID")
        yield ids


def count_documents(inputs: Sequence[Input]) -> int | None:
    """How many documents there are, if that is known without reading them."""
    return sum(len(each.files) for each in inputs) if all(map(_is_raw_text, inputs)) else None


def _is_raw_text(each: Input) -> bool:
    return all(each.format(file) in _RAW_TEXT for file in each.files.values())


def _ids_in_advance(each: Input, skip: Skip | None) -> Iterator[str]:
    if _is_raw_text(each):
        yield from each.files
    elif not each.is_pipe:
        readers = logging.getLogger("crossevent")
        level = readers.level
        readers.setLevel(logging.ERROR)  # they log when the input is read again
        try:
            read = each.by_file(None if skip is None else lambda _name, _fault: None)
            yield from (document.id for _, document in read)
        finally:
            readers.setLevel(level)
