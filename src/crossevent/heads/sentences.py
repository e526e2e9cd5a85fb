"""A document as the heads read it: cut into sentences, and spelt as the encoder knows it."""

from dataclasses import replace

from crossevent.document import Document
from crossevent.tagging.passages import CHINESE_SPACE, Passage, passages
from crossevent.text.vietnamese import respell_in_place


def sentences_of(document: Document) -> list[Passage]:
    text = respell_in_place(document.text) if document.language == "vi" else document.text
    found = passages(replace(document, text=text))
    if document.language == "zh":
        return [_punctuated(each) for each in found]
    return [replace(each, text=_recased(each.text, document.language)) for each in found]


def _punctuated(passage: Passage) -> Passage:
    """With a comma for each space, which BERT does not see. Neither mark is a unit.

    CEC labels no headline, so the heads would miss events before no stop.
    """
    stop = "。" if passage.text[-1].isalnum() else ""
    return replace(passage, text=CHINESE_SPACE.sub(",", passage.text) + stop)


def _recased(sentence: str, language: str | None) -> str:
    """A headline in capitals falls apart into single letters. No offset moves."""
    if language not in ("en", "vi") or not sentence.isupper() or len(sentence.split()) < 4:
        return sentence
    usual = sentence.title() if language == "en" else sentence.capitalize()
    return usual if len(usual) == len(sentence) else sentence
