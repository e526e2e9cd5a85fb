"""What tells whether two chains of mentions, usually in two articles, are one real event."""

import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf, nan
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from crossevent.core.document import Document, Event, Span
from crossevent.core.schema import TYPES
from crossevent.merging.articles import article_pairs, article_profile, tokenised
from crossevent.merging.features import Floats, Numbers, Profile, Profiles, bag
from crossevent.merging.names import keys_of, may_be_one
from crossevent.merging.places import Place, is_place, place_of, places_in
from crossevent.merging.subwords import Subwords, Tokens
from crossevent.text.numbers import numbers_in
from crossevent.text.sentences import sentences
from crossevent.text.spelling import plain
from crossevent.text.times import days_of, is_time
from crossevent.text.words import stem

MOST_MENTIONS = 8  # of a chain, that are read
NEAR = 6  # subwords to either side of a trigger
SLACK = 1  # days by which two reports of one event may differ, as time zones do
RECENT = 21  # days before its article, in which an event with no time is taken to lie
FAR = 300  # kilometres between two towns
# These last, move or spread, so that two reports of one may give other days and places.
SPREAD = (
    *("Disaster.Storm", "Disaster.Flood", "Disaster.Natural", "Disaster.Outbreak"),
    *("Disaster.Earthquake", "Conflict.Protest", "Justice.Investigation", "Response."),
    *("Life.Illness", "Movement.", "Politics."),
)
CONFUSED = ("Disaster.", "Business.", "Justice.", "Response.", "Personnel.", "Crime.")


class Chain(NamedTuple):
    article: int
    numbers: list[int]  # of its events in the article
    kind: tuple[str, str]  # its type and status


class Party(NamedTuple):
    """The names that fill a role."""

    names: frozenset[str]
    writing: str | None  # their language, unless all are in plain Latin letters

    def meets(self, other: "Party") -> bool:
        return any(may_be_one(ours, theirs) for ours in self.names for theirs in other.names)

    def differs(self, other: "Party") -> bool:
        """Tập Cận Bình is Xi Jinping, so names in two languages tell nothing."""
        are_named = bool(self.names and other.names)
        return are_named and self.writing == other.writing and not self.meets(other)


class Facts(NamedTuple):
    place: Place | None
    agent: Party
    patient: Party


def chains_of(document: Document, article: int = 0) -> list[Chain]:
    groups: dict[object, list[int]] = {}
    for number, event in sorted(enumerate(document.events), key=lambda each: each[1].trigger):
        name = (number,) if event.chain is None else event.chain
        groups.setdefault((name, _kind(event)), []).append(number)
    return [Chain(article, own, _kind(document.events[own[0]])) for own in groups.values()]


def blocks_of(document: Document, chain: Chain) -> list[tuple[str | None, ...]]:
    """Chains are compared if they share one. The extractor may mistake a type for a related one."""
    (kind, status), trigger = chain.kind, document.events[chain.numbers[0]].trigger
    word = stem(document.text[trigger.start : trigger.end])
    group = kind.partition(".")[0] if kind.startswith(CONFUSED) else kind
    return [(document.story, status, group, None), (document.story, status, None, word)]


def _kind(event: Event) -> tuple[str, str]:
    return event.type, event.status or "actual"


