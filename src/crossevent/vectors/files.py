"""Reading fastText's two kinds of file, an entry at a time, since they can hold gigabytes."""

import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from crossevent.errors import CrosseventError, first_line

Entry = tuple[str, NDArray[np.float32]]
WORD_BYTES = 10  # that a .bin spends on a word besides its letters
_NUMBERS = re.compile(r"(?:[ \t]+[-+]?[\d.]+(?:[eE][-+]?\d+)?)*$")


def read_bin(path: Path) -> Iterator[Entry]:
    import fasttext  # the only part of a plain install that would need a compiler

    try:
        model = fasttext.load_model(str(path))
    except (ValueError, MemoryError) as error:
        raise CrosseventError(f"{path} is no fastText model: {first_line(error)}") from error
    words, options = model.get_words(on_unicode_error="replace"), model.f.getArgs()
    # fastText does not notice a file that ends early, and leaves the missing rows as raw memory.
    least = 0 if model.is_quantized() else 4 * options.dim * (len(words) + options.bucket)
    if path.stat().st_size < least + sum(len(word) + WORD_BYTES for word in words):
        raise CrosseventError(f"{path} ends before its vectors do; fetch it again")
    return ((word, model[word]) for word in words)


def read_vec(path: Path, encoding: str | None = None) -> Iterator[Entry]:
    """A word and its numbers a line, with or without the header of count and size."""
    promised, size, count = None, 0, 0
    for number, line in _lines(path, encoding):
        if not size:
            if re.fullmatch(r"\s*\d+\s+\d+", line, re.ASCII):
                promised, size = map(int, line.split())
                continue
            size = len(_NUMBERS.findall(line)[0].split())
        # From the right, since a word may have spaces in it, or be one.
        cells = line.rsplit(None, size)
        try:
            vector = np.array(cells[-size:], np.float32)
        except ValueError:
            vector = np.array([], np.float32)
        if not size or len(vector) != size or not np.isfinite(vector).all():
            raise CrosseventError(f"{path}:{number}: not a word and {size or 'its'} numbers")
        word = "".join(cells[:-size])
        if (
            word[-1:].isdigit() and word[1:] and _NUMBERS.fullmatch(word[1:])
        ):  # a character, and a number too many
            raise CrosseventError(f"{path}:{number}: more than {size} numbers")
        count += 1
        yield word, vector
    if promised not in (None, count):
        raise CrosseventError(
            f"{path}: its first line promises {promised} vectors, and it has {count}; "
            "fetch it again, or correct that line"
        )


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    try:
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(path, "rt", encoding=encoding or "utf-8") as lines:
            for number, line in enumerate(lines, start=1):
                if text := line.removeprefix("\ufeff").rstrip():
                    yield number, text
    except (UnicodeError, LookupError) as error:
        raise CrosseventError(
            f"{path}: not text in {encoding or 'UTF-8'}; it is damaged, or set vectors.encoding"
        ) from error
    except (EOFError, zlib.error) as error:
        raise CrosseventError(f"{path} is corrupt ({error}); fetch it again") from error
