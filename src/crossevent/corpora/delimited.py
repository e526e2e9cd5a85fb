"""CSV and its kin: a header, then an article a row."""

import csv
import logging
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from crossevent.corpora.malformed import skipping
from crossevent.corpora.rows import Layout, matching
from crossevent.corpora.source import MOST_LINE_BYTES, Source
from crossevent.document import Document

logger = logging.getLogger(__name__)

HEADER_LINES = 30  # the header is among a file's first lines
_DELIMITERS = "\t;,|"
_NO_DELIMITER = "\x1f"  # in a table of one column, commas are text and need no quotes


def read(source: Source) -> Iterator[Document]:
    csv.field_size_limit(MOST_LINE_BYTES)  # the module's own is 131,072 characters
    lines = source.streamed_lines()
    top = list(islice(lines, HEADER_LINES))
    if (found := _header(source, top)) is None:
        return
    number, delimiter, header = found
    layout = Layout(source, [name for name in header if name], f"{source.path}:{number}")
    if any(line.strip(f'{_DELIMITERS}" \r\n') for line in top[: number - 1]):
        logger.warning("%s: passed over what stands above the header, line %d", source.path, number)
    keys = [
        name if name and name not in header[:place] else f"{name} (column {place + 1})".strip()
        for place, name in enumerate(header)
    ]
    delimiter = delimiter if len(header) > 1 else _NO_DELIMITER
    is_spaced = f"{delimiter} " in top[number - 1]  # typed as `id, text`
    position = 0
    for line, cells in _rows(source, chain(top[number:], lines), delimiter, is_spaced, number + 1):
        if not _filled(cells):
            continue
        if len(cells) <= header.index(layout.text):
            logger.warning("%s:%d: passed over a row that ends before its text", source.path, line)
            continue
        position += 1
        padded = zip(header, keys, [*cells, *[""] * len(header)], strict=False)
        row = {key: cell for name, key, cell in padded if name or cell}
        # In a row with too many cells, only the first is sure to stand in its column.
        with skipping(source.skip, cells[0] if layout.id == header[0] else None):
            if _filled(cells[len(header) :]):
                message = f"{len(cells)} cells, where the header has {len(header)}"
                raise source.fault(line, f"{message}; put quotes around a cell with {delimiter!r}")
            yield layout.document(row, position, f"{source.path}:{line}")


def has_text_column(source: Source) -> bool:
    found = _header(source, list(islice(source.streamed_lines(), HEADER_LINES)))
    return found is not None and bool(matching(found[2], source.text_column or "text"))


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
                has_text = bool(matching(names, source.text_column or "text"))
                is_title = not has_text and _filled(names) == 1 and len(names) > 1
                rank = (not has_text, is_title, number, -len(names))
                candidates.append((rank, (number, delimiter, names)))
                widest = _filled(names)
    return min(candidates)[1] if candidates else None


def _rows(
    source: Source, lines: Iterator[str], delimiter: str, is_spaced: bool, number: int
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


def _filled(cells: Iterable[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
