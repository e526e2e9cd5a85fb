"""Undoing a text's layout, such as hard-wrapped lines, before its sentences are found."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from crossevent.core.document import Extent
from crossevent.text.normalise import is_chinese
from crossevent.text.raw import without_markup

WIDTHS = range(16, 133)  # the line widths that text may be wrapped at
RAGGED = 0.85  # in a proportional font, a full line may be this share of the longest
CUT_SHORT = 0.25  # the least share of a wrapped text's lines that end inside a sentence

_LINE = regex.compile(r"(?<![^\r\n\u2028\u2029])[^\S\r\n\u2028\u2029]*+[^\r\n\u2028\u2029]+")
_LINE_ENDS = ("\n", "\r\n", "\r", "\u2028")
_WIDE = regex.compile(r"[\p{Han}\u3000-\u303f\uff01-\uff60]")
_WORD = regex.compile(r"\p{Han}|[^\s\p{Han}]+")
_STOP = regex.compile(r"""[。｡！？!?]|(?<!\.\p{Lu})\.["”’)]*(?:\s|$)""")  # not that of U.S.
_PAUSE = regex.compile(r"[，、]|\p{Han},")
_CLOSED = regex.compile(r"""(?r)[。｡！？!?.…:：;；]["”’」』）)]*\s*$""")
_SPACED_STOP = regex.compile(r"""(?r)\s\.+[\s"”)]*$""")  # of tokenised text: no abbreviation's
_LOWER_CASE = regex.compile(r"\s*\p{Ll}+\b(?![.:]\S)")
_UNFINISHED = regex.compile(
    r"(?r)(?:[，、]|\s(?:Mrs?\.|Ms\.|Dr\.|an?|and|as|at|by|for|from|in|of|on|that|the|to|with"
    r"|của|ở|tại|và|với))\s*$"
)
_LIST_ITEM = regex.compile(r"\s*(?:[-*·]\s|[•●■◆▲]|\(?\d{1,2}[.)]\s|[一二三四五六七八九十]、)")
_LEAD = regex.compile(r"\s*(?:The|An?|He|She|It|They|This|On|At|In|Ngày|Theo|Sáng|Chiều|Tối)\s")

Measure = Callable[[str], int]


class _LineEnd(NamedTuple):
    """One line end between two lines of text."""

    extent: Extent
    before: str
    after: str
    is_first: bool  # so the line before may be a headline

    def is_open(self) -> bool:
        return not _CLOSED.match(self.before)

    def continues(self) -> bool:
        """Whether the words alone show that the sentence continues on the next line."""
        is_lower = self.is_open() and _LOWER_CASE.match(self.after)
        return bool(is_lower or _UNFINISHED.match(self.before))

    def starts_anew(self) -> bool:
        is_indented = _indent(self.after) > _indent(self.before) + 1
        is_lead = self.is_first and _LEAD.match(self.after)
        is_list = _LIST_ITEM.match(self.before) and _LIST_ITEM.match(self.after)
        return bool(is_indented or is_lead or is_list or _SPACED_STOP.match(self.before))

    def is_full(self, measure: Measure, width: int, is_ragged: bool = False) -> bool:
        line, word = measure(self.before.rstrip()), _WORD.search(self.after)[0]
        with_word = line + (not _WIDE.match(word)) + measure(word)
        may_be_headline = self.is_first and not _PAUSE.search(self.before)
        is_near = not may_be_headline and (with_word if is_ragged else line) >= RAGGED * width
        fits_a_page = _columns(self.before) <= max(WIDTHS)
        return line <= width and (with_word > width or (is_near and fits_a_page))


