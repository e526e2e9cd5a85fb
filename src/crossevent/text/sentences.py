"""Sentence boundaries."""

from itertools import pairwise

import regex

from crossevent.document import Document, Extent
from crossevent.text.outline import outline

LONGEST_WRAPPED = 10_000  # characters; lines with no stop in more than that are a list

_LINE_END = regex.compile(r"[\r\n\u2028]")
_END = regex.compile(
    r"""[。｡！？!?]+[”’」』）)]*|(?<=\p{Ll}{3})\.["”)]*(?=\s)|[\r\n\u2028\u2029]"""
)
# English also stops after a number, an acronym or a short word, unless that is an abbreviation.
_ENGLISH_END = regex.compile(
    r"""(?<=[\w)%"”’]\w|[\d)%"”’])(?<!\b(?:Mrs?|Ms|Dr|St|Mt|Jr|Sr|Lt|Sgt|Gen|Gov|Sen|Rep|Col|vs))"""
    r"""\.["”’)]*(?=\s+["“‘]?\p{Lu})"""
)
# So does Vietnamese, whose abbreviations are mostly capitals: TP. Huế, ThS. Lan.
_VIETNAMESE_END = regex.compile(
    r"""(?<=[\p{Ll}\d)%"”’])(?<!\b(?:Tp|St|Mrs?|Dr|Th|tp))\.["”’)]*(?=\s+["“‘]?\p{Lu})"""
)
_FURTHER_ENDS = {"en": _ENGLISH_END, "vi": _VIETNAMESE_END}
_TRIMMED = regex.compile(r"\S(?:.*\S)?", regex.DOTALL)
_TITLES = "Adm|Amb|Brig|Capt|Cmdr|Cpl|Det|Ft|Hon|Insp|Maj|Messrs|Pres|Prof|Pvt|Rev|Supt"
_LAST_TITLE = regex.compile(rf"(?r)\b(?:{_TITLES})\.$")
_LAST_SHORT_WORD = regex.compile(r"(?r)\b(?:\p{Lu}\p{Ll}{1,4}|approx|etc)\.$")  # Sept., Corp.
_GOES_ON = regex.compile(r"[^\S\r\n]+(?:(?P<name>\p{Lu})|[\p{Ll}\d(])")


def sentences(document: Document, *, rare_abbreviations: bool = False) -> list[Extent]:
    """Cut the text at the corpus's own boundaries or, without them, at stops and paragraph ends.

    A model must be given sentences that are cut as in its training, and only the heads' went on
    past English's `rare_abbreviations`.
    """
    if document.sentences:
        cuts = {offset for sentence in document.sentences for offset in sentence}
    else:
        plain = outline(document.text)
        ends = _ends(plain.text, document.language)
        if rare_abbreviations and document.language == "en":
            ends = {end for end in ends if not _is_abbreviation(plain.text, end)}
        cuts = {plain.offsets[end] for end in ends}
        for start, end in pairwise(sorted(cuts | {0, len(document.text)})):
            if end - start > LONGEST_WRAPPED:
                cuts.update(match.end() for match in _LINE_END.finditer(document.text, start, end))
    pieces = pairwise(sorted(cuts | {0, len(document.text)}))
    matches = (_TRIMMED.search(document.text, start, end) for start, end in pieces)
    return [match.span() for match in matches if match]


def _ends(text: str, language: str | None) -> set[int]:
    patterns = filter(None, (_END, _FURTHER_ENDS.get(language or "")))
    return {match.end() for pattern in patterns for match in pattern.finditer(text)}


def _is_abbreviation(text: str, end: int) -> bool:
    if following := _GOES_ON.match(text, end):
        return bool((_LAST_TITLE if following["name"] else _LAST_SHORT_WORD).match(text, 0, end))
    return False
