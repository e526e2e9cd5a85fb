"""The protocol that every model meets, and what the extractor's heads add to it."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Final, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, PositiveInt
from torch import Tensor, nn

from crossevent.core.document import CHAIN_CONFIDENCE, Document, Event
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.layers.cache import read_features
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import SharedSettings
from crossevent.text.passages import Passage, rounded, sentences_of
from crossevent.training import folders
from crossevent.training.loop import Trainable

Part = Literal["names", "events", "chains"]
SharedEncoder = SharedSettings | Path  # a frozen one, or the folder of a tuned one
TUNED: Final = "encoder"  # that folder, which lies beside the heads
StoredEncoder = SharedSettings | Literal["encoder"]


@dataclass(frozen=True)
class Article:
    """A document and, for a model that asks for it, the shared encoder's pass over it."""

    document: Document
    passages: Sequence[Passage] = ()
    states: Sequence[Tensor] = ()  # for each passage (units, width), in half precision


class Model(ABC):
    part: ClassVar[Part]
    languages: Collection[str]  # that it learnt; empty if its training documents named none
    event_types: Collection[str] = ()  # that it finds, if it knows them
    shared_encoder: SharedEncoder | None = None  # None if it reads the text by itself

    @classmethod
    @abstractmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        """A model that sends text to Google to translate it is refused without `allow_google`."""

    @abstractmethod
    def save(self, path: Path) -> None: ...

    @abstractmethod
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        """The documents, with this model's part in place of any that they had."""

    @property
    def newest_types(self) -> Collection[str]:
        """Of `event_types`, those that its last training or its schema gave it."""
        return self.event_types

    def seeking(self, others: bool = False, threshold: float | None = None) -> Self:
        """A view that, if it can, also finds `Other` events, or has another threshold."""
        return self


def in_chain(event: Event, chain: int, confidence: float) -> Event:
    attributes = {**event.attributes, CHAIN_CONFIDENCE: rounded(confidence)}
    return replace(event, chain=chain, attributes=attributes)


def encode_articles(encoder: Encoder, documents: Sequence[Document]) -> list[Article]:
    cut = [encoder.sentences(document) for document in documents]
    return _articles(documents, cut, encoder.encode([each for own in cut for each in own]))


def read_articles(corpus: Path, features: Path, source: str) -> dict[str, list[Article]]:
    """A source's splits, with the states that `write_shared_features` cached."""
    return {
        split: _articles(own, map(sentences_of, own), read_features(features, f"{source}.{split}"))
        for split, own in read_splits(corpus / source).items()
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


class Stored(nn.Module, ABC, Generic[Config]):
    """Weights, stored beside the config that rebuilds them."""

    kind: ClassVar[str]  # in model.json
    config_type: type[Config]

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        network = cls(folders.load_description(path, cls.kind, cls.config_type))
        folders.read_weights(path, network)
        return network.to(choose_device(device)).eval()

    def save(self, path: Path) -> None:
        folders.write_model(path, self.kind, self.config, self)


class Network(Stored[Config], Trainable[Any]):
    """One that the loop trains by itself."""


Threshold = Annotated[float, Field(ge=0.01, lt=1)]
BATCH_UNITS = 4096


class HeadConfig(Settings):
    encoder: StoredEncoder
    encoder_width: PositiveInt
    languages: list[str]


AnyHeadConfig = TypeVar("AnyHeadConfig", bound=HeadConfig)
Gold = TypeVar("Gold")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Example(Generic[Gold]):
    """Frozen vectors, and what to learn from them."""

    states: Tensor  # (units or mentions, width)
    gold: Gold

    def __len__(self) -> int:
        return len(self.states)


class Head(Stored[AnyHeadConfig], Model):
    """One of the extractor's own models: a small network on the shared encoder's states."""

    def __init__(self, config: AnyHeadConfig) -> None:
        super().__init__(config)
        self.languages = config.languages
        self.shared_encoder = Path(TUNED) if config.encoder == TUNED else config.encoder

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        head = super().load(path, device)
        if head.config.encoder == TUNED:
            head.shared_encoder = folders.required_part(path.resolve().parent, TUNED)
        return head

    def save(self, path: Path) -> None:
        """In half precision, which halves the package."""
        Stored.save(copy.deepcopy(self).half(), path)


class PartHead(Head[AnyHeadConfig], Trainable[Any]):
    """A head that can learn by itself, on frozen states."""

    @abstractmethod
    def examples(self, article: Article) -> Sequence[Example[Any]]:
        """What there is to learn from an article's gold."""


class Sentence(NamedTuple):
    passage: Passage
    states: Tensor
    language: str | None


def by_sentence(
    articles: Sequence[Article], predict: Callable[[list[Sentence]], Sequence[Found]]
) -> Iterator[list[Found]]:
    """Run `predict` on batches of similar length, and yield each article's results in order."""
    flat = [
        Sentence(passage, states, article.document.language)
        for article in articles
        for passage, states in zip(article.passages, article.states, strict=True)
    ]
    found = iter(in_batches(predict, flat, [len(each.states) for each in flat], BATCH_UNITS))
    for article in articles:
        yield [next(found) for _ in article.passages]
