"""The encoder's vectors for a source, stored so that every head's training reuses them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from crossevent.corpora.stored import read_splits
from crossevent.document import Document
from crossevent.heads.encoder import Article, SharedEncoder, sentences_of

ENCODER = "encoder.json"


def write_states(
    path: Path, splits: Mapping[str, Sequence[Document]], encoder: SharedEncoder
) -> None:
    tensors = {}
    for split, documents in splits.items():
        states = [each for article in encoder.read(documents) for each in article.states]
        tensors[split] = torch.cat(states) if states else torch.zeros(0, 0)
    save_file(tensors, path)


def read_articles(corpus: Path, features: Path, source: str) -> dict[str, list[Article]]:
    tensors, splits = load_file(features / f"{source}.safetensors"), {}
    for split, documents in read_splits(corpus / source).items():
        cut = [sentences_of(document) for document in documents]
        sizes = [len(passage.units) for own in cut for passage in own]
        states = iter(torch.split(tensors[split], sizes) if sizes else ())
        splits[split] = [
            Article(document, own, [next(states) for _ in own])
            for document, own in zip(documents, cut, strict=True)
        ]
    return splits
