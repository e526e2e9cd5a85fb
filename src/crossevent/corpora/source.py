"""A file as a reader receives it."""

from dataclasses import dataclass
from functools import cached_property

from crossevent.errors import CrosseventError
from crossevent.files import decode


@dataclass(frozen=True)
class Source:
    path: str  # as the user gave it, for messages
    name: str  # within its corpus, for document ids
    data: bytes
    encoding: str | None = None
    language: str | None = None
    tag_column: int | None = None

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.path, self.encoding)

    def lines(self) -> list[tuple[int, str]]:
        """Numbered lines. Unlike `splitlines`, U+2028 and its kind stay inside a line."""
        lines = self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        return list(enumerate(lines, start=1))

    def fault(self, line: int | None, message: str) -> CrosseventError:
        return CrosseventError(f"{self.path}:{line}: {message}")
