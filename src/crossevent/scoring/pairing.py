"""Which predicted document, and which of its offsets, stand for which of the gold's."""

from collections.abc import Sequence
from itertools import accumulate

from crossevent.document import Document


def by_id_or_position(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> list[tuple[Document, Document]] | None:
    """Pairs by id or, where the ids differ, by position. None if the numbers differ."""
    if len(gold) != len(predicted):
        return None
    by_id = {document.id: document for document in predicted}
    if len(gold) == len(by_id) and by_id.keys() == {document.id for document in gold}:
        return [(document, by_id[document.id]) for document in gold]
    return list(zip(gold, predicted, strict=True))


def same_words(one: Document, other: Document) -> bool:
    return one.text == other.text or "".join(one.text.split()) == "".join(other.text.split())


def comparable_offsets(document: Document, other: Document) -> Sequence[int]:
    """Columns do not keep a text's spacing, so then only other characters are counted."""
    if document.text == other.text:
        return range(len(document.text) + 1)
    return list(accumulate((not character.isspace() for character in document.text), initial=0))
