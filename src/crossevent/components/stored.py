"""The encoder's vectors for a source, stored so that every head's training reuses them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from tqdm import tqdm

from crossevent.components.encoder import (
    Article,
    Precision,
    SharedEncoder,
    SharedSettings,
    as_articles,
)
from crossevent.core.files import replacing, write_json
from crossevent.core.splits import read_splits
from crossevent.layers import hub
from crossevent.text.passages import Passage

ENCODER = "encoder.json"


def write_features(
    corpus: Path, folder: Path, settings: SharedSettings, device: torch.device, precision: Precision
) -> None:
    """A file for each of the corpus's sources, and the settings with their revision pinned."""
    name, revision = hub.locate("encoder", settings.name, settings.revision)
    settings = settings.model_copy(update={"name": name, "revision": revision})
    encoder = SharedEncoder(settings, device, precision)
    with replacing(folder) as draft:
        write_json(draft / ENCODER, settings.model_dump())
        for source in tqdm(sorted(corpus.iterdir()), "sources", leave=False, disable=None):
            tensors = {
                split: _joined(encoder.read(own)) for split, own in read_splits(source).items()
            }
            save_file(tensors, draft / f"{source.name}.safetensors")


def read_articles(corpus: Path, features: Path, source: str) -> dict[str, list[Article]]:
    tensors = load_file(features / f"{source}.safetensors")
    return {
        split: as_articles(documents, partial(_parted, tensors[split]))
        for split, documents in read_splits(corpus / source).items()
    }


def _joined(articles: Sequence[Article]) -> Tensor:
    states = [each for article in articles for each in article.states]
    return torch.cat(states) if states else torch.zeros(0, 0)


def _parted(states: Tensor, passages: Sequence[Passage]) -> Sequence[Tensor]:
    return torch.split(states, [len(each.units) for each in passages]) if passages else ()
