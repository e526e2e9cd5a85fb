"""Which units make up one word, in each language."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from crossevent.document import Extent
from crossevent.text.units import key
from crossevent.text.vietnamese import compounds, respell
from crossevent.text.words import segment

Unit = Literal["word", "syllable"]  # of Vietnamese


def words(text: str, units: Sequence[Extent], language: str, unit: Unit) -> list[list[str]]:
    """Normalised text as words, each the list of its units."""
    extents: list[Extent] = []
    if language == "zh":
        extents = [(start, end) for _, start, end in segment(text)]
    elif language == "vi" and unit == "word" and len(respelt := respell(text)) == len(text):
        extents = compounds(respelt)
    word_at = {offset: start for start, end in extents for offset in range(start, end)}
    return [
        [text[start:end] for start, end in group]
        for _, group in groupby(units, lambda each: word_at.get(each[0], each[0]))
    ]


def entry(units: Sequence[str], language: str) -> str:
    """The spelling that a word's vector is kept under."""
    if language == "vi":
        return "_".join(key(respell(each)) for each in units)
    return key("".join(units))
