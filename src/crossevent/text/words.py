"""Words: Chinese ones by jieba, the units that make up one in each language, and stems."""

import logging
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, Literal

import jieba
import regex
import snowballstemmer

from crossevent.core.document import Document, Extent
from crossevent.text.normalise import key, normalise
from crossevent.text.vietnamese import compounds, respell

PLACES = "BMES"
Unit = Literal["word", "syllable"]  # of Vietnamese
_STEMMER = snowballstemmer.stemmer("english")


def words_of_units(text: str, units: Iterable[Extent]) -> list[tuple[str, str]]:
    """For each unit of the text, its word and its place there: Begin, Middle, End or Single."""
    words = _word_at_each_character(text)
    found = []
    for start, end in units:
        word, first, last = words[start]
        found.append((word, ("ME", "BS")[first == start][last <= end]))
    return found


def segment(text: str) -> list[tuple[str, int, int]]:
    """Each word, with its start and end."""
    return list(_segmenter().tokenize(text))


def common_words(text: str) -> list[str]:
    """The Chinese words that jieba does not tag as proper nouns."""
    tagged = (pair for run in regex.findall(r"\p{Han}+", text) for pair in _tagger().cut(run))
    return [word for word, tag in tagged if not tag.startswith(("nr", "ns", "nt", "nz"))]


def frequency(word: str) -> int:
    """The word's count in jieba's dictionary."""
    _segmenter().check_initialized()
    return int(_segmenter().FREQ.get(word, 0))


@lru_cache(maxsize=1024)  # dev sentences recur every epoch
def _word_at_each_character(text: str) -> list[tuple[str, int, int]]:
    return [token for token in segment(text) for _ in token[0]]


@cache
def _segmenter() -> jieba.Tokenizer:
    # Our own instance, so that words which a host program adds to jieba's change no prediction.
    jieba.setLogLevel(logging.WARNING)
    return jieba.Tokenizer()


@cache
def _tagger() -> Any:
    from jieba.posseg import POSTokenizer  # slow to import

    return POSTokenizer(_segmenter())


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
    """The key that a word's vector is looked up by."""
    if language == "vi":
        return "_".join(key(respell(each)) for each in units)
    return key("".join(units))


@lru_cache(2**16)
def stem(word: str) -> str:
    """The stem of an English word."""
    return str(_STEMMER.stemWord(word.lower()))


def trigger_stems(document: Document) -> list[str]:
    """The stem of each trigger's last word. A Chinese trigger is its own stem."""
    texts = (normalise(document.text[e.trigger.start : e.trigger.end]) for e in document.events)
    return [stem(view.text.rpartition(" ")[2]) for view in texts]
