"""A file as a reader receives it."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from crossevent.decoding import decode
from crossevent.errors import CrosseventError

BLOCK_BYTES = 2**20

# Is given a malformed document's id, if it has one, and its fault. The reading then goes on.
Skip = Callable[[str | None, CrosseventError], None]


@contextmanager
def skipping(skip: Skip | None, name: object) -> Iterator[None]:
    """Around the reading of one document. Without `skip`, a fault ends the reading."""
    try:
        yield
    except CrosseventError as error:
        if skip is None:
            raise
        skip(str(name) if isinstance(name, str | int) else None, error)


def next_block(stream: io.BufferedIOBase) -> bytes:
    """Whole lines, and from a pipe only those that have arrived."""
    block = stream.read1(BLOCK_BYTES)
    return block if block.endswith(b"\n") or not block else block + stream.readline()


@dataclass(frozen=True)
class Source:
    path: str  # as the user gave it, for messages
    name: str  # within its corpus, for document ids
    start: bytes  # the whole file, unless there is a `rest`
    encoding: str | None = None
    language: str | None = None
    tag_column: int | None = None
    text_column: str | None = None
    id_column: str | None = None
    rest: io.BufferedIOBase | None = None  # can be read only once
    skip: Skip | None = None
    list_misplaced: bool = False  # see `misplaced`

    @cached_property
    def data(self) -> bytes:
        return self.start + (self.rest.read() if self.rest else b"")

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.path, self.encoding)

    def lines(self) -> list[tuple[int, str]]:
        """Numbered lines. Unlike `splitlines`, U+2028 and its kind stay inside a line."""
        lines = self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        return list(enumerate(lines, start=1))

    def streamed_lines(self) -> Iterator[str]:
        """Lines with their ends, holding one block of the file at a time."""
        block = self.start
        while block:
            if self.rest and b"\0" in block:  # in UTF-16, a line feed's byte may be half a letter
                block += self.rest.read()
            yield from io.StringIO(decode(block, self.path, self.encoding), newline="")
            block = next_block(self.rest) if self.rest else b""

    def fault(self, line: int | None, message: str) -> CrosseventError:
        return CrosseventError(f"{self.path}:{line}: {message}")
