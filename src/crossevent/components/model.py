"""The protocol that every model meets, the extractor's and the papers' alike."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from torch import Tensor

from crossevent.core.document import Document
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.layers.cache import read_features
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.pretrained import SharedSettings
from crossevent.text.passages import Passage, sentences_of
from crossevent.training import folders
from crossevent.training.loop import Trainable

Part = Literal["names", "events", "chains"]


@dataclass(frozen=True)
class Article:
    """A document and, for a model that asks for it, the shared encoder's pass over it."""

    document: Document
    passages: Sequence[Passage] = ()
    states: Sequence[Tensor] = ()  # for each passage (units, width), in half precision


class Model(ABC):
    part: ClassVar[Part]
    languages: Collection[str]  # that it learnt; empty if its training documents named none
    shared_encoder: SharedSettings | None = None  # None if it reads the text by itself

    @classmethod
    @abstractmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        """A model that sends text to Google to translate it is refused without `allow_google`."""

    @abstractmethod
    def save(self, path: Path) -> None: ...

    @abstractmethod
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        """The documents, with this model's part in place of any that they had."""


def encode_articles(encoder: Encoder, documents: Sequence[Document]) -> list[Article]:
    cut = [sentences_of(document) for document in documents]
    return _articles(documents, cut, encoder.encode([each for own in cut for each in own]))


def read_articles(corpus: Path, features: Path, source: str) -> dict[str, list[Article]]:
    """A source's splits, with the states that `write_shared_features` cached."""
    return {
        split: _articles(
            documents,
            map(sentences_of, documents),
            read_features(features, f"{source}.{split}") or (),
        )
        for split, documents in read_splits(corpus / source).items()
    }


def _articles(
    documents: Sequence[Document], cut: Iterable[list[Passage]], encoded: Iterable[Encoded]
) -> list[Article]:
    states = (each.states for each in encoded)
    return [
        Article(document, passages, [next(states) for _ in passages])
        for document, passages in zip(documents, cut, strict=True)
    ]


Config = TypeVar("Config", bound=Settings)


class Network(Trainable[Any], Generic[Config]):
    """Weights, stored beside the config that rebuilds them."""

    kind: ClassVar[str]  # in model.json
    config_type: type[Config]

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config

    @classmethod
    def load(cls, path: Path, device: str = "auto") -> Self:
        network = cls(folders.load_description(path, cls.kind, cls.config_type))
        folders.read_weights(path, network)
        return network.to(choose_device(device)).eval()

    def save(self, path: Path) -> None:
        folders.write_model(path, self.kind, self.config, self)
