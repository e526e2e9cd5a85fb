"""Heads: the extractor's own models, which are small networks on the shared encoder's states."""

import copy
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, Self, TypeVar

from pydantic import Field, PositiveInt
from torch import Tensor

from crossevent.components.model import Article, Model, Network
from crossevent.core.settings import Settings
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import SharedSettings
from crossevent.text.passages import Passage

Threshold = Annotated[float, Field(ge=0.01, lt=1)]
BATCH_UNITS = 4096


class HeadConfig(Settings):
    encoder: SharedSettings
    encoder_width: PositiveInt
    languages: list[str]


Config = TypeVar("Config", bound=HeadConfig)
Gold = TypeVar("Gold")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Example(Generic[Gold]):
    """Frozen vectors, and what to learn from them."""

    states: Tensor  # (units or mentions, width)
    gold: Gold

    def __len__(self) -> int:
        return len(self.states)


class Head(Network[Config], Model):
    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.languages, self.shared_encoder = config.languages, config.encoder

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        return super().load(path, device)

    def save(self, path: Path) -> None:
        """In half precision, which halves the package."""
        Network.save(copy.deepcopy(self).half(), path)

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
