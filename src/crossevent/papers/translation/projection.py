"""Carrying spans through translation: one by brackets around it, the others by alignment."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import regex

from crossevent.core.document import Extent
from crossevent.papers.translation.interface import Alignment, Translate, Translation

_OPENING, _CLOSING = r"\[【［〔〖", r"\]】］〕〗"
_MARKERS = regex.compile(rf"(?:[{_OPENING}]\s*)+|(?:\s*[{_CLOSING}])+")
_BRACKETED = regex.compile(rf"[{_OPENING}]([^{_OPENING}{_CLOSING}]+)[{_CLOSING}]")
_AS_PARENTHESES = str.maketrans("[【［〔〖]】］〕〗", "((((()))))")
_WORD = regex.compile(r"[\w--\p{Han}]+|\S", regex.V1)
_LETTERS = regex.compile(r"[\w--\p{Han}]{2}", regex.V1)
LEAST_ATTENTION = 0.1
Marked = tuple[str, Sequence[Extent]]  # a sentence and its spans


class Outcome(StrEnum):
    KEPT = "kept"  # one pair of brackets came through as it was
    REPAIRED = "repaired"  # they were changed or doubled
    ALIGNED = "aligned"  # they were dropped or ambiguous, and the alignment decided
    LOST = "lost"


@dataclass(frozen=True)
class Projection:
    text: str  # the translation, without brackets
    spans: list[Extent | None]  # in the order given; None where one is lost
    outcome: Outcome  # of the first


def mark(sentence: str, span: Extent, language: str) -> str:
    """Bracket a span. The sentence's own brackets become parentheses, which moves no offset."""
    text, (start, end) = sentence.translate(_AS_PARENTHESES), span
    space = " " if language == "en" else ""  # so that the word keeps its usual subwords
    return f"{text[:start]}[{space}{text[start:end]}{space}]{text[end:]}"


def project(
    translate: Translate, sentences: Sequence[Marked], language: str, layer: int = -1
) -> list[Projection]:
    """Translate each sentence from `language`, with the first of its spans bracketed.

    Each must have a span. A sentence with none needs only `translate`.
    """
    marked = [mark(sentence, spans[0], language) for sentence, spans in sentences]
    projections = []
    for (sentence, spans), text, found in zip(sentences, marked, translate(marked), strict=True):
        width, (first, last) = (len(text) - len(sentence)) // 2, spans[0]
        moved = [
            (a + width * ((a >= first) + (a >= last)), b + width * ((b > first) + (b > last)))
            for a, b in spans
        ]
        projections.append(_find(found, moved, layer))
    return projections


def _find(translation: Translation, spans: list[Extent], layer: int) -> Projection:
    text, alignment = translation.text, translation.alignment
    found = [_attending(text, alignment, span, layer) if alignment else None for span in spans]
    bracketed = [m.span(1) for m in _BRACKETED.finditer(text) if regex.search(r"\w", m[1])]
    if len(bracketed) == 1:
        found[0] = bracketed[0]
        markers = "".join(regex.findall(rf"[{_OPENING}{_CLOSING}]", text))
        outcome = Outcome.KEPT if markers == "[]" else Outcome.REPAIRED
    elif guess := found[0]:
        found[0] = next(((a, b) for a, b in bracketed if a < guess[1] and guess[0] < b), guess)
        outcome = Outcome.ALIGNED
    else:
        outcome = Outcome.LOST
    clean, origins = _without_markers(text)
    return Projection(clean, [span and _within(clean, origins, span) for span in found], outcome)


def _attending(text: str, alignment: Alignment, span: Extent, layer: int) -> Extent | None:
    """The run of words that attend most to the span: the maximum subarray of their attention."""
    words = [match.span() for match in _WORD.finditer(text) if regex.match(r"\w", match[0])]
    shares = alignment.between([span], words, layer)[:, 0]
    if not words or shares.max() < LEAST_ATTENTION:
        return None
    best, total, first = (0.0, 0, 0), 0.0, 0
    for last, gain in enumerate((shares - 0.4 * shares.max()).tolist()):
        if total <= 0:
            total, first = 0.0, last
        total += gain
        best = max(best, (total, first, last), key=lambda run: run[0])
    return words[best[1]][0], words[best[2]][1]


def _without_markers(text: str) -> tuple[str, list[int]]:
    """The text without brackets, and each remaining character's original offset."""
    kept = dict(enumerate(text))
    for marker in _MARKERS.finditer(text):
        for offset in range(*marker.span()):
            del kept[offset]
        if _LETTERS.fullmatch(text[: marker.start()][-1:] + text[marker.end() :][:1]):
            kept[marker.start()] = " "
    origins = sorted(kept)
    return "".join(kept[offset] for offset in origins), origins


def _within(clean: str, origins: list[int], span: Extent) -> Extent:
    start, end = (bisect_left(origins, offset) for offset in span)
    inner = clean[start:end]
    return start + len(inner) - len(inner.lstrip()), start + len(inner.rstrip())
