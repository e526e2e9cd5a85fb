"""A trained model as an annotator: documents in, the same documents with entities out."""

import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat
from pathlib import Path

from torch import Tensor

from crossevent.chinese_ner.description import Description
from crossevent.chinese_ner.network import EntityNetwork, Features
from crossevent.files import replacing
from crossevent.tagging import folder
from crossevent.tagging.loading import load_network
from crossevent.tagging.passages import Passage
from crossevent.tagging.tagger import Tagger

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


def write_network(path: Path, network: EntityNetwork, parts: Mapping[str, Path]) -> None:
    """`parts` are the folders of other trained models that it needs, copied in by name."""
    with replacing(path) as draft:
        folder.write_model(draft, KIND, network.description, network)
        for name, part in parts.items():
            shutil.copytree(part, draft / name)


def read_network(path: Path, device: str) -> EntityNetwork:
    return load_network(path, KIND, Description, EntityNetwork, device)
