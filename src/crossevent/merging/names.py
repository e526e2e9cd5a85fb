"""Keys by which two spellings of a name match, in one script or across scripts."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from crossevent.text.spelling import plain

_HAN_RUN = re.compile("[一-鿿]+")
_COMMON = re.compile(
    r"\b(?:the|of|and|group|inc|corp|co|ltd|company|holdings?|bank|cong ty|tap doan|ngan hang"
    r"|nguyen|van|thi|al|de|mr|ms)\b|(?:股份|有限|控股)*(?:公司|集团)|银行"
)
# Consonants that a transliteration into Chinese keeps apart.
_CLASSES = str.maketrans("bfvdrgxzjm", "ppptlksssn", "aeiouyhw")


class NameKeys(NamedTuple):
    spellings: frozenset[str]  # its words, and for Chinese its pinyin and pairs of characters
    sounds: frozenset[str]  # its consonants, which survive transliteration roughly


@lru_cache(2**17)
def keys_of(name: str) -> NameKeys:
    text = _COMMON.sub(" ", plain(name[:100]))
    words, pairs = re.findall(r"[a-z0-9]{2,}", text), set[str]()
    for run in (runs := _HAN_RUN.findall(text)):
        syllables = pinyin(run)
        pairs |= {run[n : n + 2] for n in range(max(1, len(run) - 1))}
        # A person's family name comes first, and a place's or a firm's own name does.
        words += ["".join(syllables), "".join(syllables[:2]), "".join(syllables[1:3])]
    joined = ["".join(words)] if not runs else []  # Ha Noi is Hanoi
    sounds = (_consonants(word)[:4] for word in words)
    spellings = frozenset(filter(None, (*words, *joined, *pairs)))
    return NameKeys(spellings, frozenset(each for each in sounds if len(each) > 1))


@lru_cache(2**17)
def may_be_one(name: str, other: str) -> bool:
    """In one script: one is short for the other, or they are spelt nearly alike."""
    short, long = sorted(map(_letters, (name, other)), key=lambda each: (len(each), each))
    rest = iter(long)
    return all(each in rest for each in short) or SequenceMatcher(None, short, long).ratio() >= 0.75


@lru_cache(2**17)
def _letters(name: str) -> str:
    return re.sub(r"[\W某]", "", _COMMON.sub(" ", plain(name[:100])))


def pinyin(characters: str) -> list[str]:
    from pypinyin import lazy_pinyin  # slow to import, and many texts have no Chinese

    return lazy_pinyin(characters)


def _consonants(word: str) -> str:
    word = re.sub(r"c(?![hei])", "k", word.replace("ng", "n").replace("ph", "f"))
    return re.sub(r"(.)\1+", r"\1", re.sub("[cq]", "s", word).translate(_CLASSES))
