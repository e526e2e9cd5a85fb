"""The system's scores. A label that ends in `.NOM`, as Weibo's do, is nominal: 老爹, not a name."""

from collections.abc import Sequence
from dataclasses import replace

from crossevent.document import Document
from crossevent.scoring.spans import SpanScores, score_spans


def score_entities(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> dict[str, SpanScores]:
    scores = {"overall": score_spans(gold, predicted, ["entities"])}
    for name, nominal in (("named", False), ("nominal", True)):
        scores[name] = score_spans(_only(gold, nominal), _only(predicted, nominal), ["entities"])
    return scores


def _only(documents: Sequence[Document], nominal: bool) -> list[Document]:
    return [
        replace(d, entities=tuple(s for s in d.entities if s.label.endswith(".NOM") == nominal))
        for d in documents
    ]
