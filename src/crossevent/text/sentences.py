"""Sentence boundaries."""

from itertools import pairwise

import regex

from crossevent.document import Document, Extent
from crossevent.text.outline import outline
from crossevent.text.stops import sentence_ends

LONGEST_WRAPPED = 10_000  # characters; lines with no stop in more than that are a list

_LINE_END = regex.compile(r"[\r\n\u2028\u2029]")
_TRIMMED = regex.compile(r"\S(?:.*\S)?", regex.DOTALL)


def sentences(document: Document) -> list[Extent]:
    """Cut the text at the corpus's own boundaries or, without them, at stops and paragraph ends."""
    if document.sentences:
        return _pieces(document.text, {offset for each in document.sentences for offset in each})
    plain = outline(document.text)
    cuts = {plain.offsets[end] for end in sentence_ends(plain.text)}
    for start, end in pairwise(sorted(cuts | {0, len(document.text)})):
        if end - start > LONGEST_WRAPPED:
            cuts.update(match.end() for match in _LINE_END.finditer(document.text, start, end))
    return _pieces(document.text, cuts)


def paragraphs(text: str) -> list[Extent]:
    plain = outline(text)
    return _pieces(text, {plain.offsets[end.end()] for end in _LINE_END.finditer(plain.text)})


def _pieces(text: str, cuts: set[int]) -> list[Extent]:
    matches = (_TRIMMED.search(text, *piece) for piece in pairwise(sorted(cuts | {0, len(text)})))
    return [match.span() for match in matches if match]
