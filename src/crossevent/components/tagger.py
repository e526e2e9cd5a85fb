"""What the papers' sequence taggers share: their gold, their training and their prediction."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import repeat
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import NonNegativeInt
from torch import Tensor, nn

from crossevent.components.model import Article, Model, Network, Part
from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError, gpu_memory
from crossevent.core.settings import Settings
from crossevent.layers.adversary import AdversarySettings
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import CHUNK, Encoder, TunedLayers
from crossevent.layers.padding import in_batches, padded
from crossevent.text.languages import named
from crossevent.text.passages import Passage, passages
from crossevent.text.schemes import longest_first, without_overlaps
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, train

logger = logging.getLogger(__name__)

Tagged = tuple[Passage, list[Span]]  # the spans count its units


def outermost_names(document: Document) -> list[Span]:
    return longest_first(document.spans("entities"))


def tagged_passages(
    documents: Sequence[Document],
    length: int,
    spans_of: Callable[[Document], list[Span]],
    noun: str,
) -> list[Tagged]:
    """Each passage with its spans, in units. Where they overlap, the first of `spans_of` stays."""
    tagged = []
    gold = exact = 0
    for document in documents:
        spans = spans_of(document)
        gold += len(spans)
        for passage in passages(document, length):
            kept = without_overlaps(passage.to_units(spans))
            exact += len(set(passage.to_document(kept)).intersection(spans))
            tagged.append((passage, kept))
    if not any(kept for _, kept in tagged):
        raise CrosseventError(f"the training documents have no {noun} to learn from")
    if exact < gold:
        logger.info(
            "%d of %d training spans do not fit one row of tags exactly: they nest, cross a "
            "sentence's end or cut a word",
            gold - exact,
            gold,
        )
    return tagged


BATCH_UNITS = 2048
DOCUMENTS_AT_ONCE = 32

Config = TypeVar("Config", bound=Settings)
Features = TypeVar("Features")  # the frozen models' output for one passage


@dataclass(frozen=True, eq=False)
class TaggerExample(Generic[Features]):
    """A passage as a network reads it."""

    ids: dict[str, Tensor]  # by vocabulary, each (units, ...)
    features: Features
    spans: Sequence[Span] | None  # in units; None if unlabelled

    def __len__(self) -> int:
        return len(self.ids["units"])


def padded_ids(batch: Sequence[TaggerExample[Any]], name: str, value: int = 0) -> Tensor:
    return padded((example.ids[name] for example in batch), value)


class SpanNetwork(Network[Config], Generic[Config, Features]):
    """Its config has `encoder`, `languages` and `passage_length`."""

    encoder: TunedLayers  # only if the config names one

    @abstractmethod
    def example(
        self, passage: Passage, features: Features, spans: Sequence[Span] | None = None
    ) -> TaggerExample[Features]: ...

    @abstractmethod
    def predict(self, batch: Sequence[TaggerExample[Features]]) -> list[list[Span]]:
        """Each example's spans, in units."""

    def predict_all(self, examples: Sequence[TaggerExample[Features]]) -> list[list[Span]]:
        return in_batches(self.predict, examples, list(map(len, examples)), BATCH_UNITS)

    def pretrained_parameters(self) -> Iterable[nn.Parameter]:
        return self.encoder.parameters() if hasattr(self, "encoder") else ()


Net = TypeVar("Net", bound=SpanNetwork[Any, Any])


class Prediction(NamedTuple):
    passage: Passage
    example: TaggerExample[Any]
    spans: list[Span]  # in the document's offsets


class Tagger(Model, Generic[Net, Features]):
    """A network, with the frozen models that make its features from raw text."""

    part: ClassVar[Part] = "names"

    def __init__(self, network: Net) -> None:
        self.network, self.config = network, network.config
        self.device = next(network.parameters()).device
        tags = self.config.languages
        self.languages = [named(tag) or tag for tag in tags]
        self._expected = {None, *tags, *(tag.lower().partition("-")[0] for tag in tags)}

    def features(self, flat: Sequence[Passage]) -> Iterable[Any]:
        """The encoder's output for each passage, or None. A tagger that reads more adds it."""
        return self._encoder.encode(flat) if self.config.encoder.name else repeat(None, len(flat))

    def with_predictions(self, document: Document, found: Sequence[Prediction]) -> Document:
        return replace(document, entities=tuple(span for each in found for span in each.spans))

    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        documents = [article.document for article in articles]
        for language in {each.language for each in documents if self.languages} - self._expected:
            logger.warning('this model saw no documents marked "%s" in training', language)
            self._expected.add(language)
        starts = range(0, len(documents), DOCUMENTS_AT_ONCE)
        return [each for n in starts for each in self.predict(documents[n : n + DOCUMENTS_AT_ONCE])]

    @gpu_memory()
    def predict(
        self, documents: Sequence[Document], features: Iterable[Features] | None = None
    ) -> list[Document]:
        """`features` are those of the documents' passages, if they were cached."""
        cut = [passages(document, self.config.passage_length) for document in documents]
        flat = [passage for own in cut for passage in own]
        if not features:
            features = self.features(flat) if flat else ()
        found = self._predictions(flat, iter(features))
        return [
            self.with_predictions(document, [next(found) for _ in own])
            for document, own in zip(documents, cut, strict=True)
        ]

    def _predictions(
        self, flat: list[Passage], features: Iterator[Features]
    ) -> Iterator[Prediction]:
        for first in range(0, len(flat), CHUNK):
            chunk = flat[first : first + CHUNK]
            examples = [self.network.example(passage, next(features)) for passage in chunk]
            found = self.network.predict_all(examples)
            for passage, example, spans in zip(chunk, examples, found, strict=True):
                apart = passage.cut_at_gaps(spans, are_names=self.part == "names")
                yield Prediction(passage, example, passage.to_document(apart))

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self.config.encoder, self.device)


class TaggerSettings(Settings):
    device: str
    passage_length: NonNegativeInt
    adversary: AdversarySettings
    training: TrainingSettings


def train_on_passages(
    settings: TaggerSettings,
    tagged: Sequence[Tagged],
    features: Iterable[object],
    build: Callable[[], Net],
    evaluate: Callable[[Net], dict[str, float]],
    monitor: str,
    checkpoint: Path | None,
) -> tuple[Net, list[dict[str, float]]]:
    """Return the network and its learning curves. `features` has an item for each passage."""
    examples: list[Any] = []

    def build_with_examples() -> Net:
        # Examples need the network's vocabularies, and it is built only after the seed is set.
        network = build()
        for (passage, spans), own in zip(tagged, features, strict=True):
            examples.append(network.example(passage, own, spans))
        return network

    lengths = [len(passage.units) for passage, _ in tagged]
    batches = partial(shuffled_batches, examples, lengths, settings.training.batch_size)
    task = Task(build_with_examples, batches, evaluate, monitor, must_find=True)
    return train(task, settings.training, choose_device(settings.device), checkpoint)
