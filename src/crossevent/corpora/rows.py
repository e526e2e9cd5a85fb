"""A table's row as a document: one column is its text, one its id, and the rest metadata."""

from collections.abc import Mapping, Sequence
from typing import Any

from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError


def names_columns(source: Source) -> bool:
    """Whether the user chose columns that a file of documents does not have."""
    return source.text_column not in (None, "text") or source.id_column not in (None, "id")


def matching(columns: Sequence[str], wanted: str) -> list[str]:
    """The columns of that name or, if there are none, of that name in another letter case."""
    alike = [name for name in columns if name.strip().casefold() == wanted.strip().casefold()]
    return [name for name in alike if name == wanted] or alike


class Layout:
    """Which columns hold the text and the id. `place` starts each message."""

    def __init__(self, source: Source, columns: Sequence[str], place: str) -> None:
        def find(wanted: str, option: str) -> str:
            found = matching(columns, wanted)
            if len(found) != 1:
                fault = f"{len(found)} columns are" if found else "no column is"
                listed = ", ".join(f"{name!r:.40}" for name in columns)
                raise CrosseventError(
                    f'{place}: {fault} called "{wanted}"; choose one of {listed} with {option}'
                )
            return found[0]

        self.name = source.name
        self.text = find(source.text_column or "text", "--text-column")
        has_id = source.id_column or matching(columns, "id")
        self.id = find(source.id_column or "id", "--id-column") if has_id else None

    def document(self, row: Mapping[str, Any], position: int, place: str) -> Document:
        text, name = row[self.text], None if self.id is None else row[self.id]
        if not isinstance(text, str | None):
            raise CrosseventError(
                f'{place}: "{self.text}" holds {text!r:.40}, which is not text; '
                "choose another column with --text-column"
            )
        if isinstance(name, float) and name.is_integer():  # as pandas has a column with a gap
            name = int(name)
        return Document(
            ("" if name is None else str(name).strip()) or f"{self.name}#{position}",
            text or "",
            metadata={key: cell for key, cell in row.items() if key not in (self.text, self.id)},
        )
