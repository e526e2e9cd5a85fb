"""Vectors for the units of Chinese text, from raw text or from a user's own file."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import regex
from pydantic import field_validator

from crossevent.corpora.formats import FORMATS, format_of, read_documents
from crossevent.errors import CrosseventError
from crossevent.text.normalise import is_chinese, normalise
from crossevent.text.units import UNIT, key
from crossevent.vectors.files import Entry, read_bin, read_vec
from crossevent.vectors.table import Vectors
from crossevent.vectors.training import FastTextSettings, train_fasttext

logger = logging.getLogger(__name__)

MOST_WORDS = 2000  # numbers and Latin words, which would otherwise far outnumber the characters
_VECTOR_END = regex.compile(r"(?r)(\s-?\d\.\d+(e-\d+)?){2}\s*$")
_WIKIPEDIA_TAG = regex.compile(r"</?doc\b.*>")


class VectorSettings(FastTextSettings):
    path: str
    format: str | None
    encoding: str | None

    @field_validator("format")
    @classmethod
    def _is_a_format(cls, name: str | None) -> str | None:
        if name not in (None, "bin", "vec", *FORMATS):
            raise ValueError(f'"{name}" is not one of bin, vec, {", ".join(FORMATS)}')
        return name


def own_vectors(settings: VectorSettings) -> Vectors:
    """Those in the file at `path` or, if it is text, those that fastText learns from it."""
    path = Path(settings.path)
    kind = settings.format or path.name.lower().removesuffix(".gz").rpartition(".")[2]
    if kind == "bin" and path.suffix.lower() == ".gz":
        raise CrosseventError(f"{path} is packed; unpack it, and name the .bin")
    if kind == "bin":
        return _units_among(read_bin(path), settings.path)
    if kind == "vec":
        return _units_among(read_vec(path, settings.encoding), settings.path)
    if not (settings.format or path.is_dir() or format_of(path)):
        raise CrosseventError(
            f"{path}: its suffix names no format; set vectors.format to vec, bin or text"
        )
    documents = read_documents(path, settings.format, encoding=settings.encoding)
    lines = [line for document in documents for line in document.text.splitlines() if line.strip()]
    if 2 * sum(bool(_VECTOR_END.search(line)) for line in lines) > len(lines):
        raise CrosseventError(f"{path} holds vectors, not text; set vectors.format to vec")
    return _units_among(train_fasttext(_units(lines), settings), settings.path)


def wikipedia_vectors(folder: Path, settings: FastTextSettings) -> Vectors:
    """From a folder of WikiExtractor's output."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    lines = (
        line
        for file in files
        for line in file.read_text(encoding="utf-8").splitlines()
        if not _WIKIPEDIA_TAG.fullmatch(line)
    )
    return _units_among(train_fasttext(_units(lines), settings), str(folder))


class _Folding(dict[int, str]):
    """The normalised view by single characters: many times faster, where no offsets are needed."""

    def __missing__(self, code: int) -> str:
        self[code] = " " if chr(code).isspace() else normalise(chr(code)).text
        return self[code]


def _units(lines: Iterable[str]) -> Iterator[list[str]]:
    folding = _Folding()
    return (UNIT.findall(key(line.translate(folding))) for line in lines)


def _units_among(entries: Iterable[Entry], source: str) -> Vectors:
    """Every character, and the first words. 国 has its own vector, or else that of 國."""
    folding, kept = _Folding(), {}
    words = total = 0
    for word, vector in entries:
        total += 1
        unit = key(word.translate(folding))
        if unit in kept:
            if unit == word:
                kept[unit] = vector
        elif UNIT.fullmatch(unit) and (len(unit) == 1 or words < MOST_WORDS):
            kept[unit] = vector
            words += len(unit) > 1
    if not any(map(is_chinese, kept)):
        raise CrosseventError(f"{source} gives no vector for any single Chinese character")
    logger.info("%d of %d vectors are for characters or common Latin words", len(kept), total)
    return Vectors(list(kept), np.stack(list(kept.values())))
