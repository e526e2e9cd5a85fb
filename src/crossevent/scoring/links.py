"""Scores of arguments together with their triggers."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from crossevent.core.document import Document
from crossevent.scoring.spans import SpanScores, comparable_offsets, score_items


def score_links(
    gold: Sequence[Document],
    predicted: Sequence[Document],
    *,
    typed: bool = False,
    overlap: bool = False,
) -> SpanScores:
    """A link is right if its trigger's offsets, its argument's and the role are, by role.

    With `typed`, the trigger's type must be too. An argument that events share counts once for
    each trigger, and an unlinked one not at all. With `overlap`, both spans need only overlap.
    """

    def links(document: Document, other: Document) -> dict[str, set[Hashable]]:
        offsets = comparable_offsets(document, other)
        by_role: dict[str, set[Hashable]] = defaultdict(set)
        for event in document.events:
            trigger = (
                event.type if typed else "",
                offsets[event.trigger.start],
                offsets[event.trigger.end],
            )
            for span in event.arguments:
                by_role[span.label].add((*trigger, offsets[span.start], offsets[span.end]))
        return by_role

    return SpanScores(("arguments",), *score_items(gold, predicted, links, overlap))


def has_links(documents: Sequence[Document]) -> bool:
    return any(event.arguments for document in documents for event in document.events)
