"""A trained tagger as an annotator: documents in, the same documents with its spans out."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, repeat
from typing import Any, Generic, Protocol, TypeVar

import torch

from crossevent.document import Document, Span
from crossevent.errors import gpu_memory
from crossevent.layers.encoder import Encoded, FrozenEncoder
from crossevent.layers.padding import similar_lengths
from crossevent.tagging.features import CHUNK, encode
from crossevent.tagging.passages import Passage, passages

logger = logging.getLogger(__name__)

BATCH_UNITS = 2048
DOCUMENTS_AT_ONCE = 32


class SpanNetwork(Protocol):
    description: Any  # with `encoder`, `languages` and `passage_length`

    def parameters(self) -> Iterator[torch.nn.Parameter]: ...

    def example(self, passage: Passage, features: Any, /) -> Any: ...

    def predict(self, batch: Sequence[Any]) -> list[list[Span]]: ...


Network = TypeVar("Network", bound=SpanNetwork)
Features = TypeVar("Features")  # what frozen models say of one passage


class Tagger(ABC, Generic[Network, Features]):
    def __init__(self, network: Network) -> None:
        self.network = network
        self.description = network.description
        self.device = next(network.parameters()).device

    @abstractmethod
    def features(self, flat: Sequence[Passage]) -> Iterable[Features]: ...

    @abstractmethod
    def with_spans(self, document: Document, spans: list[Span]) -> Document: ...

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
        found = self._spans(flat, iter(features))
        return [
            self.with_spans(document, [span for _ in own for span in next(found)])
            for document, own in zip(documents, cut, strict=True)
        ]

    def encoded(self, flat: Sequence[Passage]) -> Iterable[Encoded | None]:
        if self.description.encoder.name is None:
            return repeat(None, len(flat))
        return encode(self._frozen_encoder, flat)

    def _spans(self, flat: list[Passage], features: Iterator[Features]) -> Iterator[list[Span]]:
        for first in range(0, len(flat), CHUNK):
            chunk = flat[first : first + CHUNK]
            examples = [self.network.example(passage, next(features)) for passage in chunk]
            spans: dict[int, list[Span]] = {}
            for batch in similar_lengths([len(passage.units) for passage in chunk], BATCH_UNITS):
                rows = self.network.predict([examples[number] for number in batch])
                spans.update(zip(batch, rows, strict=True))
            yield from (passage.to_document(spans[n]) for n, passage in enumerate(chunk))

    @cached_property
    def _frozen_encoder(self) -> FrozenEncoder:
        return FrozenEncoder(self.description.encoder, self.device)
