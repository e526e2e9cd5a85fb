"""A fixed vector for any word, known or not."""

import zlib
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from crossevent.text.units import UNIT, key
from crossevent.vectors.table import Vectors

LENGTH = 4.0  # of every vector, which makes it about as loud as the learnt ones beside it


class Lexicon:
    def __init__(self, vectors: Vectors, size: int) -> None:
        """Vectors shorter than `size` are padded, so two languages' files need not agree."""
        matrix = vectors.matrix.astype(np.float32)
        self.matrix = np.pad(matrix - matrix.mean(0), ((0, 0), (0, size - matrix.shape[1])))
        self.rows = {entry: row for row, entry in enumerate(vectors.entries)}
        self._made: dict[str, NDArray[np.float32]] = {}

    def __call__(self, words: Sequence[str]) -> Tensor:
        """(words, size), in half precision."""
        return torch.from_numpy(np.stack([self._vector(word.lower()) for word in words])).half()

    def _vector(self, word: str) -> NDArray[np.float32]:
        if word not in self._made:
            pieces = [word] if key(word) in self.rows else UNIT.findall(word)
            parts = [self.matrix[self.rows[key(p)]] for p in pieces if key(p) in self.rows]
            # A rare name or a number is the best sign of coreference, so it must equal only itself.
            if word not in self.rows or not parts:
                generator = np.random.default_rng(zlib.crc32(word.encode(errors="replace")))
                noise = generator.standard_normal((self.matrix.shape[1],), np.float32)
                known = np.zeros_like(noise)
                for part in parts:
                    known += _unit(part)
                parts = [np.add(_unit(known), _unit(noise))]
            self._made[word] = LENGTH * _unit(parts[0])
        return self._made[word]


def _unit(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    return vector / np.float32(np.linalg.norm(vector) + 1e-9)
