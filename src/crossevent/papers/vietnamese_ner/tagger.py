"""A trained model as an annotator: Vietnamese documents in, the same with entities out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from crossevent.components.tagger import Tagger
from crossevent.core.document import Document
from crossevent.core.files import replacing
from crossevent.papers.vietnamese_ner.lexicon import Lexicon, read_lexicon, write_lexicon
from crossevent.papers.vietnamese_ner.network import Features, TransferNetwork
from crossevent.text.passages import Passage, respelled


class VietnameseTagger(Tagger[TransferNetwork, Features]):
    def __init__(self, network: TransferNetwork, lexicon: Lexicon | None) -> None:
        super().__init__(network)
        self.lexicon = lexicon

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        network = TransferNetwork.load(path, device)
        lexicon = read_lexicon(path) if network.config.model.reads_vectors else None
        return cls(network, lexicon)

    def save(self, path: Path) -> None:
        self.network.discriminator = None  # only training needs it
        with replacing(path) as draft:
            self.network.save(draft)
            if self.lexicon:
                write_lexicon(draft, self.lexicon)

    def features(self, flat: Sequence[Passage]) -> Iterable[Features]:
        return (Features("vi", self.lexicon, encoded) for encoded in self.encoded(flat))

    def predict(
        self, documents: Sequence[Document], features: Iterable[Features] | None = None
    ) -> list[Document]:
        found = super().predict([respelled(replace(d, language="vi")) for d in documents], features)
        return [replace(d, entities=f.entities) for d, f in zip(documents, found, strict=True)]
