"""A trained model as an annotator: documents in, the same documents with events out."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from crossevent.arguments.labels import with_events
from crossevent.arguments.network import ArgumentNetwork, Description, Example
from crossevent.document import Document, Span
from crossevent.layers.encoder import Encoded, FrozenEncoder
from crossevent.layers.padding import similar_lengths
from crossevent.settings import validate
from crossevent.tagging import folder
from crossevent.tagging.features import CHUNK, encode
from crossevent.tagging.passages import Passage, passages
from crossevent.training.device import choose_device

logger = logging.getLogger(__name__)

KIND = "arguments"
BATCH_UNITS = 2048
DOCUMENTS_AT_ONCE = 32


class ArgumentTagger:
    def __init__(self, network: ArgumentNetwork) -> None:
        self.network = network
        self.description = network.description

    @classmethod
    def load(cls, path: Path, device: str = "auto") -> "ArgumentTagger":
        values = folder.read_description(path, KIND)
        network = ArgumentNetwork(validate(Description, values, str(path / folder.DESCRIPTION)))
        folder.read_weights(path, network)
        return cls(network.to(choose_device(device)).eval())

    def save(self, path: Path) -> None:
        folder.write_model(path, KIND, self.description, self.network)

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the documents in order, with the model's events in place of any that they had."""
        expected = {None, *self.description.languages}
        remaining = iter(documents)
        while group := list(islice(remaining, DOCUMENTS_AT_ONCE)):
            for language in {document.language for document in group} - expected:
                logger.warning('this model saw no documents marked "%s" in training', language)
                expected.add(language)
            yield from self.predict(group)

    def predict(
        self, documents: Sequence[Document], features: Iterable[Encoded] | None = None
    ) -> list[Document]:
        """`features` are the frozen layers' output for the documents' passages, if at hand."""
        cut = [passages(document, self.description.passage_length) for document in documents]
        flat = [passage for own in cut for passage in own]
        if features is None and self.description.encoder.name and flat:
            features = encode(self._frozen_encoder, flat)
        found = self._spans(flat, iter(features or ()))
        return [
            with_events(document, [span for _ in own for span in next(found)])
            for document, own in zip(documents, cut, strict=True)
        ]

    def _spans(self, flat: list[Passage], features: Iterator[Encoded]) -> Iterator[list[Span]]:
        for first in range(0, len(flat), CHUNK):
            chunk = flat[first : first + CHUNK]
            examples: list[Example] = [self.network.example(p, next(features, None)) for p in chunk]
            spans: dict[int, list[Span]] = {}
            for batch in similar_lengths([len(passage.units) for passage in chunk], BATCH_UNITS):
                rows = self.network.predict([examples[number] for number in batch])
                spans.update(zip(batch, rows, strict=True))
            yield from (passage.to_document(spans[n]) for n, passage in enumerate(chunk))

    @cached_property
    def _frozen_encoder(self) -> FrozenEncoder:
        return FrozenEncoder(self.description.encoder, self.network.output.weight.device)
