"""Reading fastText's two kinds of file, an entry at a time, since they can hold gigabytes."""

import gzip
import logging
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from crossevent.core.decoding import check_encoding
from crossevent.core.errors import CrosseventError, first_line

logger = logging.getLogger(__name__)

Entry = tuple[str, NDArray[np.float32]]
WORD_BYTES = 10  # in a .bin, for each word, besides its letters
_UNDECODED = re.compile("[\udc80-\udcff]")  # what errors="surrogateescape" makes of bad bytes
_NUMBERS = re.compile(r"(?:[ \t]+[-+]?[\d.]+(?:[eE][-+]?\d+)?)*$")


def read_bin(path: Path) -> Iterator[Entry]:
    import fasttext  # the only part of a plain install that would need a compiler

    try:
        model = fasttext.load_model(str(path))
    except (ValueError, MemoryError) as error:
        raise CrosseventError(f"{path} is no fastText model: {first_line(error)}") from error
    words, options = model.get_words(on_unicode_error="replace"), model.f.getArgs()
    # fastText does not notice a file that ends early, and leaves the missing rows uninitialised.
    least = 0 if model.is_quantized() else 4 * options.dim * (len(words) + options.bucket)
    if path.stat().st_size < least + sum(len(word) + WORD_BYTES for word in words):
        raise CrosseventError(f"{path} ends before its vectors do; fetch it again")
    return ((word, model[word]) for word in words)


def read_vec(path: Path, encoding: str | None = None) -> Iterator[Entry]:
    """A word and its numbers a line, with or without the header of count and size."""
    promised, size, count, damaged = None, 0, 0, 0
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
        is_whole = size and len(vector) == size and np.isfinite(vector).all()
        # word2vec cuts long words inside a character. Many such words mean a wrong encoding.
        if _UNDECODED.search(line):
            damaged, count = damaged + 1, count + 1
            if not is_whole or damaged > 1 + count // 20:
                raise _not_text(f"{path}:{number}", encoding)
            message = "%s:%d: passed over a word that is not text in %s; check vectors.encoding"
            logger.warning(message, path, number, encoding or "UTF-8")
            continue
        if not is_whole:
            raise CrosseventError(f"{path}:{number}: not a word and {size or 'its'} numbers")
        word = "".join(cells[:-size])
        if word[-1:].isdigit() and word[1:] and _NUMBERS.fullmatch(word[1:]):
            raise CrosseventError(f"{path}:{number}: more than {size} numbers")
        count += 1
        yield word, vector
    if promised not in (None, count):
        raise CrosseventError(
            f"{path}: its first line promises {promised} vectors, and it has {count}; "
            "fetch it again, or correct that line"
        )


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    check_encoding(encoding)
    try:
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(path, "rt", encoding=encoding or "utf-8", errors="surrogateescape") as lines:
            for number, line in enumerate(lines, start=1):
                if text := line.removeprefix("\ufeff").rstrip():
                    yield number, text
    except UnicodeError as error:
        raise _not_text(str(path), encoding) from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise CrosseventError(f"{path} is corrupt ({error}); fetch it again") from error


def _not_text(place: str, encoding: str | None) -> CrosseventError:
    return CrosseventError(
        f"{place}: not text in {encoding or 'UTF-8'}; it is damaged, or set vectors.encoding"
    )
