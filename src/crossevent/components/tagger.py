"""What the papers' sequence taggers share: their gold, their training and their prediction."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice, repeat
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import NonNegativeInt
from torch import nn

from crossevent.core.document import Document, Span
from crossevent.core.errors import gpu_memory
from crossevent.core.settings import Settings
from crossevent.layers.adversary import AdversarySettings
from crossevent.layers.cache import CHUNK, encode
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoded, FrozenEncoder, TunedEncoder
from crossevent.layers.padding import in_batches
from crossevent.text.passages import Passage, passages
from crossevent.training.batches import shuffled_batches
from crossevent.training.gold import Tagged
from crossevent.training.loop import Example, Task, Trainable, TrainingSettings, train


class SpanNetwork(Trainable[Example]):
    description: Any  # with `encoder`, `languages` and `passage_length`
    encoder: TunedEncoder  # only if the description names one

    @abstractmethod
    def example(self, passage: Passage, features: Any, spans: Sequence[Span] = ..., /) -> Example:
        """`features` are what frozen models say of the passage, and `spans` its gold."""

    @abstractmethod
    def predict(self, batch: Sequence[Example]) -> list[list[Span]]:
        """Each example's spans, which count its units."""

    def pretrained_parameters(self) -> Iterable[nn.Parameter]:
        return self.encoder.parameters() if self.description.encoder.name else ()


logger = logging.getLogger(__name__)

BATCH_UNITS = 2048
DOCUMENTS_AT_ONCE = 32

Network = TypeVar("Network", bound=SpanNetwork[Any])
Features = TypeVar("Features")  # what frozen models say of one passage


class Prediction(NamedTuple):
    passage: Passage
    example: Any  # as the network read it
    spans: list[Span]  # in the document's offsets


class Tagger(ABC, Generic[Network, Features]):
    finds_names = True

    def __init__(self, network: Network) -> None:
        self.network = network
        self.description = network.description
        self.device = next(network.parameters()).device

    @abstractmethod
    def features(self, flat: Sequence[Passage]) -> Iterable[Features]: ...

    def with_predictions(self, document: Document, found: Sequence[Prediction]) -> Document:
        """The spans are entities, unless a tagger says otherwise."""
        return replace(document, entities=tuple(span for each in found for span in each.spans))

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the documents in order, with the model's layer in place of any that they had."""
        tags = self.description.languages
        expected = {None, *tags, *(tag.lower().partition("-")[0] for tag in tags)}
        remaining = iter(documents)
        while group := list(islice(remaining, DOCUMENTS_AT_ONCE)):
            marked = {document.language for document in group if self.description.languages}
            for language in marked - expected:
                logger.warning('this model saw no documents marked "%s" in training', language)
                expected.add(language)
            yield from self.predict(group)

    @gpu_memory()
    def predict(
        self, documents: Sequence[Document], features: Iterable[Features] | None = None
    ) -> list[Document]:
        """`features` are those of the documents' passages, if at hand."""
        cut = [passages(document, self.description.passage_length) for document in documents]
        flat = [passage for own in cut for passage in own]
        if features is None:
            features = self.features(flat) if flat else ()
        found = self._predictions(flat, iter(features))
        return [
            self.with_predictions(document, [next(found) for _ in own])
            for document, own in zip(documents, cut, strict=True)
        ]

    def encoded(self, flat: Sequence[Passage]) -> Iterable[Encoded | None]:
        if self.description.encoder.name is None:
            return repeat(None, len(flat))
        return encode(self._frozen_encoder, flat)

    def _predictions(
        self, flat: list[Passage], features: Iterator[Features]
    ) -> Iterator[Prediction]:
        for first in range(0, len(flat), CHUNK):
            chunk = flat[first : first + CHUNK]
            examples = [self.network.example(passage, next(features)) for passage in chunk]
            lengths = [len(passage.units) for passage in chunk]
            found = in_batches(self.network.predict, examples, lengths, BATCH_UNITS)
            for passage, example, spans in zip(chunk, examples, found, strict=True):
                apart = passage.apart(spans, are_names=self.finds_names)
                yield Prediction(passage, example, passage.to_document(apart))

    @cached_property
    def _frozen_encoder(self) -> FrozenEncoder:
        return FrozenEncoder(self.description.encoder, self.device)


class TaggerSettings(Settings):
    device: str
    passage_length: NonNegativeInt
    adversary: AdversarySettings
    training: TrainingSettings


def train_on_passages(
    settings: TaggerSettings,
    tagged: Sequence[Tagged],
    features: Iterable[object],
    build: Callable[[], Network],
    evaluate: Callable[[Network], dict[str, float]],
    monitor: str,
    checkpoint: Path | None,
) -> tuple[Network, list[dict[str, float]]]:
    """Return the network and its learning curves. `features` has an item for each passage."""
    examples: list[Any] = []

    def build_with_examples() -> Network:
        # Its vocabularies number the examples, and it may be built only once the seed is set.
        network = build()
        for (passage, spans), own in zip(tagged, features, strict=True):
            examples.append(network.example(passage, own, spans))
        return network

    lengths = [len(passage.units) for passage, _ in tagged]
    batches = partial(shuffled_batches, examples, lengths, settings.training.batch_size)
    task = Task(build_with_examples, batches, evaluate, monitor, must_find=True)
    return train(task, settings.training, choose_device(settings.device), checkpoint)