def _wraps(text: str) -> list[Extent]:
    """The line ends that only wrap: those inside a sentence, or after a full line of prose."""
    lines = [line for line in _LINE.finditer(text) if not line[0].isspace()]
    breaks = [
        _LineEnd((before.end(), after.start()), before[0], after[0], before is lines[0])
        for before, after in pairwise(lines)
        if text[before.end() : after.start()] in _LINE_ENDS
    ]
    found = {end.extent for end in breaks if end.continues()}
    for measure in (len, _columns) if breaks else ():
        if (width := _width([line[0] for line in lines], measure)) in WIDTHS:
            # A short line that continues shows a proportional font. Chinese seldom shows that.
            is_ragged = any(b.continues() and not b.is_full(measure, width) for b in breaks)
            is_ragged = is_ragged or is_chinese(text)
            full = [
                b for b in breaks if b.is_full(measure, width, is_ragged) and not b.starts_anew()
            ]
            prose = [end for run in _runs(full) if _is_prose(run) for end in run]
            # Where each line is a paragraph, the longest few look full too.
            if sum(end.is_open() for end in prose) >= CUT_SHORT * len(breaks):
                found.update(end.extent for end in prose)
    return sorted(found)


def _width(lines: Sequence[str], measure: Measure) -> int:
    """The length that most lines nearly reach. A headline, a link or a footer may run past it."""
    body = lines[1:] if len(lines) > 4 else lines
    counts = Counter(measure(x.rstrip()) for x in body if len(_WORD.findall(x)) > 1)

    def support(width: int) -> int:
        near = (n for length, n in counts.items() if RAGGED * width <= length <= width)
        return sum(near) - 2 * sum(n for length, n in counts.items() if length > width)

    usual = max(sorted(counts, reverse=True), key=support, default=0)
    lengths = (*counts, measure(lines[0].rstrip()))
    return max(length for length in lengths if RAGGED * length <= usual) if usual else 0


def _runs(breaks: Sequence[_LineEnd]) -> Iterator[list[_LineEnd]]:
    """Group the breaks of consecutive lines."""
    run: list[_LineEnd] = []
    for end in breaks:
        if run and run[-1].extent[1] + len(run[-1].after) != end.extent[0]:
            yield run
            run = []
        run.append(end)
    if run:
        yield run


def _is_prose(run: Sequence[_LineEnd]) -> bool:
    """Full lines with few stops, commas or continued sentences are likelier a list of headlines."""
    stops = sum(bool(_STOP.search(x)) for x in (run[0].before, *(end.after for end in run)))
    others = sum(bool(end.continues() or _PAUSE.search(end.before)) for end in run)
    return (stops > 0 or len(run) > 4) and stops + others >= len(run) // 4


def _columns(text: str) -> int:
    return len(text) + len(_WIDE.findall(text))


def _indent(line: str) -> int:
    return len(line.expandtabs()) - len(line.expandtabs().lstrip())


_INVISIBLE = regex.compile(r"[[\p{Cf}\p{Cc}\p{Variation_Selector}]--\s]+", regex.V1)
_WIDE_OR_DECOMPOSED = regex.compile(r"[０-９Ａ-Ｚａ-ｚ．＂％]\p{M}*|\p{L}\p{M}+")


class Unwrapped(NamedTuple):
    text: str
    offsets: Sequence[int]  # in the original: of each character, and then of the end


def unwrap(text: str) -> Unwrapped:
    """Join wrapped lines, fold width and accents, and drop markup and invisible characters."""
    found = _visible(Unwrapped(text, range(len(text) + 1)))
    folded = _WIDE_OR_DECOMPOSED.finditer(found.text)
    found = _replaced(found, [(m.span(), unicodedata.normalize("NFKC", m[0])[0]) for m in folded])
    if line_ends := _wraps(found.text):
        joint = "" if is_chinese(found.text) else " "
        found = _replaced(found, [(extent, joint) for extent in line_ends])
    return _visible(Unwrapped(without_markup(found.text), found.offsets))


def _visible(given: Unwrapped) -> Unwrapped:
    return _replaced(given, [(match.span(), "") for match in _INVISIBLE.finditer(given.text)])


def _replaced(given: Unwrapped, edits: Sequence[tuple[Extent, str]]) -> Unwrapped:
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
    return Unwrapped("".join(pieces) + given.text[done:], [*offsets, *given.offsets[done:]])
