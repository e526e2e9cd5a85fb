"""The settings of the Vietnamese tagger, and what a stored one keeps of them."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from crossevent.core.settings import FileSettings, Settings
from crossevent.layers.pretrained import EncoderSettings

Layer = Literal["attention", "bilstm"]


class SourceSettings(FileSettings):
    language: Literal["en", "zh"]
    corpus: str


class DictionarySettings(Settings):
    path: str
    encoding: str | None
    wiktionary: bool
    muse: bool
    hanviet: bool


class ModelSettings(Settings):
    alignment: Literal["both", "dictionary", "adversary"] | None
    words: bool
    characters: bool
    translations: bool
    nearest_words: bool
    fusion: Literal["attention", "concatenation"]
    shared_encoder: Layer
    context_encoder: Layer | None
    size: PositiveInt
    heads: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    word_dropout: float = Field(ge=0, lt=1)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.size % self.heads:
            raise ValueError("size must be a multiple of heads")
        return self

    @property
    def reads_vectors(self) -> bool:
        return self.words or self.translations or self.nearest_words


class SentenceAdversarySettings(Settings):
    weight: NonNegativeFloat
    smoothing: float = Field(ge=0, lt=0.5)


class ScheduleSettings(Settings):
    order: Literal["joint", "sequential", "vietnamese"]
    vietnamese_share: float = Field(ge=0, le=0.9)
    self_training_rounds: NonNegativeInt
    lead_in_share: float = Field(default=0.0, ge=0, le=1)


class TransferConfig(Settings):
    model: ModelSettings
    encoder: EncoderSettings
    encoder_width: NonNegativeInt
    word_width: NonNegativeInt
    translation_width: NonNegativeInt
    languages: list[str]
    labels: list[str]
    syllables: list[str]  # whose vectors are tuned
    letters: list[str]
    passage_length: NonNegativeInt = 0
