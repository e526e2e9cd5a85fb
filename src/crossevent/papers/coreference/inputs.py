"""What the earlier stages leave for training and for prediction."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from crossevent.core.files import replacing, write_json
from crossevent.core.splits import read_splits
from crossevent.papers.coreference.articles import Source
from crossevent.papers.coreference.clauses import read_readings
from crossevent.papers.coreference.settings import LANGUAGES, MentionEncoderSettings
from crossevent.papers.vectors.table import ENTRIES, Vectors, read_vectors


def write_encoded(
    folder: Path, named: Mapping[str, Sequence[Tensor]], settings: MentionEncoderSettings
) -> None:
    with replacing(folder) as draft:
        write_json(draft / "encoder.json", settings.model_dump())
        for name, documents in named.items():
            save_file({"states": torch.cat(list(documents))}, draft / f"{name}.safetensors")


def read_encoder(data: Path) -> MentionEncoderSettings:
    return MentionEncoderSettings.model_validate_json((data / "encoded/encoder.json").read_bytes())


def read_sources(data: Path, part: str, split: str) -> list[Source]:
    documents, name = read_splits(data / part, [split])[split], f"{part}_{split}"
    encoded: Sequence[Tensor | None] = [None] * len(documents)
    if (path := data / "encoded" / f"{name}.safetensors").exists():
        encoded = torch.split(load_file(path)["states"], [len(d.events) for d in documents])
    rows = zip(documents, read_readings(data / "clauses", name), encoded, strict=True)
    return [Source(*row) for row in rows]


def read_all_vectors(folder: Path) -> dict[str, Vectors]:
    """For each language that has them."""
    return {
        each: read_vectors(folder / each)
        for each in LANGUAGES
        if (folder / each / ENTRIES).exists()
    }
