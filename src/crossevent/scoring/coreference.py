"""Coreference metrics, as the reference scorer (Pradhan et al. 2014, version 8.01) has them.

A document gives each of `PARTS` a numerator and a denominator for recall, and the same for
precision. Those are summed over documents, and only then divided.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

Tally = NDArray[np.float64]  # (..., parts, 4)
Chains = Mapping[Any, Hashable]  # each mention's chain

PARTS = ("mentions", "links", "non_links", "muc", "b3", "ceaf_m", "ceaf_e")
METRICS = ("links", "muc", "b3", "ceaf_m", "ceaf_e", "blanc")
SCORES = ("precision", "recall", "f1")
AVERAGES = {
    "en": ("links", "muc", "b3", "blanc"),
    "zh": ("ceaf_e", "muc", "b3", "blanc"),
    "conll": ("muc", "b3", "ceaf_e"),
}


def tally(key: Chains, response: Chains) -> Tally:
    gold, found = Counter(key.values()), Counter(response.values())
    shared = Counter((chain, response[m]) for m, chain in key.items() if m in response)
    common, links = shared.total(), _pairs(shared.values())
    in_gold = Counter(chain for chain, _ in shared.elements())
    in_found = Counter(chain for _, chain in shared.elements())
    # Luo et al. 2014: a pair counts only if both sides have both of its mentions.
    non_links = _pairs([common]) - _pairs(in_gold.values()) - _pairs(in_found.values()) + links
    muc = common - len(shared)
    ceaf_m = _best_alignment(shared)
    ceaf_e = _best_alignment(
        {(g, f): 2 * size / (gold[g] + found[f]) for (g, f), size in shared.items()}
    )

    def side(sizes: Counter[Hashable], place: int) -> list[tuple[float, float]]:
        mentions, own_links = sizes.total(), _pairs(sizes.values())
        return [
            (common, mentions),
            (links, own_links),
            (non_links, _pairs([mentions]) - own_links),
            (muc, mentions - len(sizes)),
            (sum(size**2 / sizes[pair[place]] for pair, size in shared.items()), mentions),
            (ceaf_m, mentions),
            (ceaf_e, len(sizes)),
        ]

    return np.hstack([side(gold, 0), side(found, 1)]).astype(np.float64)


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
    mean: NDArray[np.float64] = np.mean([scores[each][..., 2] for each in AVERAGES[name]], axis=0)
    return mean


def flat_chain_scores(totals: Tally, language: str) -> dict[str, NDArray[np.float64]]:
    """By the names that a metrics file has."""
    scores = percentages(totals)
    return {"average": average(scores, language), "conll": average(scores, "conll")} | {
        f"{metric}_{score}": scores[metric][..., number]
        for metric in METRICS
        for number, score in enumerate(SCORES)
    }


def _pairs(sizes: Iterable[int]) -> int:
    return sum(size * (size - 1) // 2 for size in sizes)


def _ratio(part: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.where(whole > 0, part / np.where(whole > 0, whole, 1), 0.0)


def _best_alignment(similarities: Mapping[tuple[Hashable, Hashable], float]) -> float:
    """The greatest total that pairs each chain with at most one of the other side's."""
    rows: dict[Hashable, int] = {}
    columns: dict[Hashable, int] = {}
    cells = [
        (rows.setdefault(row, len(rows)), columns.setdefault(column, len(columns)), 1 + value)
        for (row, column), value in similarities.items()
    ]
    if len(cells) == len(rows) == len(columns):
        return sum(similarities.values())
    # The solver must match every row, so each gets a spare column that is worth nothing.
    cells += [(row, len(columns) + row, 1.0) for row in range(len(rows))]
    first, second, values = zip(*cells, strict=True)
    graph = csr_array((values, (np.array(first, np.int32), np.array(second, np.int32))))
    return float((graph[min_weight_full_bipartite_matching(graph, maximize=True)] - 1).sum())
