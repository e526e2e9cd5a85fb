"""A file as a reader receives it: its bytes, text or lines, with the options for reading."""

import io
import logging
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from crossevent.core.decoding import decode, encoding_of
from crossevent.core.errors import CrosseventError, first_line
from crossevent.corpora.formats.dates import Dating
from crossevent.corpora.formats.faults import Faults, Skip

logger = logging.getLogger(__name__)

BLOCK_BYTES = 2**20
MOST_FILE_BYTES = 10**9  # of a file that is read whole
MOST_LINE_BYTES = 10**8  # of a line or a cell, in one that is read a part at a time


def next_block(stream: io.BufferedIOBase) -> bytes:
    """The next block of whole lines. From a pipe, only those that have arrived."""
    block = stream.read1(BLOCK_BYTES)
    return block if block.endswith(b"\n") or not block else block + stream.readline(MOST_LINE_BYTES)


@dataclass(frozen=True)
class Reading:
    """The options for reading. `read_documents` explains the first seven."""

    format: str | None = None
    language: str | None = None
    encoding: str | None = None
    tag_column: int | None = None
    text_column: str | Sequence[str] | None = None
    id_column: str | None = None
    skip_bad: bool | None = None  # None if the user has no such option, so no error suggests it
    list_misplaced: bool = False  # for an audit: list bad spans and labels instead of failing
    fallback: str | None = None  # the format where neither the suffix nor the first bytes tell
    reads_labels: bool = True  # false if the caller drops labels, so that bad ones are ignored
    is_gold: bool = False  # a labelled corpus, so pages and office files in it are passed over
    marks_chinese: bool = True  # false where the language is detected later
    dating: Dating | None = None  # how to find each document's date; None leaves it as it is


@dataclass(frozen=True)
class Source:
    path: str  # as the user gave it, for messages
    name: str  # within its corpus, for document ids
    start: bytes  # the whole file, unless there is a `rest`
    reading: Reading = field(default_factory=Reading)
    rest: io.BufferedIOBase | None = None  # can be read only once
    skip: Skip | None = None

    @classmethod
    def of(cls, path: Path, encoding: str | None = None) -> "Source":
        return cls(str(path), path.name, path.read_bytes(), Reading(encoding=encoding))

    def beside(self, path: Path) -> "Source":
        """The other file of a pair."""
        _refuse_huge(str(path), path.stat().st_size)
        return Source.of(path, self.reading.encoding)

    @cached_property
    def data(self) -> bytes:
        return self._with_rest(self.start)

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.path, self.reading.encoding)

    @cached_property
    def head(self) -> str:
        """The first lines, decoded cheaply: only their ASCII is sure to be right."""
        is_wide = self.start.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
        encoding = self.reading.encoding or ("utf_16" if is_wide else "utf_8")
        return self.start[:8192].decode(encoding, errors="replace").removeprefix("\ufeff")

    def lines(self) -> list[tuple[int, str]]:
        """Numbered lines. Unlike `splitlines`, U+2028 and its kind stay inside a line."""
        lines = self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        return list(enumerate(lines, start=1))

    def filled_lines(self) -> list[tuple[int, str]]:
        return [(number, line) for number, line in self.lines() if line.strip()]

    def streamed_lines(self) -> Iterator[str]:
        """Lines with their ends, holding one block of the file at a time."""
        block, encoding, line = self.start, self.reading.encoding, 1
        while block:
            if b"\0" in block:  # in UTF-16, a line feed's byte may be half a letter
                block = self._with_rest(block)
            elif self.rest and len(block) - block.rfind(b"\n") > MOST_LINE_BYTES:
                message = f"a line has more than {MOST_LINE_BYTES:,} bytes; write a document a line"
                raise self.fault(message, line + block.count(b"\n"))
            if not encoding and not block.isascii():  # once, since a short block tells little
                encoding = encoding_of(block, self.path)
            yield from io.StringIO(decode(block, self.path, encoding or "utf_8", line), newline="")
            line += block.count(b"\n")
            block = next_block(self.rest) if self.rest else b""

    @contextmanager
    def binary(self, what: str) -> Iterator[io.BytesIO]:
        """The whole file, for a library to parse as `what`. Its errors become one line."""
        stream = io.BytesIO(self.data)
        try:
            if is_zipfile(stream):
                _refuse_huge(self.path, sum(each.file_size for each in ZipFile(stream).infolist()))
            stream.seek(0)
            yield stream
        except CrosseventError:
            raise
        except Exception as error:  # what a damaged file raises depends on the damage
            cause = f"cannot be read as {what} ({first_line(error)})"
            raise self.fault(f"{cause}; save it anew, with no password") from error

    def fault(self, message: str, line: int | None = None) -> CrosseventError:
        return CrosseventError(self._placed(message, line))

    def warn(self, message: str, line: int | None = None) -> None:
        logger.warning("%s", self._placed(message, line))

    def faults(self, found: Iterable[tuple[int, str]]) -> CrosseventError:
        return Faults([self._placed(message, line) for line, message in sorted(set(found))])

    def _placed(self, message: str, line: int | None) -> str:
        return f"{self.path}: {message}" if line is None else f"{self.path}:{line}: {message}"

    def _with_rest(self, block: bytes) -> bytes:
        if self.rest is None:
            return block
        if Path(self.path).is_file():
            _refuse_huge(self.path, Path(self.path).stat().st_size)
        blocks, size = [block], len(block)
        while more := self.rest.read(BLOCK_BYTES):
            blocks.append(more)
            _refuse_huge(self.path, size := size + len(more))  # a pipe does not tell its size
        return b"".join(blocks)


def _refuse_huge(path: str, size: int) -> None:
    if size > MOST_FILE_BYTES:
        raise CrosseventError(
            f"{path}: more than {MOST_FILE_BYTES:,} bytes are too many to read whole; "
            "split it into a folder of files"
        )
