"""The encoder's vectors for a source, stored so that every head's training reuses them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from crossevent.corpora.stored import read_splits
from crossevent.document import Document
from crossevent.files import replacing, write_json
from crossevent.heads.borrowing import BORROWED, links_only
from crossevent.heads.encoder import Article, Precision, SharedEncoder, SharedSettings
from crossevent.heads.sentences import sentences_of
from crossevent.layers import hub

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
            write_states(draft / f"{source.name}.safetensors", read_splits(source), encoder)


def write_states(
    path: Path, splits: Mapping[str, Sequence[Document]], encoder: SharedEncoder
) -> None:
    tensors = {}
    for split, documents in splits.items():
        states = [each for article in encoder.read(documents) for each in article.states]
        tensors[split] = torch.cat(states) if states else torch.zeros(0, 0)
    save_file(tensors, path)


def read_articles(corpus: Path, features: Path, source: str) -> dict[str, list[Article]]:
    if source in BORROWED:
        articles = read_articles(corpus, features, BORROWED[source])["train"]
        return {"train": [replace(each, document=links_only(each.document)) for each in articles]}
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