@dataclass(frozen=True)
class Chains:
    """Some articles' chains, ready to compare. There must be at least one."""

    chains: Sequence[Chain]
    profiles: Profiles
    facts: Sequence[Facts]
    articles: Profiles

    @classmethod
    def of(cls, documents: Sequence[Document], subwords: Subwords) -> Self:
        chains, described, articles = list[Chain](), list[tuple[Profile, Facts]](), []
        for number, (document, tokens) in enumerate(
            zip(documents, tokenised(documents, subwords), strict=True)
        ):
            places, own = places_in(document), chains_of(document, number)
            articles.append(article_profile(document, tokens, places))
            described += _described(document, tokens, places, own)
            chains += own
        profiles, facts = zip(*described, strict=True)
        return cls(chains, Profiles.of(profiles, subwords), facts, Profiles.of(articles, subwords))

    def index_vectors(self) -> Floats:
        """Near for chains that are alike in their triggers, sentences and arguments."""
        vectors: Floats = self.profiles.vectors[:, :3].reshape(len(self.chains), -1)
        return vectors

    def pairs(self, one: Numbers, other: Numbers) -> Floats:
        """(pairs, features), the same either way round."""
        ours, theirs = (
            {k: v[side] for k, v in self.profiles.facts.items()} for side in (one, other)
        )

        def both(name: str) -> list[NDArray[Any]]:
            return [np.minimum(ours[name], theirs[name]), np.maximum(ours[name], theirs[name])]

        gap = np.maximum(ours["first"], theirs["first"]) - np.minimum(ours["last"], theirs["last"])
        is_same = ours["article"] == theirs["article"]
        columns = [
            *self.profiles.compared(one, other),
            *(gap > days for days in (-inf, 0, SLACK, 7)),
            *(
                each
                for name in ("position", "size", "rank", "rivals", "in_lead", "age")
                for each in both(name)
            ),
            *both("is_typed"),
            ours["type"] == theirs["type"],
            ours["is_possible"],
            is_same,
            is_same * ours["is_chained"],
            is_same & (ours["position"] == theirs["position"]),
        ]
        owners = np.stack([ours["article"], theirs["article"]], 1).astype(np.int64)
        distinct, rows = np.unique(owners, axis=0, return_inverse=True)
        context = article_pairs(self.articles, *distinct.T)[rows.ravel()] * ~is_same[:, None]
        return np.hstack([np.stack(columns, 1, dtype=np.float32), context])

    def are_apart(self, one: Numbers, other: Numbers) -> NDArray[np.bool_]:
        """Whether their days, places or parties show them to be two, however alike they read."""
        facts = self.profiles.facts
        by_time = np.maximum(facts["earliest"][one], facts["earliest"][other]) > np.minimum(
            facts["latest"][one], facts["latest"][other]
        )
        # In reports of the same days, an event with no time may well be their common background.
        are_far = np.abs(facts["published"][one] - facts["published"][other]) > RECENT
        by_time &= are_far | ~np.isnan(facts["first"][one] + facts["first"][other])
        pairs = zip(one.tolist(), other.tolist(), strict=True)
        apart: NDArray[np.bool_] = by_time | np.fromiter(
            (_clash(self.facts[a], self.facts[b]) for a, b in pairs), bool
        )
        return apart


def _clash(one: Facts, other: Facts) -> bool:
    if one.place and other.place:
        is_abroad = one.place.country != other.place.country
        if is_abroad or one.place.kilometres_to(other.place) > FAR:
            return True
    are_swapped = one.agent.meets(other.patient) or other.agent.meets(one.patient)
    return one.patient.differs(other.patient) or (are_swapped and one.agent.differs(other.agent))


