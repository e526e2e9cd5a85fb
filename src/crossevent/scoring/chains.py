"""Pairing documents and their event mentions, for the metrics in `coreference`."""

import logging
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter

import numpy as np

from crossevent.core.document import Document, Event
from crossevent.core.errors import CrosseventError, DocumentError
from crossevent.core.schema import CHAIN_LABELS
from crossevent.scoring.coreference import PARTS, Chains, Tally, flat_chain_scores, tallies
from crossevent.scoring.spans import by_id_or_position, comparable_offsets, same_words
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

Mentions = dict[Hashable, tuple[int, Event]]  # each with the number of its chain
MAX_MENTIONS = 100_000  # in a document. Aligning its chains takes time quadratic in them.


@dataclass(frozen=True, eq=False)
class ChainScores:
    documents: Tally  # (documents, parts, 4)
    language: str  # which of the paper's two averages applies

    def __post_init__(self) -> None:
        object.__setattr__(self, "documents", np.reshape(self.documents, (-1, len(PARTS), 4)))

    def flat(self) -> dict[str, float]:
        scores = flat_chain_scores(self.documents.sum(0), self.language)
        return {name: round(float(value), 2) for name, value in scores.items()}

    def stored(self) -> dict[str, object]:
        """As plain data, which the constructor takes back."""
        return {"documents": self.documents.tolist(), "language": self.language}


def score_chains(
    key: Sequence[Document], response: Sequence[Document], *, singletons: bool = True
) -> ChainScores:
    """A mention is its trigger's offsets. `singletons=False` drops them from both sides."""
    compared = []
    for pair in paired_chains(key, response):
        sides = [{mention: chain for mention, (chain, _) in side.items()} for side in pair]
        first, second = sides if singletons else map(without_singletons, sides)
        compared.append((first, second))
    language = "zh" if 2 * sum(map(is_in_chinese, key)) > len(key) else "en"
    return ChainScores(tallies(compared), language)


def paired_chains(
    key: Sequence[Document], response: Sequence[Document]
) -> list[tuple[Mentions, Mentions]]:
    """For each document of the key, both sides' mentions."""
    for document in (*key, *response):
        limit_mentions(document)
    compared, repeats = [], Counter[str]()
    for gold, found in _pairs(key, response):
        compared.append(sides := (_mentions(gold, found), _mentions(found, gold)))
        repeats["key"] += len(gold.events) - len(sides[0])
        repeats["response"] += len(found.events) - len(sides[1])
    for side, count in (+repeats).items():
        logger.warning(
            "the %s repeats %d mentions; each counts in its first chain only", side, count
        )
    return compared


def limit_mentions(document: Document, most: int = MAX_MENTIONS) -> None:
    if len(document.events) > most:
        reason = f"it has {len(document.events)} events, and at most {most} are chained; split it"
        raise DocumentError(document.id, reason)


def is_in_chinese(document: Document) -> bool:
    if document.language:
        return document.language.lower().startswith("zh")
    return is_chinese(document.text)


def labels_of(documents: Sequence[Document]) -> dict[str, str]:
    """The key's provenance for a report: {"labels": "model-labelled"}, or nothing."""
    notes = sorted({str(d.metadata[CHAIN_LABELS]) for d in documents if CHAIN_LABELS in d.metadata})
    return {"labels": ", ".join(notes)} if notes else {}


def _pairs(
    key: Sequence[Document], response: Sequence[Document]
) -> list[tuple[Document, Document]]:
    """As in the reference scorer, a missing document counts as missed, and an extra is ignored."""
    wanted, given = {d.id for d in key}, {d.id: d for d in response}
    if len(wanted) < len(key) or len(given) < len(response) or not wanted & given.keys():
        pairs = by_id_or_position(key, response)
        if pairs is None or not all(same_words(*pair) for pair in pairs):
            raise CrosseventError(
                f"the key's {len(key)} documents and the response's {len(response)} can be paired "
                "neither by id nor by text; give each document its own id, the same in both"
            )
        return pairs
    if missing := wanted - given.keys():
        message = 'the response lacks %d documents, such as "%s"; their mentions count as missed'
        logger.warning(message, len(missing), min(missing))
    if extra := given.keys() - wanted:
        message = 'the key lacks %d documents, such as "%s"; they are not scored'
        logger.warning(message, len(extra), min(extra))
    return [(d, given.get(d.id) or replace(d, events=())) for d in key]


def _mentions(document: Document, other: Document) -> Mentions:
    """Mentions match by offsets or, if the words differ, by token."""
    if same_words(document, other):
        offsets = comparable_offsets(document, other)

        def place(start: int, end: int) -> Hashable:
            return offsets[start], offsets[end]

    elif document.tokens and len(document.tokens) == len(other.tokens):
        starts, ends = zip(*document.tokens, strict=True)

        def place(start: int, end: int) -> Hashable:
            return bisect_right(ends, start), bisect_left(starts, end)

    else:
        raise CrosseventError(
            f'the key and the response differ in the text of "{document.id}", '
            "so their mentions cannot be compared"
        )
    mentions: Mentions = {}
    # One word may trigger events of two types, which are then two mentions.
    spans = sorted({(e.trigger.start, e.trigger.end, e.trigger.label) for e in document.events})
    names = {
        span: (place(*extent), rank)
        for extent, same in groupby(spans, itemgetter(0, 1))
        for rank, span in enumerate(same)
    }
    for chain, members in enumerate(document.chains()):
        for event in members:
            span = event.trigger
            mentions.setdefault(names[span.start, span.end, span.label], (chain, event))
    return mentions


def without_singletons(mentions: Chains) -> dict[Hashable, Hashable]:
    sizes = Counter(mentions.values())
    return {mention: chain for mention, chain in mentions.items() if sizes[chain] > 1}
