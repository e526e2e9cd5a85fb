"""Training the Chinese tagger on cached features, and the English one on its own."""

import logging
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, repeat
from pathlib import Path

import torch
from pydantic import NonNegativeInt

from crossevent.chinese_ner.description import Description, ModelSettings, Route
from crossevent.chinese_ner.metrics import score_entities
from crossevent.chinese_ner.network import EntityNetwork, Example, Features
from crossevent.chinese_ner.tagger import EntityTagger
from crossevent.document import Document, Span
from crossevent.layers.adversary import AdversarySettings
from crossevent.layers.pretrained import EncoderSettings
from crossevent.scoring.counts import flat_scores
from crossevent.settings import Settings
from crossevent.tagging.batches import shuffled_batches
from crossevent.tagging.gold import tagged_passages
from crossevent.tagging.passages import Passage, passages
from crossevent.tagging.vocabulary import Vocabulary
from crossevent.training.device import choose_device
from crossevent.training.loop import Task, TrainingSettings, train
from crossevent.vectors.table import Vectors

logger = logging.getLogger(__name__)

Trained = tuple[EntityNetwork, list[dict[str, float]]]
NO_ENCODER = EncoderSettings(name=None)
VECTOR_DEVIATION = 0.3  # whatever scale a file has, so that one learning rate suits all


class EntitySettings(Settings):
    device: str
    passage_length: NonNegativeInt
    model: ModelSettings
    adversary: AdversarySettings
    training: TrainingSettings


def _no_features(split: str) -> Iterable[Features]:
    return repeat(Features())


@dataclass(frozen=True)
class Inputs:
    """What the tagger reads: an encoder's vectors, or else vectors for units, maybe pretrained."""

    encoder: EncoderSettings = NO_ENCODER
    vectors: Vectors | int = 0  # a number is the size of fresh ones
    spelling_size: int = 0
    route: Route | None = None
    features: Callable[[str], Iterable[Features]] = _no_features


def train_network(
    settings: EntitySettings,
    documents: Sequence[Document],
    dev: Sequence[Document],
    inputs: Inputs,
    checkpoint: Path | None = None,
) -> Trained:
    """Return the network and its learning curves. It stops on dev F1."""
    tagged = tagged_passages(documents, settings.passage_length, _longest_first, "entity")
    features = list(islice(inputs.features("train"), len(tagged)))
    dev_count = sum(len(passages(document, settings.passage_length)) for document in dev)
    dev_features = list(islice(inputs.features("dev"), dev_count))
    description = _describe(settings, documents, tagged, inputs, features[0])
    examples: list[Example] = []

    def build() -> EntityNetwork:
        network = EntityNetwork(description, settings.adversary.epsilon)
        if isinstance(inputs.vectors, Vectors):
            matrix = torch.tensor(inputs.vectors.matrix - inputs.vectors.matrix.mean(0))
            rows = network.units.numbers(inputs.vectors.entries)
            scale = VECTOR_DEVIATION / matrix.std(correction=0).clamp(min=1e-9)
            network.unit_vectors.weight.data[rows] = matrix * scale
        for (passage, spans), own in zip(tagged, features, strict=True):
            examples.append(network.example(passage, own, spans))
        return network

    def batches(generator: random.Random) -> list[list[Example]]:
        lengths = [len(passage.units) for passage, _ in tagged]
        chosen = shuffled_batches(lengths, settings.training.batch_size, generator)
        return [[examples[number] for number in batch] for batch in chosen]

    def evaluate(network: EntityNetwork) -> dict[str, float]:
        scores = score_entities(dev, EntityTagger(network).predict(dev, dev_features))
        return flat_scores({name: each.documents for name, each in scores.items()})

    task = Task(build, batches, evaluate, monitor="f1")
    return train(task, settings.training, choose_device(settings.device), checkpoint)


def _longest_first(document: Document) -> list[Span]:
    return sorted(document.spans("entities"), key=lambda span: span.start - span.end)


def _describe(
    settings: EntitySettings,
    documents: Sequence[Document],
    tagged: Sequence[tuple[Passage, list[Span]]],
    inputs: Inputs,
    first: Features,
) -> Description:
    units = [passage.text[start:end] for passage, _ in tagged for start, end in passage.units]
    entries = set(Vocabulary.of(units).entries)
    if first.encoded:
        width, entries = first.encoded.windows[0].size(1), set()
    elif isinstance(inputs.vectors, Vectors):
        width, entries = inputs.vectors.matrix.shape[1], entries.union(inputs.vectors.entries)
        known = sum(map(bool, Vocabulary(inputs.vectors.entries).numbers(units)))
        logger.info("%.1f%% of the training text has a pretrained vector", 100 * known / len(units))
    else:
        width = inputs.vectors
    return Description(
        model=settings.model,
        encoder=inputs.encoder,
        width=width,
        spelling_size=inputs.spelling_size,
        route=inputs.route,
        passage_length=settings.passage_length,
        languages=sorted({document.language for document in documents if document.language}),
        labels=sorted({span.label for _, spans in tagged for span in spans}),
        units=sorted(entries),
        letters=sorted(set("".join(units))) if inputs.spelling_size else [],
    )
