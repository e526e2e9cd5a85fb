"""What all heads share: a description, a folder, and batches of sentences."""

import copy
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import PositiveInt
from torch import Tensor

from crossevent.document import Document
from crossevent.heads.encoder import Article, SharedSettings
from crossevent.layers.padding import similar_lengths
from crossevent.settings import Settings
from crossevent.tagging import folder
from crossevent.tagging.passages import Passage
from crossevent.training.device import choose_device
from crossevent.training.loop import Trainable

Part = Literal["names", "events", "chains"]
BATCH_UNITS = 4096


class HeadDescription(Settings):
    encoder: SharedSettings
    encoder_width: PositiveInt
    languages: list[str]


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
        head = cls(folder.load_description(path, cls.kind, cls.shape))
        folder.read_weights(path, head)
        return head.to(choose_device(device)).eval()

    def save(self, path: Path) -> None:
        """In half precision, which halves the package."""
        folder.write_model(path, self.kind, self.description, copy.deepcopy(self).half())

    @abstractmethod
    def examples(self, article: Article) -> list[Any]:
        """What there is to learn from an article's gold. Each has a length."""

    @abstractmethod
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        """The documents, with this head's part in place of any that they had."""


Sentence = tuple[Passage, Tensor, str | None]  # with its states and its language


def by_sentence(
    articles: Sequence[Article], predict: Callable[[list[Sentence]], Sequence[Found]]
) -> Iterator[list[Found]]:
    """Run `predict` on batches of like length, and yield each article's results in order."""
    flat = [
        (passage, states, article.document.language)
        for article in articles
        for passage, states in zip(article.passages, article.states, strict=True)
    ]
    found: dict[int, Found] = {}
    for batch in similar_lengths([len(states) for _, states, _ in flat], BATCH_UNITS):
        found.update(zip(batch, predict([flat[number] for number in batch]), strict=True))
    results = (found[number] for number in range(len(flat)))
    for article in articles:
        yield [next(results) for _ in article.passages]
