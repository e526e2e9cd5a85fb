"""Things to compare as rows of vectors and bags, so that many pairs are compared at once."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
COLUMNS = 2**24


@lru_cache(2**18)
def _column(key: object) -> int:
    return zlib.crc32(str(key).encode(errors="replace")) % COLUMNS


def bag(keys: Iterable[object]) -> set[int]:
    """The distinct keys, hashed."""
    return set(map(_column, keys))


def units(vectors: NDArray[Any]) -> Floats:
    """Each row at length 1, or 0."""
    return np.asarray(
        vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9), np.float32
    )


def counts(rows: Sequence[Collection[int]], columns: Numbers, width: int) -> csr_array:
    """`columns` are those of all the rows, one after another."""
    edges = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    ones = np.ones(len(columns), np.float32)
    table = csr_array((ones, columns.astype(np.int32), edges), shape=(len(rows), width))
    table.sum_duplicates()
    return table


def unit_rows(table: csr_array) -> csr_array:
    table.data /= np.repeat(np.sqrt(table.power(2).sum(1)).clip(1e-9), np.diff(table.indptr))
    return table


class Embedding(Protocol):
    def vectors_of(self, texts: Sequence[Numbers]) -> Floats: ...

    def bags_of(self, texts: Sequence[Numbers]) -> csr_array: ...


@dataclass(frozen=True)
class Profile:
    meanings: Sequence[Numbers]  # runs of subwords, each to be a vector
    wordings: Sequence[Numbers]  # and each to be a bag
    bags: Sequence[set[int]]
    facts: Mapping[str, float]  # NaN where unknown


@dataclass(frozen=True)
class Profiles:
    vectors: Floats  # (rows, kinds, width)
    bags: Sequence[csr_array]
    facts: Mapping[str, NDArray[np.float64]]

    @classmethod
    def of(cls, rows: Sequence[Profile], embedding: Embedding) -> Self:
        def stacked(bags: Sequence[set[int]]) -> csr_array:
            return unit_rows(counts(bags, np.fromiter(chain(*bags), np.int64), COLUMNS))

        meanings = zip(*(each.meanings for each in rows), strict=True)
        return cls(
            np.stack(list(map(embedding.vectors_of, meanings)), 1),
            [
                *map(embedding.bags_of, zip(*(each.wordings for each in rows), strict=True)),
                *map(stacked, zip(*(each.bags for each in rows), strict=True)),
            ],
            {name: np.array([each.facts[name] for each in rows], float) for name in rows[0].facts},
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(
            np.concatenate([each.vectors for each in parts]),
            [vstack(own, "csr") for own in zip(*(each.bags for each in parts), strict=True)],
            {name: np.concatenate([each.facts[name] for each in parts]) for name in parts[0].facts},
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
