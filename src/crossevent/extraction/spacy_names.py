"""The baseline for names: spaCy's medium pipelines, in this project's conventions."""

import re
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from crossevent.document import Document, Extent, Span
from crossevent.errors import CrosseventError
from crossevent.scoring.chains import is_in_chinese

if TYPE_CHECKING:
    from spacy.language import Language

PIPELINES = {"en": "en_core_web_md", "zh": "zh_core_web_md"}
LABELS = {"PERSON": "PER", "GPE": "LOC", "LOC": "LOC", "FAC": "LOC", "ORG": "ORG"}
_LINE = re.compile(r"\S.*")
_NAME = re.compile(r"\s*(?:(?:the|^The)\s+)?(\S.*?)(?:\s*['’]s)?\s*")


def with_spacy_names(document: Document) -> Document:
    """Line by line, since spaCy lets a name run on over a line's end."""
    pipeline = _pipeline("zh" if is_in_chinese(document) else (document.language or "en")[:2])
    lines = list(_LINE.finditer(document.text))
    names = []
    for line, read in zip(lines, pipeline.pipe(line[0] for line in lines), strict=True):
        for name in read.ents:
            if name.label_ in LABELS:
                start, end = trimmed(line[0], name.start_char, name.end_char)
                names.append(Span(line.start() + start, line.start() + end, LABELS[name.label_]))
    return replace(document, entities=tuple(names))


def trimmed(line: str, start: int, end: int) -> Extent:
    """Without "the" and "'s". A capital that the line's start does not explain is the name's."""
    name = _NAME.fullmatch(line, start, end)
    return name.span(1) if name else (start, end)


@cache
def _pipeline(language: str) -> "Language":
    if language not in PIPELINES:
        raise CrosseventError(
            f'the baseline spacy reads only en and zh, not "{language}"; choose another baseline'
        )
    try:
        import spacy

        return spacy.load(PIPELINES[language])
    except (OSError, ImportError) as error:
        raise CrosseventError(
            f'cannot load the spaCy pipeline "{PIPELINES[language]}"; '
            "run `crossevent fetch-parsers --medium`"
        ) from error
