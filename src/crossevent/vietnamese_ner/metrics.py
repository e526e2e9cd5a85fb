"""The system's scores: on all sentences, and on those that no earlier split has."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from crossevent.document import Document
from crossevent.scoring.spans import SpanScores, score_spans
from crossevent.text.sentences import sentences

logger = logging.getLogger(__name__)


def score_entities(
    gold: Sequence[Document], predicted: Sequence[Document], earlier: Sequence[Document]
) -> dict[str, SpanScores]:
    right, found = ({s.label for d in side for s in d.entities} for side in (gold, predicted))
    if strays := sorted(found - right):
        logger.warning("the gold has no %s; name labels alike in both corpora", ", ".join(strays))
    seen = {d.text[start:end] for d in earlier for start, end in sentences(d)}

    def unseen(document: Document) -> Document:
        fresh = [(a, b) for a, b in sentences(document) if document.text[a:b] not in seen]
        kept = (s for s in document.entities if any(a < s.end and s.start < b for a, b in fresh))
        return replace(document, entities=tuple(kept))

    return {
        "overall": score_spans(gold, predicted, ["entities"]),
        "unseen": score_spans(list(map(unseen, gold)), list(map(unseen, predicted)), ["entities"]),
    }
