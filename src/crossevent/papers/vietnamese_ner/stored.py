"""The vectors, the dictionary and the maps between stages."""

from dataclasses import dataclass
from pathlib import Path

from safetensors.torch import load_file, save
from torch import Tensor

from crossevent.core.files import read_json, replacing
from crossevent.papers.vectors.table import Vectors, read_vectors
from crossevent.text.words import Unit


@dataclass(frozen=True)
class Spaces:
    language: str  # the source's
    unit: Unit
    source: Vectors
    target: Vectors


def read_spaces(data: Path) -> Spaces | None:
    """None if the model reads no vectors."""
    pair = read_json(data / "needs/pair.json")
    if not pair["is_read"]:
        return None
    source, target = (read_vectors(data / "vectors" / each) for each in (pair["language"], "vi"))
    return Spaces(pair["language"], pair["unit"], source, target)


def write_maps(path: Path, maps: dict[str, Tensor]) -> None:
    with replacing(path) as draft:
        draft.write_bytes(save({name: each.contiguous().clone() for name, each in maps.items()}))


def read_maps(path: Path) -> dict[str, Tensor]:
    return load_file(path)
