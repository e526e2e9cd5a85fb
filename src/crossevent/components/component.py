"""What all heads share: a description, a folder, and batches of sentences."""

import copy
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, PositiveInt
from torch import Tensor

from crossevent.components.encoder import Article, SharedSettings
from crossevent.core.document import Document
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.layers.padding import similar_lengths
from crossevent.text.passages import Passage
from crossevent.training import folders
from crossevent.training.loop import Trainable

Part = Literal["names", "events", "chains"]
Threshold = Annotated[float, Field(ge=0.01, lt=1)]
BATCH_UNITS = 4096


class HeadDescription(Settings):
    encoder: SharedSettings
    encoder_width: PositiveInt
    languages: list[str]


@dataclass(frozen=True)
class Example:
    """What a head learns from. Those of like length are batched together."""

    states: Tensor  # (units or mentions, width)

    def __len__(self) -> int:
        return len(self.states)


Described = TypeVar("Described", bound=HeadDescription)
Found = TypeVar("Found")


class Head(Trainable[Any], Generic[Described]):
    kind: ClassVar[str]
    part: ClassVar[Part]
    shape: type[Described]

    def __init__(self, description: Described) -> None:
        super().__init__()
        self.description = description

    @classmethod
    def load(cls, path: Path, device: str = "auto") -> Self:
        head = cls(folders.load_description(path, cls.kind, cls.shape))
        folders.read_weights(path, head)
        return head.to(choose_device(device)).eval()

    def save(self, path: Path) -> None:
        """In half precision, which halves the package."""
        folders.write_model(path, self.kind, self.description, copy.deepcopy(self).half())

    @abstractmethod
    def examples(self, article: Article) -> Sequence[Example]:
        """What there is to learn from an article's gold."""

    @abstractmethod
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        """The documents, with this head's part in place of any that they had."""


class Sentence(NamedTuple):
    passage: Passage
    states: Tensor
    language: str | None


def by_sentence(
    articles: Sequence[Article], predict: Callable[[list[Sentence]], Sequence[Found]]
) -> Iterator[list[Found]]:
    """Run `predict` on batches of like length, and yield each article's results in order."""
    flat = [
        Sentence(passage, states, article.document.language)
        for article in articles
        for passage, states in zip(article.passages, article.states, strict=True)
    ]
    found: dict[int, Found] = {}
    for batch in similar_lengths([len(each.states) for each in flat], BATCH_UNITS):
        found.update(zip(batch, predict([flat[number] for number in batch]), strict=True))
    results = (found[number] for number in range(len(flat)))
    for article in articles:
        yield [next(results) for _ in article.passages]
