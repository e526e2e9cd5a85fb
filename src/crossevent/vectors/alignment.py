"""Linear maps between two languages' vectors. Rows are words, commonest first; `rows @ map`."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.vectors.table import Vectors

NEIGHBOURS = 10  # over which CSLS measures how crowded a word's surroundings are
COMMONEST = 5000  # words that judge a map without labels, and that make up those surroundings
_ROWS_AT_ONCE = 1024
_NEWTON_STEPS = 14

Pairs = Sequence[tuple[int, int]]


def centred(vectors: Vectors) -> Tensor:
    """Of unit length, about a mean of zero."""
    matrix = normalize(torch.tensor(vectors.matrix, dtype=torch.float32))
    return normalize(matrix - matrix.mean(0))


def orthogonal(matrix: Tensor) -> Tensor:
    """The nearest orthogonal matrix (equation 2)."""
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    nearest: Tensor = left @ right
    return nearest


def orthogonal_by_products(matrix: Tensor) -> Tensor:
    """The same by Newton-Schulz, for a matrix whose singular values are within a factor of ten.

    On a GPU an SVD is slow, and reports to the host.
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
    crowding = torch.cat(
        [
            (rows @ around.T).topk(min(NEIGHBOURS, len(around))).values.mean(1)
            for rows in torch.split(target, _ROWS_AT_ONCE)
        ]
    )
    # The query's own crowding is the same for every candidate, so it changes no ranking.
    return torch.cat(
        [
            (2 * rows @ target.T - crowding).topk(min(count, len(target))).indices
            for rows in torch.split(queries, _ROWS_AT_ONCE)
        ]
    )


def mutual_neighbours(mapped: Tensor, target: Tensor, most_words: int) -> list[tuple[int, int]]:
    mapped, target = mapped[:most_words], target[:most_words]
    forth, back = nearest(mapped, mapped, target)[:, 0], nearest(target, target, mapped)[:, 0]
    rows = torch.nonzero(back[forth] == torch.arange(len(mapped)))[:, 0]
    return list(zip(rows.tolist(), forth[rows].tolist(), strict=True))


def closeness(source: Tensor, target: Tensor, matrix: Tensor) -> float:
    """A map's merit without labels: the mean cosine of common words with their nearest by CSLS."""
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

    def within(count: int) -> float:
        hits = (bool(own & set(f[:count])) for own, f in zip(right.values(), found, strict=True))
        return round(100 * sum(hits) / len(found), 2)

    return {f"precision_at_{count}": within(count) for count in (1, 5)}
