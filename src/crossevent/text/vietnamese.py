"""Vietnamese spelling, and words of several syllables, by underthesea."""

import logging
import re
import unicodedata
from collections.abc import Callable
from functools import cache

import regex

from crossevent.core.document import Extent
from crossevent.text.normalise import key
from crossevent.text.raw import ADDRESS

TONES = "\u0300\u0301\u0303\u0309\u0323"
# Writers put an open oa, oe or uy's tone on either vowel. After q, the u is no vowel.
_LATE_TONE = re.compile(rf"(o[ae]|(?<!q)uy)([{TONES}])(?![\w\u0300-\u036f])", re.IGNORECASE)
_LOOK_ALIKES = str.maketrans("_\u00d0\u00f0", " Đđ")
_LETTERS = re.compile(r"[\w\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]+")  # and invisible
_UNDERSCORE = regex.compile(rf"(?:{ADDRESS})(*SKIP)(*FAIL)|_", regex.IGNORECASE | regex.V1)
_SYLLABLE = re.compile(
    "(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdđghklmnprstvx])?"
    "(?:(?:[aeiouy]|[iy]e|o[ae]|u[aeoy]|uye)(?:ch|ng|nh|[cmnpt])?|a[iouy]|e[ou]|i[au]|[ou]i|uu"
    "|[iy]eu|oa[iy]|oeo|uay|uo[iu]|uy[au])",
    re.IGNORECASE,
)
_DISTINCTIVE_LETTER = re.compile("[ăđơư\u1ea0-\u1ef9]", re.IGNORECASE)


def respell(text: str) -> str:
    """Composed, with `hòa` for `hoà` and spaces for underscores. Composed text keeps its length."""
    apart = unicodedata.normalize("NFD", text.translate(_LOOK_ALIKES))
    moved = _LATE_TONE.sub(lambda match: match[1][0] + match[2] + match[1][1], apart)
    return unicodedata.normalize("NFC", moved)


def respell_in_place(text: str) -> str:
    """Like `respell`, but each syllable keeps its length, composed or not, so no offset moves."""

    def same_length(match: re.Match[str]) -> str:
        # An invisible character may cut a syllable short, and an underscore is in a web address.
        if not match[0].isprintable() or "_" in match[0]:
            return match[0]
        forms = (respell(match[0]), unicodedata.normalize("NFD", respell(match[0])))
        return next((form for form in forms if len(form) == len(match[0])), match[0])

    return _LETTERS.sub(same_length, _UNDERSCORE.sub(" ", text))


def is_syllable(word: str) -> bool:
    """Whether a word has the shape of a Vietnamese syllable, with or without its accents."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    return bool(_SYLLABLE.fullmatch(bare))


def word_key(word: str) -> str:
    """The key that a word's vector is looked up by: `hà_nội`."""
    return "_".join(key(respell(word)).split()) or word


def distinctive_letters(text: str) -> int:
    """How many of its letters are almost unique to Vietnamese."""
    return len(_DISTINCTIVE_LETTER.findall(unicodedata.normalize("NFC", text)))


def compounds(text: str) -> list[Extent]:
    """The words that have several syllables, in respelt text."""
    found, position = [], 0
    for word in _segmenter()(text, use_token_normalize=False):
        if (start := text.find(word, position)) >= 0:
            position = start + len(word)
            if " " in word and word.replace(" ", "").isalpha():
                found.append((start, position))
    return found


@cache
def _segmenter() -> Callable[..., list[str]]:
    # Importing it takes seconds, and would configure the root logger if that had no handler.
    guard = logging.NullHandler()
    logging.root.addHandler(guard)
    try:
        import underthesea
    finally:
        logging.root.removeHandler(guard)
    segment: Callable[..., list[str]] = underthesea.word_tokenize
    return segment
