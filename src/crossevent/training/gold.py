"""Gold spans as one row of tags can hold them."""

import logging
from collections.abc import Callable, Iterable, Sequence

from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError
from crossevent.text.passages import Passage, passages
from crossevent.text.schemes import without_overlaps

logger = logging.getLogger(__name__)

Tagged = tuple[Passage, list[Span]]  # the spans count its units


def longest_first(spans: Iterable[Span]) -> list[Span]:
    """The order in which, of nested spans, the outermost stays."""
    return sorted(spans, key=lambda span: span.start - span.end)


def tagged_passages(
    documents: Sequence[Document],
    length: int,
    spans_of: Callable[[Document], list[Span]],
    noun: str,
) -> list[Tagged]:
    """Each passage with its spans, in units. Where they overlap, the first of `spans_of` stays."""
    tagged = []
    gold = exact = 0
    for document in documents:
        spans = spans_of(document)
        gold += len(spans)
        for passage in passages(document, length):
            kept = without_overlaps(passage.to_units(spans))
            exact += len(set(passage.to_document(kept)).intersection(spans))
            tagged.append((passage, kept))
    if not any(kept for _, kept in tagged):
        raise CrosseventError(f"the training documents have no {noun} to learn from")
    if exact < gold:
        logger.info(
            "%d of %d training spans do not fit one row of tags exactly: they nest, cross a "
            "sentence's end or cut a word",
            gold - exact,
            gold,
        )
    return tagged