def _described(
    document: Document,
    tokens: Tokens,
    places: dict[Span, Place],
    chains: Sequence[Chain],
) -> Iterator[tuple[Profile, Facts]]:
    text, extents = document.text, sentences(document) or [(0, len(document.text))]
    starts, names = [start for start, _ in extents], sorted(document.entities)
    name_starts, rivals, ranks = (
        [each.start for each in names],
        Counter(c.kind for c in chains),
        Counter[object](),
    )
    published = document.date.toordinal() if document.date else nan

    @cache
    def numbers(start: int, end: int) -> list[float]:
        return numbers_in(text[start:end])

    def ids(spans: Sequence[tuple[int, int]]) -> Numbers:
        return np.concatenate([tokens.ids[:0], *(tokens.within(*each) for each in spans)])

    def named(spans: Sequence[tuple[int, int]]) -> list[Span]:
        edges = (
            (bisect_right(name_starts, a - 1), bisect_right(name_starts, b - 1)) for a, b in spans
        )
        return [name for first, last in edges for name in names[first:last]]

    def spellings(spans: Sequence[Span]) -> list[str]:
        return [key for span in spans for key in keys_of(text[span.start : span.end]).spellings]

    def party(spans: Sequence[tuple[int, int]]) -> Party:
        own = frozenset(
            text[name.start : name.end]
            for start, end in spans[:MOST_MENTIONS]
            for name in named([(start, end)])
            # "Staff at Acme" are not Acme.
            if name.label in ("PER", "ORG") and 2 * (name.end - name.start) >= end - start
        )
        return Party(own, None if all(map(str.isascii, own)) else document.language)

    for chain in chains:
        events = [document.events[number] for number in chain.numbers[:MOST_MENTIONS]]
        triggers = [(e.trigger.start, e.trigger.end) for e in events]
        rows = sorted({max(0, bisect_right(starts, start) - 1) for start, _ in triggers})
        around = [extents[row] for row in rows]
        arguments = [span for event in events for span in event.arguments]
        fillers = [s for s in arguments if not (is_time(s) or is_place(s))]
        others = [(s.start, s.end) for s in fillers]
        agents, patients = (
            [(s.start, s.end) for s in fillers if s.label == role] for role in ("Agent", "Patient")
        )
        sites = [(s.start, s.end) for s in arguments if is_place(s) or s.label == "Destination"]
        located = [p for s in arguments if is_place(s) and (p := place_of(document, s, places))]
        middles = [int(tokens.starts.searchsorted(start)) for start, _ in triggers]
        near = np.concatenate([tokens.ids[max(0, n - NEAR) : n + NEAR + 1] for n in middles])
        words = [plain(text[start:end]).split() or [""] for start, end in triggers]
        parts = ids(triggers), ids(around), ids(others), near, ids(agents), ids(patients)
        spreads, is_possible = chain.kind[0].startswith(SPREAD), chain.kind[1] == "possible"
        first, last = _days(arguments)
        ranks[chain.kind] += 1
        profile = Profile(
            parts,
            parts[1:4],
            [
                bag(" ".join(map(stem, each)) for each in words),
                bag(stem(word) for each in words for word in each),
                *(
                    bag(spellings(named(spans)))
                    for spans in (agents, patients, others, sites, around)
                ),
                bag(key for s in named(others) for key in keys_of(text[s.start : s.end]).sounds),
                bag(number for start, end in others for number in numbers(start, end)),
                bag(
                    n
                    for start, end in around
                    for n in numbers(start, min(end, start + 1000))
                    if n > 1
                ),
                bag(place.name for place in located),
            ],
            {
                "article": chain.article,
                "first": first,
                "last": last,
                **_window(first, last, published, spreads, is_possible, rows[0] < 2),
                "age": np.log1p(np.nan_to_num(abs(published - last))) / 3,
                "position": np.log1p(rows[0]) / 2,
                "in_lead": rows[0] < 2,
                "size": np.log(len(chain.numbers)),
                "rank": np.log(ranks[chain.kind]) / 2,
                "rivals": np.log(rivals[chain.kind]) / 2,
                "type": zlib.crc32(chain.kind[0].encode()),
                "published": published,
                "is_typed": chain.kind[0] in TYPES,
                "is_possible": is_possible,
                "is_chained": events[0].chain is not None,
            },
        )
        is_one_place = not spreads and len({each.country for each in located}) == 1
        place = max(located, key=lambda each: each.people) if is_one_place else None
        yield profile, Facts(place, party(agents), party(patients))


def _days(arguments: Sequence[Span]) -> tuple[float, float]:
    """The first and the last that its times allow, as ordinals."""
    known = [days for span in arguments if is_time(span) and (days := days_of(span.value))]
    if not known:
        return nan, nan
    return min(first for first, _ in known).toordinal(), max(last for _, last in known).toordinal()


def _window(
    first: float, last: float, published: float, spreads: bool, is_possible: bool, in_lead: bool
) -> dict[str, float]:
    """The days on which it may have happened. NaN rules nothing out."""
    if first == first:
        slack = RECENT / 2 if spreads or is_possible else SLACK / 2
        return {"earliest": first - slack, "latest": last + slack}
    # What is told only in passing may be old, and what is planned may be far ahead.
    return {
        "earliest": published - RECENT if in_lead else -inf,
        "latest": inf if is_possible else published + RECENT * spreads + SLACK,
    }
