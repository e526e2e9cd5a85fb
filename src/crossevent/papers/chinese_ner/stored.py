"""Translations and states between stages: a file for each split, and the route so far."""

import json
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from crossevent.core.files import replacing, write_json
from crossevent.layers.cache import read_features
from crossevent.papers.chinese_ner.network import Features
from crossevent.papers.translation.interface import Translation
from crossevent.papers.translation.sentences import pack, unpack

ROUTE = "route.json"
RouteSoFar = dict[str, Any]


def write_unused(folder: Path) -> None:
    write_json(folder / ROUTE, None)


def read_route(folder: Path) -> RouteSoFar | None:
    """The settings that made the folder, or None if nothing is transferred."""
    route: RouteSoFar | None = json.loads((folder / ROUTE).read_bytes())
    return route


def write_translations(
    folder: Path, splits: Mapping[str, list[Translation]], route: RouteSoFar
) -> None:
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for split, own in splits.items():
            rows = [{"text": t.text, "alignment": t.alignment and pack(t.alignment)} for t in own]
            pq.write_table(pa.Table.from_pylist(rows), draft / f"{split}.parquet")


def read_translations(folder: Path, split: str) -> list[Translation]:
    return [
        Translation(row["text"], row["alignment"] and unpack(row["alignment"]))
        for row in pq.read_table(folder / f"{split}.parquet").to_pylist()
    ]


def write_states(folder: Path, splits: Mapping[str, Iterable[Tensor]], route: RouteSoFar) -> None:
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for split, own in splits.items():
            rows = list(own)
            tensors = {"states": torch.cat(rows), "lengths": torch.tensor(list(map(len, rows)))}
            save_file(tensors, draft / f"{split}.safetensors")


def read_states(folder: Path, split: str) -> list[Tensor]:
    tensors = load_file(folder / f"{split}.safetensors")
    return list(torch.split(tensors["states"], tensors["lengths"].tolist()))


def read_all_features(encoded: Path, transferred: Path, split: str) -> list[Features] | None:
    """For each passage of the split; None if the model has neither an encoder nor a transfer."""
    own = read_features(encoded, split) or []
    english = read_states(transferred, split) if read_route(transferred) else []
    return [Features(*pair) for pair in zip_longest(own, english)] or None
