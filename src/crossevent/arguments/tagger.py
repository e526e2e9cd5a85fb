"""A trained model as an annotator: documents in, the same documents with events out."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor

from crossevent.arguments.labels import with_events
from crossevent.arguments.linker import FOLDER, Linker
from crossevent.arguments.network import ArgumentNetwork, Description
from crossevent.document import Document, Span
from crossevent.errors import CrosseventError, gpu_memory
from crossevent.files import replacing
from crossevent.layers.encoder import Encoded
from crossevent.tagging import folder
from crossevent.tagging.passages import Passage, passages
from crossevent.tagging.tagger import Tagger
from crossevent.training.device import choose_device

KIND = "arguments"
Features = Iterable[Encoded | None]


class ArgumentTagger(Tagger[ArgumentNetwork, Encoded | None]):
    linker: Linker | None = None  # without one, an argument goes to the nearest trigger

    @classmethod
    def load(cls, path: Path, device: str = "auto") -> "ArgumentTagger":
        network = ArgumentNetwork(folder.load_description(path, KIND, Description))
        folder.read_weights(path, network)
        tagger = cls(network.to(choose_device(device)).eval())
        if network.description.has_linker:
            if not (path / FOLDER).is_dir():
                raise CrosseventError(f"{path} lacks its folder {FOLDER}; copy the model whole")
            tagger.linker = Linker.load(path / FOLDER).to(tagger.device)
        return tagger

    def save(self, path: Path) -> None:
        description = self.description.model_copy(update={"has_linker": bool(self.linker)})
        with replacing(path) as draft:
            folder.write_model(draft, KIND, description, self.network)
            if self.linker:
                self.linker.save(draft / FOLDER)

    def features(self, flat: Sequence[Passage]) -> Features:
        return self.encoded(flat)

    def with_spans(self, document: Document, spans: list[Span]) -> Document:
        return with_events(document, spans)

    @gpu_memory()
    def predict(
        self, documents: Sequence[Document], features: Features | None = None
    ) -> list[Document]:
        if self.linker is None:
            return super().predict(documents, features)
        if features is None:
            features = self.features([p for each in documents for p in self._passages(each)])
        features = list(features)
        found = zip(
            super().predict(documents, features), self.vectors(documents, features), strict=True
        )
        return [self.linker.link(document, *read) for document, read in found]

    @torch.no_grad()
    def vectors(
        self, documents: Sequence[Document], features: Features | None
    ) -> Iterator[tuple[list[Passage], list[Tensor]]]:
        """Each document's passages, and what the tagger's GRU reads of each: (units, width)."""
        waiting = iter(features or ())
        for own in map(self._passages, documents):
            examples = (self.network.example(passage, next(waiting, None)) for passage in own)
            yield own, [self.network.join([each])[0][0].half().cpu() for each in examples]

    def _passages(self, document: Document) -> list[Passage]:
        return passages(document, self.description.passage_length)
