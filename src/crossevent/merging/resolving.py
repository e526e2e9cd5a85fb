"""Grouping articles into stories, and then each story's chains into clusters."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from crossevent.core.document import Document
from crossevent.merging.articles import article_pairs
from crossevent.merging.chains import Chains, blocks_of
from crossevent.merging.features import Profiles
from crossevent.merging.grouping import Pairs, grouped, neighbours
from crossevent.merging.model import Merger

APART = -6.0  # the score of a pair that cannot be one, which outweighs several that could
ARTICLES_AT_ONCE = 400
# Gives each batch of whole stories its clusters, in order.
Engine = Callable[[Iterable[list[Document]]], Iterable[list[Document]]]


def unmerged(document: Document) -> Document:
    events = tuple(replace(event, cluster=None) for event in document.events)
    return replace(document, story=None, events=events)


def with_stories(
    merger: Merger, documents: Sequence[Document], articles: Profiles, pairs: Pairs
) -> list[Document]:
    """A document that has a story keeps it. `pairs` are those that may share one."""
    scores = merger.stories.probabilities(partial(article_pairs, articles), pairs)
    return named_stories(documents, pairs, scores, merger.config.stories.threshold)


def named_stories(
    documents: Sequence[Document], pairs: Pairs, scores: NDArray[np.float64], threshold: float
) -> list[Document]:
    known = [each.story for each in documents]
    firsts = grouped(known, pairs, scores, threshold)
    names = _names(known, firsts, lambda row: _name("s", documents[row]))
    return [replace(each, story=name) for each, name in zip(documents, names, strict=True)]


def with_clusters(documents: Sequence[Document], engine: Engine) -> list[Document]:
    """In their order. An event that has a cluster keeps it."""
    stories = defaultdict(list)
    for number, document in enumerate(documents):
        stories[document.story].append(number)
    batches, found = list(_batches(stories.values())), list(documents)
    done = engine([documents[number] for number in batch] for batch in batches)
    for batch, own in zip(batches, done, strict=True):
        for number, document in zip(batch, own, strict=True):
            found[number] = document
    return found


def _batches(stories: Iterable[list[int]]) -> Iterator[list[int]]:
    batch: list[int] = []
    for story in stories:
        if batch and len(batch) + len(story) > ARTICLES_AT_ONCE:
            yield batch
            batch = []
        batch += story
    if batch:
        yield batch


def clustered(merger: Merger, documents: list[Document]) -> list[Document]:
    """Whole stories."""
    if not any(each.events for each in documents):
        return documents
    chains = Chains.of(documents, merger.subwords)
    pairs = chain_pairs(documents, chains, merger.config.clusters.neighbours)
    scores = merger.clusters.probabilities(chains.pairs, pairs)
    scores[chains.are_apart(*pairs)] = APART
    return named_clusters(documents, chains, pairs, scores, merger.config.clusters.threshold)


def chain_pairs(documents: Sequence[Document], chains: Chains, count: int) -> Pairs:
    """Within each block, each chain that has no cluster with its nearest."""
    known, blocks = _known(documents, chains), defaultdict(list)
    for row, chain in enumerate(chains.chains):
        for key in blocks_of(documents[chain.article], chain):
            blocks[key].append(row)
    vectors, found = chains.index_vectors(), [np.zeros((2, 0), np.int64)]
    for block in blocks.values():
        rows = np.array(sorted(block, key=lambda row: known[row] is None))
        if len(block) > 1 and (old := sum(known[row] is not None for row in block)) < len(block):
            found.append(rows[np.array(neighbours(vectors[rows], count, old))])
    one, other = np.unique(np.sort(np.hstack(found), 0), axis=1)
    return one, other


def named_clusters(
    documents: Sequence[Document],
    chains: Chains,
    pairs: Pairs,
    scores: NDArray[np.float64],
    threshold: float,
) -> list[Document]:
    def name(row: int) -> str:
        article, numbers, _ = chains.chains[row]
        return _name("c", documents[article], numbers[0])

    known, events = _known(documents, chains), [list(each.events) for each in documents]
    names = _names(known, grouped(known, pairs, scores, threshold), name)
    for chain, cluster in zip(chains.chains, names, strict=True):
        own = events[chain.article]
        for number in chain.numbers:
            own[number] = replace(own[number], cluster=own[number].cluster or cluster)
    return [replace(each, events=tuple(own)) for each, own in zip(documents, events, strict=True)]


def _known(documents: Sequence[Document], chains: Chains) -> list[str | None]:
    return [documents[each.article].events[each.numbers[0]].cluster for each in chains.chains]


def _names(
    known: Sequence[str | None], firsts: Sequence[int], name: Callable[[int], str]
) -> list[str]:
    """A group takes the name that it had, or else one made from its first row."""
    names = {first: own for first, own in zip(firsts, known, strict=True) if own is not None}
    names |= {first: name(first) for first in set(firsts) - names.keys()}
    return [names[first] for first in firsts]


def _name(prefix: str, document: Document, event: int | None = None) -> str:
    """It depends on nothing else, so that every engine and every run gives the same."""
    facts = (
        document.id,
        document.date,
        document.text,
        document.story,
        event is None or (event, document.events[event].trigger, document.events[event].status),
    )
    return prefix + hashlib.sha256(repr(facts).encode(errors="replace")).hexdigest()[:14]
