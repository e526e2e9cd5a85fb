"""Tables of articles, as CSV, TSV or Excel: a header, then an article a row."""

import csv
import logging
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.source import MOST_LINE_BYTES, Source
from crossevent.corpora.formats.validation import unread_labels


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


logger = logging.getLogger(__name__)

HEADER_LINES = 30  # the header is among a file's first lines
_DELIMITERS = "\t;,|"
_NO_DELIMITER = "\x1f"  # in a table of one column, commas are text and need no quotes


def read_csv(source: Source) -> Iterator[Document]:
    csv.field_size_limit(MOST_LINE_BYTES)  # the module's own is 131,072 characters
    lines = source.streamed_lines()
    top = list(islice(lines, HEADER_LINES))
    if (found := _header(source, top)) is None:
        return
    number, delimiter, header = found
    if any(line.strip(f'{_DELIMITERS}" \r\n') for line in top[: number - 1]):
        logger.warning("%s: passed over what stands above the header, line %d", source.path, number)
    delimiter = delimiter if len(header) > 1 else _NO_DELIMITER
    is_spaced = f"{delimiter} " in top[number - 1]  # typed as `id, text`
    rows = _rows(source, chain(top[number:], lines), delimiter, is_spaced, number + 1, len(header))
    yield from documents_in(source, number, header, rows)


def documents_in(
    source: Source,
    number: int,
    header: Sequence[str],
    rows: Iterable[tuple[int, list[str]]],
    name: str | None = None,
) -> Iterator[Document]:
    """`number` is the header's line, and each row has its own. `name` starts the default ids."""
    header = [each.strip() for each in header]
    named = replace(source, name=name or source.name)
    layout = Layout(named, [each for each in header if each], f"{source.path}:{number}")
    keys = [
        each if each and each not in header[:place] else f"{each} (column {place + 1})".strip()
        for place, each in enumerate(header)
    ]
    position = 0
    for line, cells in rows:
        place = f"{source.path}:{line}"
        # Files that were joined end to end repeat their header.
        if not _filled(cells) or [cell.strip('\ufeff" ') for cell in cells] == header:
            continue
        if len(cells) <= min(map(header.index, layout.texts)):
            logger.warning("%s: passed over a row that ends before its text", place)
            continue
        position += 1
        padded = zip(header, keys, [*cells, *[""] * len(header)], strict=False)
        row = {key: cell for column, key, cell in padded if column or cell}
        # In a row with too many cells, only the first is sure to stand in its column.
        with skipping(source.skip, cells[0] if layout.id == header[0] else None):
            if _filled(cells[len(header) :]):
                message = f"{len(cells)} cells, where the header has {len(header)}"
                raise source.fault(line, f"{message}; put quotes around a cell with a separator")
            document = layout.document(row, position, place)
            yield refuse_unread(source, document, document.metadata, place)


def has_text_column(source: Source) -> bool:
    found = _header(source, list(islice(source.streamed_lines(), HEADER_LINES)))
    return found is not None and has_text(source, found[2])


def opens_table(source: Source) -> bool:
    """Whether what passes for raw text starts with a header."""
    names = re.split(f"[{_DELIMITERS}]", source.head.partition("\n")[0].replace('"', "").strip())
    return len(names) > 1 and has_text(source, names) and not any(n[:1] == " " for n in names)


def _header(source: Source, top: list[str]) -> tuple[int, str, list[str]] | None:
    """The line, delimiter and names of the row that has the text column, or else of the first.

    Only narrower rows, such as a title, may stand above it: `text` may also be a cell's value.
    """
    candidates = []
    for delimiter in _DELIMITERS:
        widest = 0
        for number, line in enumerate(top, start=1):
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            names = [cell.strip() for cell in cells]
            is_blank = not line.strip(f'{_DELIMITERS}" \r\n')
            if not is_blank and (_filled(names) > widest or widest == 1):
                is_header = has_text(source, names)
                is_title = not is_header and _filled(names) == 1 and len(names) > 1
                rank = (not is_header, is_title, number, -len(names))
                candidates.append((rank, (number, delimiter, names)))
                widest = _filled(names)
    return min(candidates)[1] if candidates else None


def _rows(
    source: Source, lines: Iterator[str], delimiter: str, is_spaced: bool, number: int, width: int
) -> Iterator[tuple[int, list[str]]]:
    """Each row with the number of its first line."""
    taken: list[str] = []
    returned: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(lines, ""):
            taken.append(line)
            yield line

    while True:
        taken.clear()
        try:
            rows = csv.reader(feed(), delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
            cells = next(rows, None)
            if _are_rows(taken, delimiter, width):
                raise csv.Error("a quote that was never closed has met another")
        except csv.Error as error:
            if "field limit" in str(error):
                message = f"a cell has more than {MOST_LINE_BYTES:,} characters; close its quotes"
                raise source.fault(number, message) from error
            if delimiter != "\t":
                message = "a cell's quotes do not pair up; double each quote inside a quoted cell"
                raise source.fault(number, message) from error
            # Many programs write tabs with no quoting at all, so that a quote is only text.
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = taken[0].rstrip("\r\n").split("\t")
        if cells is None:
            return
        yield number, cells
        number += len(taken)


def _are_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """Whether the lines of one row are each a row, and no prose that has commas or tabs."""
    rows = [line.rstrip("\r\n").split(delimiter) for line in lines if line.strip()]
    if len(rows) < 2 or width < 2 or any(len(row) < width or not row[0].strip() for row in rows):
        return False
    if any(row[1][:1] == " " or re.match(r"\d+,\d{3}\b", delimiter.join(row)) for row in rows[1:]):
        return False
    shape, *others = (re.sub(r"\d+", "0", row[0]) for row in rows)
    if re.fullmatch(r'[^\s"]*0[^\s"]*', shape):  # ids
        return set(others) == {shape}
    has_prose_commas = delimiter != "\t" and not all(line.isascii() for line in lines)
    return not has_prose_commas and all(len(row) == width for row in rows)


def _filled(cells: Iterable[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
