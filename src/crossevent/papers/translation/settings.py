"""Which translator and which alignment the parameters ask for. It loads no translator."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from crossevent.core.settings import Settings
from crossevent.layers.pretrained import SharedSettings


class Choice(Settings):
    translator: Literal["convolutional", "hub", "google", "dictionary", "file"]
    aligner: Literal["own", "convolutional", "encoder"]

    @property
    def aligns(self) -> bool:
        return self.aligner != "own" or self.translator not in ("google", "file")

    @property
    def needs_training(self) -> bool:
        return "convolutional" in (self.translator, self.aligner)


class TranslatorChoice(Choice):
    path: str


class HubSettings(Settings):
    name: str = Field(min_length=1)
    revision: str | None = None
    prefix: str = ""
    source_code: str | None = None
    target_code: str | None = None


class GoogleSettings(Settings):
    pause: NonNegativeFloat
    retries: NonNegativeInt


class HubModels(Settings):
    zh_en: HubSettings
    en_zh: HubSettings


class ServiceSettings(Choice):
    device: str
    beam_size: PositiveInt
    hub: HubModels
    google: GoogleSettings
    folder: str = "translations"
    encoder: SharedSettings | None = None

    @model_validator(mode="after")
    def _has_its_aligner(self) -> Self:
        if self.aligner == "encoder" and self.encoder is None:
            raise ValueError("aligner is encoder, but encoder names none")
        return self
