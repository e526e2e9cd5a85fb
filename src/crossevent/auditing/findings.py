"""The kinds of finding, and one case of any of them."""

from dataclasses import dataclass
from typing import Self

from crossevent.document import Document, Layer, Span

# In the report's order: a finding's key, and what it counts.
KINDS = {
    "unread_labels": "fields with labels in a form that is not understood, so that none is learnt",
    "unplaced": "spans that are not on the words that they quote; mend these first",
    "moved": "spans shifted from the words that they quote, and moved back by the reader",
    "moved_far": "of those, spans that moved more than two characters or changed length",
    "joined": "spans in pieces, joined with what lies between",
    "empty": "spans of no characters, or only spaces",
    "outer_spaces": "spans that begin or end with a space",
    "cuts_word": "spans that begin or end inside a word or a number",
    "crosses_sentence": "spans that cross a sentence's end",
    "nested": "spans inside a longer one of their layer",
    "overlapping": "spans that partly overlap an earlier one of their layer",
    "two_labels": "spans with the offsets of another, but not its label",
    "on_trigger": "arguments that overlap a trigger",
    "label_not_in_train": "spans whose label train lacks",
    "sentence_in_train": "sentences that also occur in train",
    "sentence_in_train_or_dev": "sentences that also occur in train or dev",
    "sentence_nearly_in_train": "other sentences that are in train but for case and punctuation",
    "copy_left_out": "documents that are left out, since dev or test has their text",
    "document_in_train": "documents that also occur in train, spacing aside",
    "document_repeated": "documents that repeat an earlier one of their split",
}


@dataclass(frozen=True)
class Case:
    """`text` is the document's, from `start` to `end`. A sentence has no layer or label."""

    document: str
    start: int
    end: int
    text: str
    layer: Layer | None = None
    label: str | None = None
    detail: str | None = None

    @classmethod
    def of(cls, document: Document, layer: Layer, span: Span, detail: str | None = None) -> Self:
        words = document.text[span.start : span.end]
        return cls(document.id, span.start, span.end, words, layer, span.label, detail)


Found = tuple[str, Case]  # with its kind
