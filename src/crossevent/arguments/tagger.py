"""A trained model as an annotator: documents in, the same documents with events out."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from crossevent.arguments.labels import with_events
from crossevent.arguments.linker import FOLDER, Linker
from crossevent.arguments.network import ArgumentNetwork, Description
from crossevent.document import Document
from crossevent.files import replacing
from crossevent.layers.encoder import Encoded
from crossevent.tagging import folder
from crossevent.tagging.loading import load_network, required_part
from crossevent.tagging.passages import Passage
from crossevent.tagging.tagger import Prediction, Tagger

KIND = "arguments"


class ArgumentTagger(Tagger[ArgumentNetwork, Encoded | None]):
    finds_names = False
    linker: Linker | None = None  # without one, an argument goes to the nearest trigger

    @classmethod
    def load(cls, path: Path, device: str = "auto") -> "ArgumentTagger":
        tagger = cls(load_network(path, KIND, Description, ArgumentNetwork, device))
        if tagger.description.has_linker:
            tagger.linker = Linker.load(required_part(path, FOLDER), device)
        return tagger

    def save(self, path: Path) -> None:
        description = self.description.model_copy(update={"has_linker": bool(self.linker)})
        with replacing(path) as draft:
            folder.write_model(draft, KIND, description, self.network)
            if self.linker:
                self.linker.save(draft / FOLDER)

    def features(self, flat: Sequence[Passage]) -> Iterable[Encoded | None]:
        return self.encoded(flat)

    def with_predictions(self, document: Document, found: Sequence[Prediction]) -> Document:
        document = with_events(document, (span for each in found for span in each.spans))
        if self.linker is None:
            return document
        vectors = [self.network.vectors(each.example) for each in found]
        return self.linker.link(document, [each.passage for each in found], vectors)
