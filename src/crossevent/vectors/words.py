"""Vectors for the words of Chinese, English and Vietnamese text."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import regex
from pydantic import PositiveInt

from crossevent.errors import CrosseventError
from crossevent.settings import Settings
from crossevent.text import grouping
from crossevent.text.normalise import is_chinese
from crossevent.text.units import UNIT, key
from crossevent.text.vietnamese import respell, word_key
from crossevent.text.words import segment
from crossevent.vectors.files import Entry
from crossevent.vectors.sources import Folding, VectorSource, own_entries, wikipedia_lines
from crossevent.vectors.table import Vectors
from crossevent.vectors.training import FastTextSettings, train_fasttext

logger = logging.getLogger(__name__)

_WORD = regex.compile(r"'s\b|\w+|\S")


class WordVectorSettings(FastTextSettings, VectorSource):
    most_words: PositiveInt


class BothVectors(Settings):
    en: WordVectorSettings
    zh: WordVectorSettings


class ThreeVectors(BothVectors):
    vi: WordVectorSettings


def word_vectors(
    settings: WordVectorSettings,
    language: str,
    wikipedia: Path | None,
    unit: grouping.Unit = "word",
) -> Vectors:
    """From a folder of Wikipedia's text or, without one, from what `settings.path` names."""
    learn = partial(_learn, settings, language, unit)
    entries = learn(wikipedia_lines(wikipedia)) if wikipedia else own_entries(settings, learn)
    folding, kept = Folding(), {}
    for word, vector in entries:
        spelling = (word_key if language == "vi" else key)(word.translate(folding))
        if spelling not in kept:
            kept[spelling] = vector
        if len(kept) == settings.most_words:
            logger.info("keeping the first %d words' vectors (most_words)", len(kept))
            break
    if not any(is_chinese(word) == (language == "zh") for word in kept if word.isalpha()):
        name = {"zh": "Chinese", "en": "English", "vi": "Vietnamese"}[language]
        raise CrosseventError(f"{settings.path} gives no vector for any {name} word")
    return Vectors(list(kept), np.stack(list(kept.values())))


def _learn(
    settings: FastTextSettings, language: str, unit: grouping.Unit, lines: Iterable[str]
) -> Iterator[Entry]:
    folding = Folding()

    def words(line: str) -> list[str]:
        if language == "vi":  # capitals guide the segmenter
            cased = " ".join(respell(line.translate(folding)).split())
            units = [match.span() for match in UNIT.finditer(cased)]
            return [key("_".join(word)) for word in grouping.words(cased, units, language, unit)]
        text = key(line.translate(folding))
        if language == "zh":
            return [word for word, _, _ in segment(text) if word.strip()]
        return list(_WORD.findall(text))

    return train_fasttext(map(words, lines), settings)
