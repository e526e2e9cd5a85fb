"""What every translator takes and gives."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np
import regex
from numpy.typing import NDArray

from crossevent.core.document import Extent

Weights = NDArray[np.float32]

_WIDE = dict(zip(",.;:?!()", "，。；：？！（）", strict=True))
_BESIDE_CHINESE = regex.compile(
    r"(?<=[\p{Han}”》）)])(?:[,;:?!()]|\.(?!\.))|[,;:?!()](?=[\p{Han}“《])"
    r"|(?<!\.)[.?!]$(?<=\p{Han}.*)"
)


def widen(text: str) -> str:
    """Make the punctuation beside Chinese characters full-width. No offset moves."""
    return str(_BESIDE_CHINESE.sub(lambda mark: _WIDE[mark[0]], text))


class Direction(StrEnum):
    ZH_EN = "zh_en"
    EN_ZH = "en_zh"

    @classmethod
    def out_of(cls, language: str) -> "Direction":
        return cls.ZH_EN if language == "zh" else cls.EN_ZH

    @property
    def source(self) -> str:
        return self.value[:2]

    @property
    def target(self) -> str:
        return self.value[3:]


@dataclass(frozen=True, eq=False)
class Alignment:
    """Attention between the pieces of two texts, as offsets into each as it was given.

    A row sums to at most one: the rest went to something that is not text, such as an end mark.
    """

    source: list[Extent]
    target: list[Extent]
    weights: Weights  # (layers, target, source)

    def between(self, source: Sequence[Extent], target: Sequence[Extent], layer: int) -> Weights:
        """The attention between other stretches of the texts, such as words: (target, source)."""
        gather = overlaps(target, self.target)
        gather /= np.maximum(gather.sum(1, keepdims=True), 1)
        weights: Weights = gather @ self.weights[layer] @ overlaps(source, self.source).T
        return weights


def overlaps(stretches: Sequence[Extent], pieces: Sequence[Extent]) -> Weights:
    """The share of each piece that lies in each stretch: (stretches, pieces)."""
    outer, inner = (np.array(side, np.float32).reshape(-1, 2) for side in (stretches, pieces))
    shared = np.minimum(outer[:, 1:], inner[:, 1]) - np.maximum(outer[:, :1], inner[:, 0])
    shares: Weights = np.maximum(shared, 0) / np.maximum(inner[:, 1] - inner[:, 0], 1)
    return shares


@dataclass(frozen=True)
class Translation:
    text: str
    alignment: Alignment | None = None


Translate = Callable[[Sequence[str]], list[Translation]]


class Translator(ABC):
    """One direction. Callers go through `sentences.translate`, which cuts, batches and caches."""

    direction: Direction
    identity: str  # the cache key: it changes whenever the translations might
    longest: int  # the most characters in one input
    batch_size: int
    takes_one_sentence = False

    @abstractmethod
    def translate_batch(self, sentences: Sequence[str]) -> list[Translation]: ...


class Aligner(ABC):
    @abstractmethod
    def align(self, pairs: Sequence[tuple[str, str]]) -> list[Alignment]:
        """Align each source with a translation made elsewhere, by forced decoding."""


@cache
def code_digest() -> str:
    """Part of a local translator's identity, so that edited code is not served old results."""
    package = Path(__file__).parent
    text = (package.parents[1] / "text" / f"{name}.py" for name in ("normalise", "words"))
    files = sorted([*package.rglob("*.py"), *text])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
