"""What extraction accepts as a text, and what in it is no word."""

import regex

from crossevent.core.document import Document
from crossevent.core.errors import DocumentError

MOST_CHARACTERS = 1_000_000

_SURROGATE = regex.compile("[\ud800-\udfff]")
# Emoji, keycaps, flags, dingbats, private characters, the mark of a failed decoding, and piles of
# accents, which take quadratic time to normalise.
_PICTURES = regex.compile(
    r"(?:[\d#*]\ufe0f?\u20e3|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}"
    r"\u2600-\u2775\u2794-\u27bf\p{Co}\ufffc\ufffd][\ufe0f\u200d]*|\p{M}[\p{M}\p{Cf}]{30,})+"
)
_PARTS_WORDS = regex.compile(r"\S\w")


def checked(document: Document) -> Document:
    if len(document.text) > MOST_CHARACTERS:
        raise DocumentError(
            document.id,
            f"it has {len(document.text):,} characters, and the limit is {MOST_CHARACTERS:,}; "
            "split it into articles",
        )
    if half := _SURROGATE.search(document.text):
        raise DocumentError(
            document.id,
            f"character {half.start()} is half of a surrogate pair; decode the text anew",
        )
    return document


def without_pictures(text: str) -> str:
    """BERT takes a word that touches an emoji for one unknown word. No offset moves."""

    def blank(match: regex.Match) -> str:
        start, end = match.span()
        neighbours = text[max(0, start - 1) : start] + text[end : end + 1]
        return (" " if _PARTS_WORDS.match(neighbours) else "").ljust(end - start, "\u200b")

    return str(_PICTURES.sub(blank, text))
