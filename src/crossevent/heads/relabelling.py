"""Articles with the labels that a head gives them, for another training to learn from."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from crossevent.document import Document
from crossevent.heads.encoder import Article
from crossevent.heads.head import Head


def as_found(articles: Sequence[Article], finder: Head[Any]) -> list[Article]:
    """With the finder's labels. An event takes the chain of a gold trigger that it overlaps."""

    def with_chains(found: Document, gold: Document) -> Document:
        chains = {n: e.chain for e in gold.events for n in range(e.trigger.start, e.trigger.end)}
        events = []
        for event in found.events:
            met = (chains[n] for n in range(event.trigger.start, event.trigger.end) if n in chains)
            events.append(replace(event, chain=next(met, None)))
        return replace(found, events=tuple(events))

    return [
        replace(article, document=with_chains(found, article.document))
        for article, found in zip(articles, finder.annotate(articles), strict=True)
    ]
