"""The settings that choose a pretrained encoder. Reading them needs no torch.

Each section of `params.yaml` takes only the keys that its model can use.
"""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from crossevent.core.settings import Settings
from crossevent.layers import hub

Precision = Literal["auto", "int8", "float32"]


class FrozenSettings(Settings):
    """Every layer is run and frozen, in windows as long as the encoder allows."""

    name: str | None = Field(min_length=1)
    revision: str | None
    pooled_layers: PositiveInt

    def pinned(self) -> Self:
        """With the exact commit or digest, so that a stored model finds the same weights."""
        if self.name is None:
            return self
        name, revision = hub.locate("encoder", self.name, self.revision)
        return self.model_copy(update={"name": name, "revision": revision})


class SharedSettings(FrozenSettings):
    """The encoder that the extractor's heads share: only its lowest `depth` layers are run."""

    name: str = Field(min_length=1)
    depth: PositiveInt


class EncoderSettings(FrozenSettings):
    """A tagger's own encoder, whose top layers may be tuned."""

    revision: str | None = None
    pooled_layers: PositiveInt = 4
    tuned_layers: NonNegativeInt = 0
    window: int | None = Field(default=512, ge=8)  # None is as long as the encoder allows
    bfloat16: bool = False


class TuningSettings(EncoderSettings):
    """The news model's encoder: of its lowest `depth` layers, the top ones are tuned."""

    name: str = Field(min_length=1)
    depth: PositiveInt
    tuned_layers: PositiveInt

    @model_validator(mode="after")
    def _tunes_what_it_runs(self) -> Self:
        if not self.pooled_layers <= self.tuned_layers <= self.depth:
            raise ValueError("tuned_layers must lie between pooled_layers and depth")
        return self

    def once_tuned(self) -> Self:
        """With every layer frozen."""
        return self.model_copy(update={"tuned_layers": 0})
