"""A trained tagger as an annotator: documents in, the same documents with its spans out."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, repeat
from typing import Any, Generic, NamedTuple, TypeVar

from crossevent.document import Document, Span
from crossevent.errors import gpu_memory
from crossevent.layers.encoder import Encoded, FrozenEncoder
from crossevent.layers.padding import in_batches
from crossevent.tagging.features import CHUNK, encode
from crossevent.tagging.network import SpanNetwork
from crossevent.tagging.passages import Passage, passages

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
