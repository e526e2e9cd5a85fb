"""The settings of the Chinese entity tagger, and what a stored one keeps of them."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from crossevent.core.settings import Settings
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.translation.settings import ServiceSettings

BILSTM = "bilstm"
TRANSLATOR, ENGLISH = "translator", "english"  # folders within the model's


class TransferSettings(Settings):
    layer: int | None
    shuffled: bool

    @field_validator("layer")
    @classmethod
    def _is_not_zero(cls, layer: int | None) -> int | None:
        if layer == 0:
            raise ValueError("layers count from 1, -1 is the last, and null turns transfer off")
        return layer


class EnglishSettings(Settings):
    tagger: str = Field(min_length=1)
    revision: str | None


class ModelSettings(Settings):
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    threshold: float | None = Field(default=None, ge=0.01, lt=1)
    join: Literal["output", "input", "both"] = "output"
    input_dropout: float | None = Field(default=None, ge=0, lt=1)  # None is `dropout`
    transfer_size: PositiveInt | None = None  # None joins the English states as they are


class TransferPipeline(Settings):
    """The translator, English tagger and attention layer that give each character a state."""

    translation: ServiceSettings
    english: EnglishSettings
    transfer: TransferSettings
    width: PositiveInt

    @property
    def parts(self) -> list[str]:
        """The folders of the trained models that it runs through."""
        used = {TRANSLATOR: self.translation.needs_training, ENGLISH: self.english.tagger == BILSTM}
        return [name for name, is_used in used.items() if is_used]


class EntityConfig(Settings):
    model: ModelSettings
    encoder: EncoderSettings
    width: PositiveInt  # of the encoder's vectors or, without one, of the units'
    spelling_size: NonNegativeInt
    route: TransferPipeline | None
    passage_length: NonNegativeInt
    languages: list[str]
    labels: list[str]
    units: list[str]
    letters: list[str]
