"""Which files a path stands for, and reading them one at a time."""

import codecs
import io
import logging
import os
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from crossevent.corpora import ace, brat, columns, conll2012, delimited
from crossevent.corpora.realign import JOINED, MOVED
from crossevent.corpora.registry import FORMATS, format_of
from crossevent.corpora.source import Skip, Source, next_block, skipping
from crossevent.document import Document
from crossevent.errors import CrosseventError
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

STDIO = "-"
UNFINISHED = ".unfinished"  # marks a folder of shards that lacks some
_A_DOCUMENT_A_FILE = ("ace", "brat", "casie", "cec", "ecbplus", "text")
_REPAIRS = {
    JOINED: "%s: joined the pieces of %d spans, with what lies between",
    MOVED: "%s: moved %d spans onto the words that they quote",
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
    list_misplaced: bool = False


class Input:
    """A file, a folder or standard input. Its files are found at once, and read on demand."""

    def __init__(self, path: str | os.PathLike[str], reading: Reading) -> None:
        if reading.format is not None and reading.format not in FORMATS:
            choices = ", ".join(FORMATS)
            raise CrosseventError(f'"{reading.format}" is not a format; choose from {choices}')
        try:
            codec = reading.encoding and codecs.lookup(reading.encoding).name.removesuffix("-sig")
        except LookupError as error:
            raise CrosseventError(f'"{reading.encoding}" is not an encoding') from error
        self.path, self.reading = os.fspath(path), replace(reading, encoding=codec)
        place = Path(path)
        if self.path != STDIO and not place.exists():
            raise CrosseventError(f"{place}: no such file or folder")
        self.is_pipe = self.path == STDIO or not (place.is_dir() or place.is_file())
        self.files = self._in_folder(place) if place.is_dir() else {_name(Path(place.name)): place}

    def __iter__(self) -> Iterator[Document]:
        return (document for _, document in self.by_file())

    def by_file(self, skip: Skip | None = None) -> Iterator[tuple[str, Document]]:
        """Each document, with its file's path within the folder."""
        repairs: Counter[str] = Counter()
        for name, file in self.files.items():
            with self._opened(name, file, skip) as source:
                format = self.format(file)
                if self.reading.format is None and conll2012.OPENING.match(source.start):
                    format = "conll2012"  # it shares .conll with tagged columns
                if format is None:
                    raise CrosseventError(
                        f"{file}: its suffix names no format; choose from {', '.join(FORMATS)} "
                        "with --from (format in params.yaml)"
                    )
                with skipping(skip if format in _A_DOCUMENT_A_FILE else None, name):
                    for document in FORMATS[format].read(source):
                        if format in ("ace", "brat", "casie"):
                            repairs.update({key: document.metadata.get(key, 0) for key in _REPAIRS})
                        yield name, _with_language(document, self.reading.language)
        for key, count in (+repairs).items():
            logger.warning(_REPAIRS[key], self.path, count)

    def format(self, file: Path) -> str | None:
        """What the options or the suffix say, without a look inside."""
        if self.reading.format:
            return self.reading.format
        if self.reading.text_column and file.suffix.lower() == ".tsv":
            return "csv"
        return "jsonl" if str(file) == STDIO else format_of(file)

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
        files = {
            _name(file.relative_to(folder)): file
            for file in folder.rglob("*")
            if file.is_file() and not any(part[0] == "." for part in file.relative_to(folder).parts)
        }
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
            logger.warning("%s: passed over %d other files, such as %s", folder, len(rest), rest[0])
        return wanted

    def _is_wanted(self, file: Path) -> bool:
        format, found = self.reading.format, format_of(file)
        if file.stem.lower() in ("readme", "license", "licence"):
            return False
        if format is None:
            return found is not None
        if takes := FORMATS[format].takes:
            return takes(file)
        # Columns and markup are often saved as .txt, or as .train and the like.
        read = columns.read if format == "vlsp" else FORMATS[format].read
        return found in (None, "text", "csv") or FORMATS[found].read is read

    def _lacks_text(self, name: str, file: Path) -> bool:
        if self.format(file) != "csv":
            return False
        with self._opened(name, file) as source:
            return not delimited.has_text_column(source)


def _name(path: Path) -> str:
    # Names become ids and decide splits, so they must not depend on the operating system.
    return unicodedata.normalize(
        "NFC", os.fsencode(path.as_posix()).decode(errors="backslashreplace")
    )


def _with_language(document: Document, language: str | None) -> Document:
    if document.language:
        return document
    return replace(document, language=language or ("zh" if is_chinese(document.text) else None))
