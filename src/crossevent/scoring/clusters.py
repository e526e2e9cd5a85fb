"""Scores across documents: of clusters of events, of stories, and of the values of times."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from crossevent.core.document import Document, Event
from crossevent.scoring.chains import ChainScores, paired_chains, without_singletons
from crossevent.scoring.coreference import tally
from crossevent.scoring.counts import Counts
from crossevent.scoring.spans import SpanScores, pairs
from crossevent.scoring.tasks import JointScores

Documents = Sequence[Document]
RAW, TIMES = "_raw", "times_"  # in the names of corpora: scored from raw text; of times alone


def has_clusters(documents: Documents) -> bool:
    return any(event.cluster for each in documents for event in each.events)


def score_clusters(key: Documents, response: Documents, *, singletons: bool = True) -> ChainScores:
    """As if all were one document. A chain that has no cluster is a cluster of its own."""
    sides: list[dict[Hashable, Hashable]] = [{}, {}]
    for number, pair in enumerate(paired_chains(key, response)):
        for side, mentions in zip(sides, pair, strict=True):
            for mention, (chain, event) in mentions.items():
                side[number, mention] = event.cluster or (number, chain)
    if not singletons:
        sides = list(map(without_singletons, sides))
    return ChainScores(tally(*sides), "en")


def score_stories(key: Documents, response: Documents) -> ChainScores:
    """Each document is a mention of its story."""
    sides = zip(*pairs(key, response), strict=True)
    return ChainScores(tally(*({n: d.story or n for n, d in enumerate(s)} for s in sides)), "en")


def met_events(gold: Document, found: Document) -> Iterator[tuple[Event, Event | None]]:
    """Each found event, with the gold one that its trigger overlaps, whatever its type."""
    owners = {
        n: event for event in gold.events for n in range(event.trigger.start, event.trigger.end)
    }
    for event in found.events:
        met = (owners[n] for n in range(event.trigger.start, event.trigger.end) if n in owners)
        yield event, next(met, None)


def score_found_pairs(key: Documents, response: Documents) -> Counts:
    """Pairs of mentions in two documents that share a cluster, among the gold mentions found."""
    met = [
        (gold.id, right.cluster, event.cluster)
        for gold, found in pairs(key, response)
        for event, right in met_events(gold, found)
        if right
    ]

    def count(*columns: int) -> int:
        """Of the pairs that agree in those columns, less those within one document."""
        across, within = (
            Counter(tuple(row[n] for n in own) for row in met) for own in (columns, (0, *columns))
        )
        return (sum(n * n for n in across.values()) - sum(n * n for n in within.values())) // 2

    return Counts(count(1, 2), count(2), count(1))


def score_translations(key: Documents, response: Documents) -> Counts:
    """For articles that a story of `key` pairs line by line with their translations.

    An event is shared if it is the only one of its type in its line, on both sides. It is joined
    if its cluster has a mention in the other language, and rightly if that has its twin and
    nothing from another article.
    """
    lines: dict[Hashable, dict[str, list[Event]]] = defaultdict(lambda: defaultdict(list))
    members = defaultdict(set)
    for gold, found in pairs(key, response):
        for event in found.events:
            line = found.text.count("\n", 0, event.trigger.start)
            lines[gold.story, line, event.type][gold.id].append(event)
            members[event.cluster].add((gold.story, gold.language))
    twins = [list(own.values()) for own in lines.values() if [*map(len, own.values())] == [1, 1]]
    joined = [(a, b) for [a], [b] in twins if len({code for _, code in members[a.cluster]}) > 1]
    right = sum(a.cluster == b.cluster and len(members[a.cluster]) == 2 for a, b in joined)
    return Counts(right, len(joined), len(twins))


def score_times(key: Documents, response: Documents) -> list[Counts]:
    """By document, of the values that are years, months or days. The spans must be the same."""

    def values(document: Document) -> set[Hashable]:
        spans = (span for event in document.events for span in event.arguments)
        return {(s.start, s.end, s.value) for s in spans if re.fullmatch(r"[\d-]+", s.value or "")}

    return [Counts.of(values(gold), values(found)) for gold, found in pairs(key, response)]


def score_merging(name: str, gold: Documents, found: Documents) -> JointScores:
    """Of what the corpus has gold for. Where that is only stories, they stand for the chains."""

    def counted(counts: list[Counts]) -> SpanScores:
        return SpanScores((), counts, {})

    if name.startswith(TIMES):
        return JointScores({"times": counted(score_times(gold, found))}, None)
    if has_clusters(gold):
        pairs = counted([score_found_pairs(gold, found)])
        return JointScores({"pairs": pairs}, score_clusters(gold, found))
    if len({each.language for each in gold}) > 1:
        return JointScores({"joined": counted([score_translations(gold, found)])}, None)
    return JointScores({}, score_stories(gold, found))
