"""A table of vectors, and the folder in which stages and models store it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

from crossevent.core.files import read_json, replacing, write_json

ENTRIES = "entries.json"
DEVIATION = 0.3


@dataclass(frozen=True, eq=False)
class Vectors:
    entries: list[str]
    matrix: NDArray[np.float32]  # (entries, size)

    def standardised(self) -> NDArray[np.float32]:
        """Centred and rescaled, so that one learning rate suits vectors from any source."""
        centred: NDArray[np.float32] = self.matrix - self.matrix.mean(0)
        return centred * np.float32(DEVIATION / max(centred.std(), 1e-9))


def write_vectors(folder: Path, vectors: Vectors) -> None:
    with replacing(folder) as draft:
        write_json(draft / ENTRIES, vectors.entries)
        (draft / "vectors.safetensors").write_bytes(save({"matrix": vectors.matrix}))


def read_vectors(folder: Path) -> Vectors:
    entries = read_json(folder / ENTRIES)
    matrix = load_file(folder / "vectors.safetensors")["matrix"]
    if len(entries) != len(matrix):
        raise ValueError("its two files differ in length")
    return Vectors(entries, matrix)
