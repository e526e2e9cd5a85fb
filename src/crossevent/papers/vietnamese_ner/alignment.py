"""Linear maps between two languages' vectors. Rows are words, commonest first; `rows @ map`."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from pydantic import NonNegativeInt, PositiveInt
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.papers.vectors.table import Vectors

logger = logging.getLogger(__name__)

NEIGHBOURS = 10  # over which CSLS measures a word's hubness
COMMONEST = 5000  # words among which those are found, and on which `closeness` is measured
HELD_OUT, TRIAL = 0, 1  # tenths of the source words: to score the maps, and to choose a start
_ROWS_AT_ONCE = 1024
_NEWTON_STEPS = 14

Pairs = Sequence[tuple[int, int]]


class RefinementSettings(Settings):
    most_words: PositiveInt
    rounds: NonNegativeInt


def centred(vectors: Vectors) -> Tensor:
    """Normalise, subtract the mean, and normalise again."""
    matrix = normalize(torch.tensor(vectors.matrix, dtype=torch.float32))
    return normalize(matrix - matrix.mean(0))


def orthogonal(matrix: Tensor) -> Tensor:
    """The nearest orthogonal matrix (equation 2)."""
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    nearest: Tensor = left @ right
    return nearest


def orthogonal_by_products(matrix: Tensor) -> Tensor:
    """The same by Newton-Schulz, for a matrix whose singular values are within a factor of ten.

    On a GPU an SVD is slow, and synchronises with the host.
    """
    # This bounds the greatest singular value, and each step draws them all towards one.
    matrix = matrix / (matrix.T @ matrix).abs().sum(1).amax().sqrt()
    for _ in range(_NEWTON_STEPS):
        matrix = torch.addmm(matrix, matrix, matrix.T @ matrix, beta=1.5, alpha=-0.5)
    return matrix


def procrustes(source: Tensor, target: Tensor, pairs: Pairs) -> Tensor:
    rows, columns = torch.tensor(pairs).T
    return orthogonal(source[rows].T @ target[columns])


def least_squares(source: Tensor, target: Tensor, pairs: Pairs) -> Tensor:
    """Equation 9, squared, with a ridge so that a small dictionary has one solution too."""
    rows, columns = torch.tensor(pairs).T
    given = source[rows]
    ridge = 0.1 * torch.eye(source.size(1))
    solution: Tensor = torch.linalg.solve(given.T @ given + ridge, given.T @ target[columns])
    return solution


def nearest(queries: Tensor, mapped: Tensor, target: Tensor, count: int = 1) -> Tensor:
    """(queries, count) rows of `target`, by CSLS. The queries are rows of `mapped`."""
    around = mapped[:COMMONEST]
    neighbours, count = min(NEIGHBOURS, len(around)), min(count, len(target))
    similarities = (rows @ around.T for rows in torch.split(target, _ROWS_AT_ONCE))
    hubness = torch.cat([chunk.topk(neighbours).values.mean(1) for chunk in similarities])
    # The query's own hubness is the same for every candidate, so it changes no ranking.
    scores = (2 * rows @ target.T - hubness for rows in torch.split(queries, _ROWS_AT_ONCE))
    return torch.cat([chunk.topk(count).indices for chunk in scores])


def mutual_neighbours(mapped: Tensor, target: Tensor, most_words: int) -> list[tuple[int, int]]:
    mapped, target = mapped[:most_words], target[:most_words]
    forth, back = nearest(mapped, mapped, target)[:, 0], nearest(target, target, mapped)[:, 0]
    rows = torch.nonzero(back[forth] == torch.arange(len(mapped)))[:, 0]
    return list(zip(rows.tolist(), forth[rows].tolist(), strict=True))


def closeness(source: Tensor, target: Tensor, matrix: Tensor) -> float:
    """An unsupervised score: the mean cosine of common words with their nearest by CSLS."""
    mapped, target = normalize(source[:COMMONEST] @ matrix), target[:COMMONEST]
    return float((mapped * target[nearest(mapped, mapped, target)[:, 0]]).sum(1).mean())


def refine(
    source: Tensor, target: Tensor, matrix: Tensor, dictionary: Pairs, most_words: int
) -> Tensor:
    """Procrustes on the dictionary, and on the pairs that `matrix` induces for other words."""
    listed = {row for row, _ in dictionary}
    induced = mutual_neighbours(normalize(source @ matrix), target, most_words)
    pairs = [*(pair for pair in induced if pair[0] not in listed), *dictionary]
    return procrustes(source, target, pairs) if pairs else matrix


def precision(source: Tensor, target: Tensor, matrix: Tensor, pairs: Pairs) -> dict[str, float]:
    """The percentage of the pairs' source words with a translation among their 1 or 5 nearest."""
    right = defaultdict(set)
    for row, column in pairs:
        right[row].add(column)
    mapped = normalize(source @ matrix)
    found = nearest(mapped[list(right)], mapped, target, 5).tolist()

    def precision_at(count: int) -> float:
        hits = (bool(gold & set(f[:count])) for gold, f in zip(right.values(), found, strict=True))
        return round(100 * sum(hits) / len(found), 2)

    return {f"precision_at_{count}": precision_at(count) for count in (1, 5)}


