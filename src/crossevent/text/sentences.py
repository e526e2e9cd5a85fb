"""Sentence boundaries."""

from itertools import pairwise

import regex

from crossevent.document import Document, Extent

_END = regex.compile(
    r"""[。｡！？!?]+[”’」』）)]*|(?<=(?:\p{Ll}\p{M}*){3})\.["”)]*(?=\s)|[\r\n\u2028\u2029]"""
)
# English also stops after a number, an acronym or a short word, unless that is an abbreviation.
_ENGLISH_END = regex.compile(
    r"""(?<=[\w)%"”’]\w|[\d)%"”’])(?<!\b(?:Mrs?|Ms|Dr|St|Mt|Jr|Sr|Lt|Sgt|Gen|Gov|Sen|Rep|Col|vs))"""
    r"""\.["”’)]*(?=\s+["“‘]?\p{Lu})"""
)
# So does Vietnamese, whose abbreviations are mostly capitals: TP. Huế, ThS. Lan.
_VIETNAMESE_END = regex.compile(
    r"""(?<=[\p{Ll}\d)%"”’]\p{M}*)(?<!\b(?:Tp|St|Mrs?|Dr|Th|tp))\.["”’)]*(?=\s+["“‘]?\p{Lu})"""
)
_FURTHER_ENDS = {"en": _ENGLISH_END, "vi": _VIETNAMESE_END}
_TRIMMED = regex.compile(r"\S(?:.*\S)?", regex.DOTALL)


def sentences(document: Document) -> list[Extent]:
    """Cut the text at the corpus's own boundaries or, without them, at stops and line ends."""
    if document.sentences:
        cuts = {offset for sentence in document.sentences for offset in sentence}
    else:
        cuts = {match.end() for match in _END.finditer(document.text)}
        if further := _FURTHER_ENDS.get(document.language or ""):
            cuts |= {match.end() for match in further.finditer(document.text)}
    pieces = pairwise(sorted(cuts | {0, len(document.text)}))
    matches = (_TRIMMED.search(document.text, start, end) for start, end in pieces)
    return [match.span() for match in matches if match]
