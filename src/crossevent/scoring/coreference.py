"""Coreference metrics, as the reference scorer (Pradhan et al. 2014, version 8.01) has them.

A document gives each of `PARTS` a numerator and a denominator for recall, and the same for
precision. Those are summed over documents, and only then divided.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain, islice, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

Tally = NDArray[np.float64]  # (..., parts, 4)
Chains = Mapping[Any, Hashable]  # each mention's chain
Numbers = NDArray[np.int64]

DOCUMENTS_AT_ONCE = 256  # more would slow the alignment, whose time is not linear
PARTS = ("mentions", "links", "non_links", "muc", "b3", "ceaf_m", "ceaf_e")
METRICS = ("links", "muc", "b3", "ceaf_m", "ceaf_e", "blanc")
SCORES = ("precision", "recall", "f1")
AVERAGES = {
    "en": ("links", "muc", "b3", "blanc"),
    "zh": ("ceaf_e", "muc", "b3", "blanc"),
    "conll": ("muc", "b3", "ceaf_e"),
}


def tally(key: Chains, response: Chains) -> Tally:
    counts: Tally = tallies([(key, response)])[0]
    return counts


def tallies(documents: Iterable[tuple[Chains, Chains]]) -> Tally:
    """(documents, parts, 4), from each one's key and response."""
    remaining, found = iter(documents), [np.zeros((0, len(PARTS), 4))]
    while group := list(islice(remaining, DOCUMENTS_AT_ONCE)):
        found.append(_tallies(group))
    return np.concatenate(found)


def _tallies(group: Sequence[tuple[Chains, Chains]]) -> Tally:
    """Chains are numbered across the group, so that one overlap table serves every document."""
    gold, found = (_Partition(side) for side in zip(*group, strict=True))
    matched = chain.from_iterable(
        map(response.get, key, repeat(-1))
        for (key, _), response in zip(group, found.numbered, strict=True)
    )
    partners = np.fromiter(matched, np.int64)
    width = max(1, len(found.sizes))
    cells, shared = np.unique((gold.chains * width + partners)[partners >= 0], return_counts=True)
    rows, columns = np.divmod(cells, width)
    owners = gold.owners[rows]

    def total(values: NDArray[Any], owners: Numbers = owners) -> NDArray[Any]:
        return np.bincount(owners, values, len(group))

    common, links = total(shared), total(_pair_counts(shared))
    sides = (gold, rows), (found, columns)
    # Luo et al. 2014: a pair counts only if both sides have both of its mentions.
    joined = (total(_pair_counts(np.bincount(c, shared, len(s.sizes))), s.owners) for s, c in sides)
    non_links = _pair_counts(common) - sum(joined) + links
    muc = total(shared - 1)
    ceaf_m, ceaf_e = (
        total(similarities * _best_alignment(rows, columns, similarities))
        for similarities in (shared, 2 * shared / (gold.sizes[rows] + found.sizes[columns]))
    )
    halves = []
    for side, chain_of_cell in sides:
        mentions = total(side.sizes, side.owners)
        side_links = total(_pair_counts(side.sizes), side.owners)
        chains = np.bincount(side.owners, minlength=len(group))
        halves.append(
            [
                (common, mentions),
                (links, side_links),
                (non_links, _pair_counts(mentions) - side_links),
                (muc, mentions - chains),
                (total(shared**2 / side.sizes[chain_of_cell]), mentions),
                (ceaf_m, mentions),
                (ceaf_e, chains),
            ]
        )
    return np.concatenate(halves, axis=1, dtype=np.float64).transpose(2, 0, 1)


class _Partition:
    """The keys or the responses of some documents, with chains numbered across them."""

    def __init__(self, documents: Sequence[Chains]) -> None:
        self.numbered: list[dict[Any, int]] = []
        first, counts = 0, []
        for mentions in documents:
            numbers = {name: n for n, name in enumerate(dict.fromkeys(mentions.values()), first)}
            self.numbered.append({mention: numbers[name] for mention, name in mentions.items()})
            counts.append(len(numbers))
            first += len(numbers)
        self.chains = np.fromiter(chain.from_iterable(map(dict.values, self.numbered)), np.int64)
        self.sizes = np.bincount(self.chains)  # of each chain
        self.owners = np.repeat(np.arange(len(documents)), counts)  # each chain's document


def percentages(totals: Tally) -> dict[str, NDArray[np.float64]]:
    """For `mentions` and each metric, (..., 3): precision, recall and F1."""
    recall, precision = (_ratio(totals[..., n], totals[..., n + 1]) for n in (0, 2))
    f1 = _ratio(2 * precision * recall, precision + recall)
    stacked = 100 * np.stack([precision, recall, f1], axis=-1)
    scores = {part: stacked[..., number, :] for number, part in enumerate(PARTS)}
    # BLANC is the mean over links and non-links, or over the one kind that the key has.
    kinds = [PARTS.index("links"), PARTS.index("non_links")]
    has = (totals[..., kinds, 1:2] > 0).astype(np.float64)
    scores["blanc"] = _ratio((has * stacked[..., kinds, :]).sum(-2), has.sum(-2))
    del scores["non_links"]
    return scores


def average(scores: Mapping[str, NDArray[np.float64]], name: str) -> NDArray[np.float64]:
    """The mean F1 that `AVERAGES` names."""
    mean: NDArray[np.float64] = np.mean([scores[key][..., 2] for key in AVERAGES[name]], axis=0)
    return mean


def flat_chain_scores(totals: Tally, language: str) -> dict[str, NDArray[np.float64]]:
    """Every score, under its key in a metrics file."""
    scores = percentages(totals)
    return {"average": average(scores, language), "conll": average(scores, "conll")} | {
        f"{metric}_{score}": scores[metric][..., number]
        for metric in METRICS
        for number, score in enumerate(SCORES)
    }


def _pair_counts(sizes: NDArray[Any]) -> NDArray[Any]:
    pairs: NDArray[Any] = sizes * (sizes - 1) / 2
    return pairs


def _ratio(part: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.where(whole > 0, part / np.where(whole > 0, whole, 1), 0.0)


def _best_alignment(rows: Numbers, columns: Numbers, values: NDArray[Any]) -> NDArray[np.bool_]:
    """CEAF's one-to-one matching of chains: which overlap cells give the greatest total."""
    chosen: NDArray[np.bool_] = np.bincount(rows)[rows] + np.bincount(columns)[columns] == 2
    if chosen.all():
        return chosen
    contested = ~chosen
    first, second = (np.unique(axis[contested], return_inverse=True)[1] for axis in (rows, columns))
    # The solver must match every row, so each gets a spare column that is worth nothing.
    every = np.arange(first.max() + 1)
    cells = np.hstack([[first, second], [every, second.max() + 1 + every]]).astype(np.int32)
    graph = csr_array((1 + np.append(values[contested], np.zeros(len(every))), tuple(cells)))
    _, partners = min_weight_full_bipartite_matching(graph, maximize=True)
    chosen[contested] = partners[first] == second
    return chosen
