"""MUC, B³, both CEAFs and BLANC, beside scorch."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import cycle

import numpy as np
from scorch import scores

from benchmarks.corpus import cec
from benchmarks.measure import Options, Row, in_turns
from crossevent.core.document import Document
from crossevent.scoring.coreference import Chains, percentages, tallies

PEERS = {
    "muc": scores.muc,
    "b3": scores.b_cubed,
    "ceaf_m": scores.ceaf_m,
    "ceaf_e": scores.ceaf_e,
    "blanc": scores.blanc,
}


def run(options: Options) -> Iterator[Row]:
    distinct = [_sides(document) for split in cec().values() for document in split]
    pairs, mentions = [], 0
    for pair in cycle(distinct):
        pairs.append(pair)
        if (mentions := mentions + len(pair[0])) >= (6_000 if options.quick else 100_000):
            break
    clusters = [(_clusters(key), _clusters(response)) for key, response in pairs]

    def by_scorch(count: int | None = None) -> list[list[tuple[float, float, float]]]:
        return [[metric(*pair) for pair in clusters[:count]] for metric in PEERS.values()]

    found = percentages(tallies(distinct))
    for name, theirs in zip(PEERS, by_scorch(len(distinct)), strict=True):
        np.testing.assert_allclose(found[name][:, [1, 0, 2]] / 100, theirs, atol=1e-9, err_msg=name)

    ours, peer = in_turns(3, lambda: percentages(tallies(pairs).sum(0)), by_scorch)
    yield Row(
        f"All coreference metrics, {mentions:,} mentions in {len(pairs):,} articles",
        f"{ours:.2f} s",
        f"scorch: {peer:.2f} s",
        {"mentions": mentions, "seconds": ours, "peer_seconds": peer},
        peer / ours,
    )


def _sides(document: Document) -> tuple[Chains, Chains]:
    """Its chains, and a response that joins triggers of one spelling and misses every tenth."""
    events = [(n, event) for n, chain in enumerate(document.chains()) for event in chain]
    key = {mention: chain for mention, (chain, _) in enumerate(events)}
    words = (document.text[event.trigger.start : event.trigger.end] for _, event in events)
    return key, {mention: word for mention, word in enumerate(words) if mention % 10 != 9}


def _clusters(chains: Chains) -> list[set[int]]:
    clusters: dict[Hashable, set[int]] = defaultdict(set)
    for mention, chain in chains.items():
        clusters[chain].add(mention)
    return list(clusters.values())
