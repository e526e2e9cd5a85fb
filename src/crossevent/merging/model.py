"""The model that merges: subwords' vectors, and a small network each for articles and chains."""

import hashlib
import os
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from crossevent.components.model import Stored
from crossevent.core.settings import Settings
from crossevent.layers.devices import backward
from crossevent.layers.pretrained import FrozenSettings
from crossevent.merging.features import Floats, Numbers
from crossevent.merging.grouping import Pairs
from crossevent.merging.subwords import Subwords
from crossevent.training.loop import Trainable

SHIPPED = Path(__file__).with_name("shipped")
PAIRS_AT_ONCE = 20_000


class ScorerSettings(Settings):
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    neighbours: PositiveInt
    threshold: float = Field(gt=0, lt=1)


class MergerConfig(Settings):
    encoder: FrozenSettings
    subwords: PositiveInt
    embedding_width: PositiveInt
    width: PositiveInt
    article_features: PositiveInt
    chain_features: PositiveInt
    stories: ScorerSettings
    clusters: ScorerSettings


class PairScorer(Trainable[Tensor]):
    def __init__(self, features: int, settings: ScorerSettings) -> None:
        super().__init__()
        size = settings.hidden_size
        self.direct = nn.Linear(features, 1)
        self.hidden = nn.Sequential(
            nn.Linear(features, size), nn.GELU(), nn.Dropout(settings.dropout), nn.Linear(size, 1)
        )

    def forward(self, features: Tensor) -> Tensor:
        scores: Tensor = self.direct(features) + self.hidden(features)
        return scores.squeeze(1)

    def backpropagate(self, batch: Sequence[Tensor]) -> Tensor:
        """A row is a pair's features, and then whether it is one thing."""
        rows = torch.as_tensor(batch)
        backward(loss := binary_cross_entropy_with_logits(self(rows[:, :-1]), rows[:, -1]))
        return loss.detach()

    @torch.no_grad()
    def probabilities(
        self, features: Callable[[Numbers, Numbers], Floats], pairs: Pairs
    ) -> NDArray[np.float64]:
        """Rounded, so that the number of threads does not show in them."""
        found = [np.zeros(0)]
        for first in range(0, len(pairs[0]), PAIRS_AT_ONCE):
            rows = features(*(side[first : first + PAIRS_AT_ONCE] for side in pairs))
            found.append(self(torch.from_numpy(rows)).sigmoid().double().numpy().round(3))
        return np.concatenate(found)


class Merger(Stored[MergerConfig]):
    kind, config_type = "merger", MergerConfig

    def __init__(self, config: MergerConfig) -> None:
        super().__init__(config)
        self.rarity = nn.Buffer(torch.ones(config.subwords, dtype=torch.half))
        self.projection = nn.Buffer(torch.zeros(config.embedding_width + 1, config.width))
        self.stories = PairScorer(config.article_features, config.stories)
        self.clusters = PairScorer(config.chain_features, config.clusters)

    @classmethod
    def named(cls, folder: str | os.PathLike[str] | None) -> Self:
        """The shipped one, unless a folder is given."""
        with torch.random.fork_rng(devices=[]):
            return cls.load(Path(folder or SHIPPED), "cpu")

    @cached_property
    def digest(self) -> str:
        """Of what its vectors depend on."""
        return hashlib.sha256(
            self.rarity.numpy().tobytes() + self.projection.numpy().tobytes()
        ).hexdigest()

    @cached_property
    def subwords(self) -> Subwords:
        subwords = Subwords(self.config.encoder)
        subwords.use(self.rarity, self.projection)
        return subwords
