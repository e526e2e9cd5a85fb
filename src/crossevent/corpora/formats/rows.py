"""A table's row as a document: some columns are its text, one its id, and the rest metadata."""

from collections.abc import Mapping, Sequence
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.unread import unread_labels


def names_columns(source: Source) -> bool:
    """Whether the user chose columns that a file of documents does not have."""
    return text_columns(source, ()) != ["text"] or source.id_column not in (None, "id")


def text_columns(source: Source, columns: Sequence[str]) -> list[str]:
    """Commas part several names, unless one of the `columns` is called that."""
    given = source.text_column or "text"
    names = [given] if isinstance(given, str) else given
    return [each for n in names for each in ([n] if matching(columns, n) else n.split(","))]


def has_text(source: Source, columns: Sequence[str]) -> bool:
    return any(matching(columns, name) for name in text_columns(source, columns))


def refuse_unread(
    source: Source, document: Document, fields: Mapping[str, Any], place: str
) -> Document:
    """An audit lists them instead."""
    if source.reads_labels and not source.list_misplaced and (keys := unread_labels(fields)):
        raise CrosseventError(
            f'{place}: "{keys[0]}" holds labels in a form that is not understood; write them in a '
            'form that is (docs/formats.md), or delete them, or move them under "metadata"'
        )
    return document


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
        self.texts = [find(each, "--text-column") for each in text_columns(source, columns)]
        has_id = source.id_column or matching(columns, "id")
        self.id = find(source.id_column or "id", "--id-column") if has_id else None

    def document(self, row: Mapping[str, Any], position: int, place: str) -> Document:
        name = None if self.id is None else row[self.id]
        for key in (key for key in self.texts if not isinstance(row[key], str | None)):
            raise CrosseventError(
                f'{place}: "{key}" holds {row[key]!r:.40}, which is not text; '
                "choose another column with --text-column"
            )
        if isinstance(name, float) and name.is_integer():  # as pandas has a column with a gap
            name = int(name)
        return Document(
            ("" if name is None else str(name).strip()) or f"{self.name}#{position}",
            "\n\n".join(filter(None, (row[key] for key in self.texts))),
            metadata={key: cell for key, cell in row.items() if key not in (*self.texts, self.id)},
        )
