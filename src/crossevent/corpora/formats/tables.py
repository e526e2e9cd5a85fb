"""Tables of articles, as CSV, TSV or Excel: a header, then an article a row."""

import csv
import datetime
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, extra
from crossevent.corpora.formats.faults import skipping
from crossevent.corpora.formats.source import MOST_LINE_BYTES, Source
from crossevent.corpora.formats.unknown_labels import refuse_unread
from crossevent.corpora.formats.validation import whole_as_int

HEADER_LINES = 30  # the header is among a file's first lines
_DELIMITERS = "\t;|,"  # commas come last, since a column's name may hold one
_NO_DELIMITER = "\x1f"  # in a table of one column, commas are text and need no quotes
_SNIFFER = csv.Sniffer()
_SNIFFER.preferred = list(_DELIMITERS)


class Layout:
    """Which columns hold the text and the id. `place` starts each message."""

    def __init__(self, source: Source, columns: Sequence[str], place: str) -> None:
        def find(wanted: str, option: str) -> str:
            found = _matching(columns, wanted)
            if len(found) != 1:
                fault = f"{len(found)} columns are" if found else "no column is"
                listed = ", ".join(f"{name!r:.40}" for name in columns)
                raise CrosseventError(
                    f'{place}: {fault} called "{wanted}"; choose one of {listed} with {option}'
                )
            return found[0]

        self.source = source
        self.texts = [find(each, "--text-column") for each in _text_columns(source, columns)]
        has_id = source.reading.id_column or _matching(columns, "id")
        self.id = find(source.reading.id_column or "id", "--id-column") if has_id else None

    def document(self, row: Mapping[str, Any], position: int, place: str) -> Document:
        name = None if self.id is None else whole_as_int(row[self.id])
        for key in (key for key in self.texts if not isinstance(row[key], str | None)):
            raise CrosseventError(
                f'{place}: "{key}" holds {row[key]!r:.40}, which is not text; '
                "choose another column with --text-column"
            )
        return Document(
            ("" if name is None else str(name).strip()) or f"{self.source.name}#{position}",
            "\n\n".join(filter(None, (row[key] for key in self.texts))),
            metadata={key: cell for key, cell in row.items() if key not in (*self.texts, self.id)},
        )

    def article(self, row: Mapping[str, Any], position: int, place: str) -> Document:
        """The document of a row whose other cells must hold no labels."""
        document = self.document(row, position, place)
        refuse_unread(self.source, document.metadata, place)
        return document


def names_columns(source: Source) -> bool:
    """Whether the user chose other columns than `text` and `id`."""
    return _text_columns(source, ()) != ["text"] or source.reading.id_column not in (None, "id")


def _text_columns(source: Source, columns: Sequence[str]) -> list[str]:
    """The names that the user gave, split at commas unless one of `columns` has that name."""
    given = source.reading.text_column or "text"
    names = [given] if isinstance(given, str) else given
    return [each for n in names for each in ([n] if _matching(columns, n) else n.split(","))]


def _has_text(source: Source, columns: Sequence[str]) -> bool:
    return any(_matching(columns, name) for name in _text_columns(source, columns))


def _matching(columns: Sequence[str], wanted: str) -> list[str]:
    """The columns of that name or, if there are none, of that name in another letter case."""
    alike = [name for name in columns if name.strip().casefold() == wanted.strip().casefold()]
    return [name for name in alike if name == wanted] or alike


def read_csv(source: Source) -> Iterator[Document]:
    csv.field_size_limit(MOST_LINE_BYTES)  # the module's own is 131,072 characters
    lines = source.streamed_lines()
    top = list(islice(lines, HEADER_LINES))
    is_filled = [bool(line.strip(f'{_DELIMITERS}" \r\n')) for line in top]
    if not any(is_filled):
        return
    if (at := _csv_header(source, top)) is None:
        at = _first_row(_cells(line, _delimiter(source, line)) for line in top)
    if any(is_filled[:at]):
        source.warn(f"passed over what stands above the header, line {at + 1}")
    delimiter = _delimiter(source, top[at])
    header = _cells(top[at], delimiter)
    delimiter = delimiter if len(header) > 1 else _NO_DELIMITER
    is_spaced = f"{delimiter} " in top[at]  # typed as `id, text`
    rows = _rows(source, chain(top[at + 1 :], lines), delimiter, is_spaced, at + 2, len(header))
    yield from _documents(source, at + 1, header, rows)


