"""The maps that a tagger may choose from, each measured on held-out pairs."""

import hashlib
import logging
from collections.abc import Sequence
from typing import Any

from pydantic import NonNegativeInt, PositiveInt
from torch import Tensor

from crossevent.errors import CrosseventError
from crossevent.settings import Settings
from crossevent.vectors.alignment import (
    Pairs,
    centred,
    closeness,
    least_squares,
    precision,
    procrustes,
    refine,
)
from crossevent.vectors.table import Vectors

logger = logging.getLogger(__name__)

HELD_OUT, TRIAL = 0, 1  # two of the tenths into which source words are dealt


class RefinementSettings(Settings):
    most_words: PositiveInt
    rounds: NonNegativeInt


def numbered(
    pairs: Sequence[Sequence[str]], source: Vectors, target: Vectors
) -> list[tuple[int, int]]:
    """The distinct pairs whose words both have vectors, as rows."""
    rows, columns = ({w: n for n, w in enumerate(side.entries)} for side in (source, target))
    kept = sorted({(rows[a], columns[b]) for a, b in pairs if a in rows and b in columns})
    logger.info("%d of the dictionary's %d pairs have vectors", len(kept), len(pairs))
    return kept


def fit_maps(
    source: Vectors, target: Vectors, pairs: Pairs, played: Tensor, settings: RefinementSettings
) -> tuple[dict[str, Tensor], dict[str, Any]]:
    """The maps `adversary`, `dictionary`, `both` and `reverse`, and their metrics.

    `played` is the adversary's own map. A failed one would induce pairs at random, so `both`
    starts from it only if it beats the dictionary's map on a tenth of the training pairs.
    """
    tenth = {row: _tenth(source.entries[row]) for row, _ in pairs}
    known = [pair for pair in pairs if tenth[pair[0]] != HELD_OUT]
    differing = [(a, b) for a, b in pairs if source.entries[a] != target.entries[b]]
    asked, trial = ([p for p in differing if tenth[p[0]] == own] for own in (HELD_OUT, TRIAL))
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

    maps = {"adversary": refined(played, []), "dictionary": procrustes(left, right, known)}
    start, rest = "dictionary", [pair for pair in known if tenth[pair[0]] != TRIAL]
    if trial and rest:
        ours, theirs = (
            precision(left, right, matrix, trial)["precision_at_5"]
            for matrix in (maps["adversary"], procrustes(left, right, rest))
        )
        start = "adversary" if ours > theirs else start
    maps["both"] = refined(maps[start], known) if settings.rounds else maps["dictionary"]
    metrics: dict[str, Any] = {
        "pairs": {"training": len(known), "held_out": len(asked)},
        "refined_from": start,
    }
    for name, matrix in maps.items():
        scores = precision(left, right, matrix, asked) if asked else {}
        metrics[name] = scores | {"closeness": round(100 * closeness(left, right, matrix), 2)}
    maps["reverse"] = least_squares(right, left, [(b, a) for a, b in known])
    if asked:
        metrics["reverse"] = precision(right, left, maps["reverse"], [(b, a) for a, b in asked])
    return maps, metrics


def _tenth(word: str) -> int:
    return int.from_bytes(hashlib.sha256(word.encode()).digest()) % 10
