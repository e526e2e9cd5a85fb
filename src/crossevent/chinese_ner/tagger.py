"""A trained model as an annotator: documents in, the same documents with entities out."""

import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import repeat
from pathlib import Path

from torch import Tensor

from crossevent.chinese_ner.description import Description
from crossevent.chinese_ner.network import EntityNetwork, Features
from crossevent.document import Document, Span
from crossevent.files import replacing
from crossevent.tagging import folder
from crossevent.tagging.passages import Passage
from crossevent.tagging.tagger import Tagger
from crossevent.training.device import choose_device

KIND = "entities"
Transfer = Callable[[Sequence[Passage]], Iterable[Tensor]]


class EntityTagger(Tagger[EntityNetwork, Features]):
    def __init__(self, network: EntityNetwork, transfer: Transfer | None = None) -> None:
        """A network that reads English states needs `transfer` to tag raw text."""
        super().__init__(network)
        self.transfer = transfer

    def features(self, flat: Sequence[Passage]) -> Iterable[Features]:
        transferred = self.transfer(flat) if self.transfer else repeat(None)
        return map(Features, self.encoded(flat), transferred)

    def with_spans(self, document: Document, spans: list[Span]) -> Document:
        return replace(document, entities=tuple(spans))


def write_network(path: Path, network: EntityNetwork, parts: Mapping[str, Path]) -> None:
    """`parts` are the folders of other trained models that it needs, copied in by name."""
    with replacing(path) as draft:
        folder.write_model(draft, KIND, network.description, network)
        for name, part in parts.items():
            shutil.copytree(part, draft / name)


def read_network(path: Path, device: str) -> EntityNetwork:
    network = EntityNetwork(folder.load_description(path, KIND, Description))
    folder.read_weights(path, network)
    return network.to(choose_device(device)).eval()
