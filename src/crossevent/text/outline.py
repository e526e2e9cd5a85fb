"""A text as sentences are found in it: without what only its typing or saving added."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import regex

from crossevent.core.document import Extent
from crossevent.text.normalise import is_chinese
from crossevent.text.web import without_markup
from crossevent.text.wrapping import wraps

_UNSEEN = regex.compile(r"[[\p{Cf}\p{Cc}\p{Variation_Selector}]--\s]+", regex.V1)
_WIDE_OR_DECOMPOSED = regex.compile(r"[０-９Ａ-Ｚａ-ｚ．＂％]\p{M}*|\p{L}\p{M}+")


@dataclass(frozen=True)
class Outline:
    text: str
    offsets: Sequence[int]  # in the original: of each character, and then of the end


def outline(text: str) -> Outline:
    """Unwrapped, composed and narrow, with no markup and nothing invisible. Punctuation stays."""
    found = _visible(Outline(text, range(len(text) + 1)))
    folded = _WIDE_OR_DECOMPOSED.finditer(found.text)
    found = _replaced(found, [(m.span(), unicodedata.normalize("NFKC", m[0])[0]) for m in folded])
    if line_ends := wraps(found.text):
        joint = "" if is_chinese(found.text) else " "
        found = _replaced(found, [(extent, joint) for extent in line_ends])
    return _visible(Outline(without_markup(found.text), found.offsets))


def _visible(given: Outline) -> Outline:
    return _replaced(given, [(match.span(), "") for match in _UNSEEN.finditer(given.text)])


def _replaced(given: Outline, edits: Sequence[tuple[Extent, str]]) -> Outline:
    """Each edit puts at most one character in a stretch's place."""
    if not edits:
        return given
    pieces: list[str] = []
    offsets: list[int] = []
    done = 0
    for (start, end), character in edits:
        pieces += [given.text[done:start], character]
        offsets += given.offsets[done : start + len(character)]
        done = end
    return Outline("".join(pieces) + given.text[done:], [*offsets, *given.offsets[done:]])
