"""A trained model as an annotator: documents in, the same documents with events out."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from crossevent.arguments.labels import with_events
from crossevent.arguments.network import ArgumentNetwork, Description
from crossevent.document import Document, Span
from crossevent.layers.encoder import Encoded
from crossevent.tagging import folder
from crossevent.tagging.passages import Passage
from crossevent.tagging.tagger import Tagger
from crossevent.training.device import choose_device

KIND = "arguments"


class ArgumentTagger(Tagger[ArgumentNetwork, Encoded | None]):
    @classmethod
    def load(cls, path: Path, device: str = "auto") -> "ArgumentTagger":
        network = ArgumentNetwork(folder.load_description(path, KIND, Description))
        folder.read_weights(path, network)
        return cls(network.to(choose_device(device)).eval())

    def save(self, path: Path) -> None:
        folder.write_model(path, KIND, self.description, self.network)

    def features(self, flat: Sequence[Passage]) -> Iterable[Encoded | None]:
        return self.encoded(flat)

    def with_spans(self, document: Document, spans: list[Span]) -> Document:
        return with_events(document, spans)
