"""Reading fastText's two kinds of file, an entry at a time, since they can hold gigabytes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from crossevent.errors import CrosseventError, first_line

Entry = tuple[str, NDArray[np.float32]]


def read_bin(path: Path) -> Iterator[Entry]:
    import fasttext  # the only part of a plain install that would need a compiler

    try:
        model = fasttext.load_model(str(path))
    except (ValueError, MemoryError) as error:
        raise CrosseventError(f"{path} is no fastText model: {first_line(error)}") from error
    return ((word, model[word]) for word in model.get_words(on_unicode_error="replace"))


def read_vec(path: Path, encoding: str | None = None) -> Iterator[Entry]:
    """A word and its numbers a line, with or without the header of count and size."""
    promised, size, count = None, 0, 0
    for number, line in _lines(path, encoding):
        if not size:
            cells = line.split()
            if len(cells) == 2 and all(cell.isdecimal() for cell in cells):
                promised, size = map(int, cells)
                continue
            size = len(cells) - 1
        # From the right, since a word may have spaces in it, or be one.
        cells = line.rsplit(None, size)
        try:
            vector = np.array(cells[-size:], np.float32)
        except ValueError:
            vector = np.array([], np.float32)
        if not size or len(vector) != size or not np.isfinite(vector).all():
            raise CrosseventError(f"{path}:{number}: not a word and {size or 'its'} numbers")
        count += 1
        yield "".join(cells[:-size]), vector
    if promised not in (None, count):
        raise CrosseventError(
            f"{path}: its first line promises {promised} vectors, and it has {count}; "
            "fetch it again, or correct that line"
        )


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding=encoding or "utf-8") as lines:
            for number, line in enumerate(lines, start=1):
                if text := line.removeprefix("\ufeff").rstrip():
                    yield number, text
    except (UnicodeError, LookupError) as error:
        raise CrosseventError(
            f"{path}: not text in {encoding or 'UTF-8'}; set vectors.encoding in params.yaml"
        ) from error