def read_xlsx(source: Source) -> Iterator[Document]:
    """Every sheet that has the text column."""

    def cell(value: object) -> str:
        return value.isoformat() if isinstance(value, datetime.date) else str(whole_as_int(value))

    calamine = extra("python_calamine", "office", source.path)
    with source.binary("an Excel workbook") as stream:
        book = calamine.CalamineWorkbook.from_filelike(stream)
        sheets = {
            name: [[*map(cell, row)] for row in book.get_sheet_by_name(name).to_python(False)]
            for name in book.sheet_names
        }
    sheets = {name: rows for name, rows in sheets.items() if any(map(any, rows))}
    headers: dict[str, int] = {}
    for name, rows in sheets.items():
        for at in range(min(len(rows), HEADER_LINES)):
            if _is_header(source, rows[at], rows[:at]):
                headers.setdefault(name, at)
    headers = headers or {name: _first_row(sheets[name]) for name in islice(sheets, 1)}
    for name, rows in sheets.items():
        if name not in headers:
            source.warn(f'passed over the sheet "{name}", which has no text column')
            continue
        at = headers[name]
        named = replace(source, name=f"{source.name}#{name}") if len(headers) > 1 else source
        yield from _documents(named, at + 1, rows[at], enumerate(rows[at + 1 :], start=at + 2))


def has_text_column(source: Source) -> bool:
    return _csv_header(source, list(islice(source.streamed_lines(), HEADER_LINES))) is not None


def opens_table(source: Source) -> bool:
    """Whether a file that is not named as a table starts with a header."""
    names = re.split(f"[{_DELIMITERS}]", source.head.partition("\n")[0].replace('"', "").strip())
    return len(names) > 1 and _has_text(source, names) and not any(n[:1] == " " for n in names)


def _delimiter(source: Source, line: str) -> str:
    """Sniffed from the header alone, since prose in the rows would mislead the sniffer."""
    around_text = "".join(each for each in _DELIMITERS if _has_text(source, _cells(line, each)))
    try:
        return _SNIFFER.sniff(line[:500].rstrip("\r\n"), around_text or _DELIMITERS).delimiter
    except csv.Error:
        return _NO_DELIMITER


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))


def _csv_header(source: Source, top: list[str]) -> int | None:
    for at, line in enumerate(top):
        delimiter = _delimiter(source, line)
        if _is_header(source, _cells(line, delimiter), (_cells(o, delimiter) for o in top[:at])):
            return at
    return None


def _is_header(source: Source, row: Sequence[str], above: Iterable[Sequence[str]]) -> bool:
    """Only narrower rows, such as a title, may be above it: `text` may also be a cell's value."""
    return _has_text(source, row) and all(_filled(each) < max(_filled(row), 2) for each in above)


def _first_row(rows: Iterable[Sequence[str]]) -> int:
    """The first that is neither empty nor a title: its cells are offered if none is the text."""
    return next((at for at, row in enumerate(rows) if _filled(row) > (len(row) > 1)), 0)


def _documents(
    source: Source, number: int, header: Sequence[str], rows: Iterable[tuple[int, list[str]]]
) -> Iterator[Document]:
    """`number` is the header's line, and each row comes with its own."""
    header = [each.strip() for each in header]
    layout = Layout(source, [each for each in header if each], f"{source.path}:{number}")
    keys = [
        each if each and each not in header[:place] else f"{each} (column {place + 1})".strip()
        for place, each in enumerate(header)
    ]
    position = 0
    for line, cells in rows:
        # Files that were joined end to end repeat their header.
        if not _filled(cells) or [cell.strip('\ufeff" ') for cell in cells] == header:
            continue
        if len(cells) <= min(map(header.index, layout.texts)):
            source.warn("passed over a row that ends before its text", line)
            continue
        position += 1
        padded = zip(header, keys, [*cells, *[""] * len(header)], strict=False)
        row = {key: cell for column, key, cell in padded if column or cell}
        # In a row with too many cells, only the first is sure to stand in its column.
        with skipping(source.skip, cells[0] if layout.id == header[0] else None):
            if _filled(cells[len(header) :]):
                message = f"{len(cells)} cells, where the header has {len(header)}"
                raise source.fault(f"{message}; put quotes around a cell with a separator", line)
            yield layout.article(row, position, f"{source.path}:{line}")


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
            if sum(map(len, taken)) > MOST_LINE_BYTES:
                message = f"a cell has more than {MOST_LINE_BYTES:,} characters; close its quotes"
                raise source.fault(message, number) from error
            if delimiter != "\t":
                message = "a cell's quotes do not pair up; double each quote inside a quoted cell"
                raise source.fault(message, number) from error
            # Many programs write tabs with no quoting at all, so that a quote is only text.
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = taken[0].rstrip("\r\n").split("\t")
        if cells is None:
            return
        yield number, cells
        number += len(taken)


def _are_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """Whether a multi-line row is really several rows, joined by a quote that was never closed."""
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
