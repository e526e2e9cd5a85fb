"""A head's scores on articles that are already encoded."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from crossevent.arguments.metrics import score_events
from crossevent.heads.encoder import Article
from crossevent.heads.head import Head
from crossevent.heads.names import LABELS
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.spans import score_spans


def score_head(
    head: Head[Any], articles: Sequence[Article], key: Sequence[Article] | None = None
) -> dict[str, float]:
    """`key` holds the gold where `articles` hold the events that another head found."""
    gold, found = [each.document for each in key or articles], head.annotate(articles)
    if head.part == "chains":
        return {"conll": score_chains(gold, found).flat()["conll"]}
    if head.part == "names":
        gold = [
            replace(d, entities=tuple(s for s in d.entities if s.label in LABELS)) for d in gold
        ]
        return flat_scores({"names": score_spans(gold, found, ["entities"]).documents})
    return flat_scores({name: each.documents for name, each in score_events(gold, found).items()})
