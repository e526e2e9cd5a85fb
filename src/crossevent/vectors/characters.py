"""Vectors for the units of Chinese text, from raw text or from a user's own file."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from crossevent.errors import CrosseventError
from crossevent.text.normalise import is_chinese
from crossevent.text.units import UNIT, key
from crossevent.vectors.files import Entry
from crossevent.vectors.sources import Folding, VectorSource, own_entries, wikipedia_lines
from crossevent.vectors.table import Vectors
from crossevent.vectors.training import FastTextSettings, train_fasttext

logger = logging.getLogger(__name__)

MOST_WORDS = 2000  # numbers and Latin words, which would otherwise far outnumber the characters


class VectorSettings(FastTextSettings, VectorSource):
    pass


def own_vectors(settings: VectorSettings) -> Vectors:
    return _units_among(own_entries(settings, partial(_learn, settings)), settings.path)


def wikipedia_vectors(folder: Path, settings: FastTextSettings) -> Vectors:
    return _units_among(_learn(settings, wikipedia_lines(folder)), str(folder))


def _learn(settings: FastTextSettings, lines: Iterable[str]) -> Iterator[Entry]:
    folding = Folding()
    return train_fasttext((UNIT.findall(key(line.translate(folding))) for line in lines), settings)


def _units_among(entries: Iterable[Entry], source: str) -> Vectors:
    """Every character, and the first words. 国 has its own vector, or else that of 國."""
    folding, kept = Folding(), {}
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
