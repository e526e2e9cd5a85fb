"""Things to compare as rows of vectors and bags, so that many pairs are compared at once."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
Bag = tuple[Numbers, Floats]  # sorted columns, and weights of length 1
COLUMNS = 2**24


def bag(keys: Iterable[object]) -> Bag:
    """Of the distinct keys, hashed."""
    hashed = sorted({zlib.crc32(str(key).encode(errors="replace")) % COLUMNS for key in keys})
    return np.array(hashed, np.int64), np.full(len(hashed), max(1, len(hashed)) ** -0.5, np.float32)


def unit(vector: NDArray[Any]) -> Floats:
    return np.asarray(vector / max(float(np.sqrt(vector @ vector)), 1e-9), np.float32)


@dataclass(frozen=True)
class Profile:
    vectors: Sequence[Floats]  # each of length 1, or 0
    bags: Sequence[Bag]
    facts: Mapping[str, float]  # NaN where unknown


@dataclass(frozen=True)
class Profiles:
    vectors: Floats  # (rows, kinds, width)
    bags: Sequence[csr_array]
    facts: Mapping[str, NDArray[np.float64]]

    @classmethod
    def of(cls, rows: Sequence[Profile]) -> Self:
        def stacked(bags: Sequence[Bag]) -> csr_array:
            columns, weights = (np.concatenate(each) for each in zip(*bags, strict=True))
            edges = np.cumsum([0, *(len(each) for each, _ in bags)])
            return csr_array((weights, columns, edges), shape=(len(bags), COLUMNS))

        return cls(
            np.array([each.vectors for each in rows], np.float32),
            list(map(stacked, zip(*(each.bags for each in rows), strict=True))),
            {name: np.array([each.facts[name] for each in rows], float) for name in rows[0].facts},
        )

    def __len__(self) -> int:
        return len(self.vectors)

    def compared(self, one: Numbers, other: Numbers) -> list[NDArray[Any]]:
        """Each vector's cosine, and each bag's with whether both have any and share any."""
        columns = list(np.einsum("pkw,pkw->kp", self.vectors[one], self.vectors[other]))
        for each in self.bags:
            is_filled, cosine = np.diff(each.indptr) > 0, each[one].multiply(each[other]).sum(1)
            columns += [is_filled[one] & is_filled[other], cosine > 0, np.sqrt(cosine)]
        return columns
