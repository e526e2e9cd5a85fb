"""Chinese words, by jieba."""

import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import jieba
import regex

from crossevent.document import Extent

PLACES = "BMES"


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
    """The Chinese words that are no names."""
    tagged = (pair for run in regex.findall(r"\p{Han}+", text) for pair in _tagger().cut(run))
    return [word for word, tag in tagged if not tag.startswith(("nr", "ns", "nt", "nz"))]


def frequency(word: str) -> int:
    """How often jieba's makers counted it."""
    _segmenter().check_initialized()
    return int(_segmenter().FREQ.get(word, 0))


@lru_cache(maxsize=1024)  # dev sentences come round every epoch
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
