"""A document as the heads read it: cut into sentences, and spelt as the encoder knows it."""

from dataclasses import replace

from crossevent.document import Document
from crossevent.tagging.passages import Passage, passages
from crossevent.text.sentences import sentences
from crossevent.text.vietnamese import respell_in_place


def sentences_of(document: Document) -> list[Passage]:
    text = respell_in_place(document.text) if document.language == "vi" else document.text
    extents = sentences(replace(document, text=text), rare_abbreviations=True)
    found = passages(replace(document, text=text, sentences=tuple(extents)))
    if document.language == "zh":
        return [_closed(each) for each in found]
    return [replace(each, text=_recased(each.text, document.language)) for each in found]


def _closed(passage: Passage) -> Passage:
    """CEC labels no headline, so the heads miss events before no stop. The stop is no unit."""
    return replace(passage, text=passage.text + "。") if passage.text[-1].isalnum() else passage


def _recased(sentence: str, language: str | None) -> str:
    """A headline in capitals falls apart into single letters. No offset moves."""
    if language not in ("en", "vi") or not sentence.isupper() or len(sentence.split()) < 4:
        return sentence
    usual = sentence.title() if language == "en" else sentence.capitalize()
    return usual if len(usual) == len(sentence) else sentence