def numbered(
    pairs: Sequence[Sequence[str]], source: Vectors, target: Vectors
) -> list[tuple[int, int]]:
    """The distinct pairs whose words both have vectors, as rows."""
    rows, columns = ({w: n for n, w in enumerate(side.entries)} for side in (source, target))
    kept = sorted({(rows[a], columns[b]) for a, b in pairs if a in rows and b in columns})
    logger.info("%d of the dictionary's %d pairs have vectors", len(kept), len(pairs))
    return kept


def fit_maps(
    source: Vectors,
    target: Vectors,
    pairs: Pairs,
    adversarial: Tensor,
    settings: RefinementSettings,
) -> tuple[dict[str, Tensor], dict[str, Any]]:
    """The maps `adversary`, `dictionary`, `both` and `reverse`, and their metrics.

    `adversarial` is the map from `train_map`. A failed one would induce random pairs, so `both`
    starts from it only if it beats the dictionary's map on a tenth of the training pairs.
    """
    tenth = {row: _tenth(source.entries[row]) for row, _ in pairs}
    known = [pair for pair in pairs if tenth[pair[0]] != HELD_OUT]
    differing = [(a, b) for a, b in pairs if source.entries[a] != target.entries[b]]
    held_out, trial = ([p for p in differing if tenth[p[0]] == n] for n in (HELD_OUT, TRIAL))
    if not known:
        raise CrosseventError(
            "the dictionary has too few pairs whose words both have vectors; check that it, the "
            "vectors and source.language are of the same languages"
        )
    left, right = centred(source), centred(target)

    def refined(matrix: Tensor, dictionary: Pairs) -> Tensor:
        for _ in range(settings.rounds):
            matrix = refine(left, right, matrix, dictionary, settings.most_words)
        return matrix

    maps = {"adversary": refined(adversarial, []), "dictionary": procrustes(left, right, known)}
    start, rest = "dictionary", [pair for pair in known if tenth[pair[0]] != TRIAL]
    if trial and rest:
        unsupervised, supervised = (
            precision(left, right, matrix, trial)["precision_at_5"]
            for matrix in (maps["adversary"], procrustes(left, right, rest))
        )
        start = "adversary" if unsupervised > supervised else start
    maps["both"] = refined(maps[start], known) if settings.rounds else maps["dictionary"]
    metrics: dict[str, Any] = {
        "pairs": {"training": len(known), "held_out": len(held_out)},
        "refined_from": start,
    }
    for name, matrix in maps.items():
        scores = precision(left, right, matrix, held_out) if held_out else {}
        metrics[name] = scores | {"closeness": round(100 * closeness(left, right, matrix), 2)}
    maps["reverse"] = least_squares(right, left, [(b, a) for a, b in known])
    if held_out:
        metrics["reverse"] = precision(right, left, maps["reverse"], [(b, a) for a, b in held_out])
    return maps, metrics


def _tenth(word: str) -> int:
    return int.from_bytes(hashlib.sha256(word.encode()).digest()) % 10
