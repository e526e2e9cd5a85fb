"""Which files a path stands for, and reading them one at a time."""

import io
import logging
import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from crossevent.corpora import ace, brat, columns, conll2012, delimited
from crossevent.corpora.folders import files_in, is_readme, portable_name
from crossevent.corpora.malformed import Skip, Tally, skipping
from crossevent.corpora.realign import JOINED, MOVED
from crossevent.corpora.registry import FORMATS, format_of
from crossevent.corpora.source import Source, next_block
from crossevent.decoding import check_encoding
from crossevent.document import Document
from crossevent.errors import CrosseventError
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

STDIO = "-"
UNFINISHED = ".unfinished"  # marks a folder of shards that lacks some
_A_DOCUMENT_A_FILE = ("ace", "brat", "casie", "cec", "ecbplus", "text")
_REPAIRS = {
    JOINED: "%s: spans in pieces, joined with what lies between: %d",
    MOVED: "%s: spans moved onto the words that they quote: %d",
}


@dataclass(frozen=True)
class Reading:
    """How to read, where a file does not say. See `read_documents`."""

    format: str | None = None
    language: str | None = None
    encoding: str | None = None
    tag_column: int | None = None
    text_column: str | None = None
    id_column: str | None = None
    skip_bad: bool | None = None  # None where the user has no such setting to be offered
    list_misplaced: bool = False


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
        alone = {portable_name(Path(place.name)): place}
        self.files = self._in_folder(place) if place.is_dir() else alone

    def __iter__(self) -> Iterator[Document]:
        return (document for _, document in self.checked())

    def checked(self) -> Iterator[tuple[str, Document]]:
        """Like `by_file`, but it reads to the end before it fails, and so names every fault."""
        tally, repairs = Tally(self.path, self.reading.skip_bad), Counter[str]()
        for name, file in self.files.items():
            with tally.file():
                for document in self._read(name, file, tally.add_document, repairs):
                    tally.sound += 1
                    if self.reading.skip_bad or not tally.bad:
                        yield name, document
        self._note(repairs)
        tally.report()

    def by_file(self, skip: Skip | None = None) -> Iterator[tuple[str, Document]]:
        """Each document, with its file's path within the folder. `skip` is for single documents."""
        repairs = Counter[str]()
        for name, file in self.files.items():
            with skipping(skip if self.format(file) in _A_DOCUMENT_A_FILE else None, name):
                for document in self._read(name, file, skip, repairs):
                    yield name, document
        self._note(repairs)

    def format(self, file: Path) -> str | None:
        """What the options or the suffix say, without a look inside."""
        if self.reading.format:
            return self.reading.format
        if self.reading.text_column and file.suffix.lower() == ".tsv":
            return "csv"
        return "jsonl" if str(file) == STDIO else format_of(file)

    def _read(
        self, name: str, file: Path, skip: Skip | None, repairs: Counter[str]
    ) -> Iterator[Document]:
        with self._opened(name, file, skip) as source:
            format = self.format(file)
            if self.reading.format is None and conll2012.OPENING.match(source.start):
                format = "conll2012"  # it shares .conll with tagged columns
            if format is None:
                raise CrosseventError(
                    f"{file}: its suffix names no format; choose from {', '.join(FORMATS)} "
                    "with --from (format in params.yaml)"
                )
            for document in FORMATS[format].read(source):
                if format in ("ace", "brat", "casie"):
                    repairs.update({key: document.metadata.get(key, 0) for key in _REPAIRS})
                yield _with_language(document, self.reading.language)

    def _note(self, repairs: Counter[str]) -> None:
        for key, count in (+repairs).items():
            logger.warning(_REPAIRS[key], self.path, count)

    @contextmanager
    def _opened(self, name: str, file: Path, skip: Skip | None = None) -> Iterator[Source]:
        how = self.reading
        chosen = (how.encoding, how.language, how.tag_column, how.text_column, how.id_column)
        with nullcontext(sys.stdin.buffer) if str(file) == STDIO else file.open("rb") as opened:
            stream = cast(io.BufferedIOBase, opened)
            source = Source(str(file), name, next_block(stream), *chosen, rest=stream, skip=skip)
            yield replace(source, list_misplaced=how.list_misplaced)

    def _in_folder(self, folder: Path) -> dict[str, Path]:
        format = self.reading.format
        if (folder / UNFINISHED).exists():
            logger.warning("%s: some shards are missing; run its `extract` again to finish", folder)
        files = files_in(folder)
        texts = brat.texts_of(files) if format in (None, "brat") else ()
        files = {name: file for name, file in sorted(files.items()) if file not in texts}
        wanted = {name: file for name, file in files.items() if self._is_wanted(file)}
        if format == "ace" or (format is None and ace.final_files(files)):  # other XML is beside it
            others = {n: f for n, f in wanted.items() if not format and f.suffix.lower() != ".xml"}
            wanted = dict(sorted((ace.final_files(files) | others).items()))
        if format is None:  # a table beside the articles is often only a list of them
            wanted = {n: f for n, f in wanted.items() if not self._lacks_text(n, f)} or wanted
        if not wanted:
            raise CrosseventError(f"{folder}: holds no {format or 'readable'} files")
        if rest := [name for name in files if name not in wanted]:
            files_left = f"{len(rest)} other files, such as" if rest[1:] else "1 other file,"
            logger.warning("%s: passed over %s %s", folder, files_left, rest[0])
        return wanted

    def _is_wanted(self, file: Path) -> bool:
        format, found = self.reading.format, format_of(file)
        if is_readme(file):
            return False
        if format is None:
            return found is not None
        if takes := FORMATS[format].takes:
            return takes(file)
        # Columns and markup are often saved as .txt, or as .train and the like.
        read = columns.read if format == "vlsp" else FORMATS[format].read
        return found in (None, "text", "csv") or FORMATS[found].read is read

    def _lacks_text(self, name: str, file: Path) -> bool:
        if self.format(file) == "csv":
            # A file that cannot be read is named later, with the others.
            with suppress(CrosseventError, OSError), self._opened(name, file) as source:
                return not delimited.has_text_column(source)
        return False


def _with_language(document: Document, language: str | None) -> Document:
    if document.language:
        return document
    return replace(document, language=language or ("zh" if is_chinese(document.text) else None))
