"""Chinese words, by jieba."""

import logging
from functools import cache

import jieba

PLACES = "BMES"


def words_by_character(text: str) -> list[tuple[str, str]]:
    """For each character, its word and its place there: Begin, Middle, End or Single."""
    return [
        (word, place)
        for word in _segmenter().cut(text)
        for place in ("S" if len(word) == 1 else "B" + "M" * (len(word) - 2) + "E")
    ]


@cache
def _segmenter() -> jieba.Tokenizer:
    # Our own instance, so that words which a host program adds to jieba's change no prediction.
    jieba.setLogLevel(logging.WARNING)
    return jieba.Tokenizer()
