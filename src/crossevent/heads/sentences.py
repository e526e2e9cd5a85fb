"""A document as the heads read it: cut into sentences, and spelt as the encoder knows it."""

from dataclasses import replace

import regex

from crossevent.document import Document, Extent
from crossevent.tagging.passages import Passage, passages
from crossevent.text.sentences import sentences
from crossevent.text.vietnamese import respell_in_place

_TITLES = "Adm|Amb|Brig|Capt|Cmdr|Cpl|Det|Ft|Hon|Insp|Maj|Messrs|Pres|Prof|Pvt|Rev|Supt"
_LAST_TITLE = regex.compile(rf"(?r)\b(?:{_TITLES})\.$")
_LAST_SHORT_WORD = regex.compile(r"(?r)\b(?:\p{Lu}\p{Ll}{1,4}|approx|etc)\.$")  # Sept., Corp.
_GOES_ON = regex.compile(r"[^\S\r\n]+(?:(?P<name>\p{Lu})|[\p{Ll}\d(])")


def sentences_of(document: Document) -> list[Passage]:
    text = respell_in_place(document.text) if document.language == "vi" else document.text
    extents = sentences(replace(document, text=text))
    if document.language == "en" and not document.sentences:
        extents = _past_abbreviations(text, extents)
    pieces, done = [], 0
    for start, end in extents:
        pieces += [text[done:start], _recased(text[start:end], document.language)]
        done = end
    return passages(replace(document, text="".join(pieces) + text[done:], sentences=tuple(extents)))


def _past_abbreviations(text: str, extents: list[Extent]) -> list[Extent]:
    joined: list[Extent] = []
    for start, end in extents:
        if joined and (following := _GOES_ON.match(text, joined[-1][1])):
            abbreviation = _LAST_TITLE if following["name"] else _LAST_SHORT_WORD
            if abbreviation.match(text, *joined[-1]):
                start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _recased(sentence: str, language: str | None) -> str:
    """A headline in capitals falls apart into single letters. No offset moves."""
    if language not in ("en", "vi") or not sentence.isupper() or len(sentence.split()) < 4:
        return sentence
    usual = sentence.title() if language == "en" else sentence.capitalize()
    return usual if len(usual) == len(sentence) else sentence
