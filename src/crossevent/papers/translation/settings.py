"""Which translator and which alignment the parameters ask for. It loads no translator."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from crossevent.core.settings import Settings


class Choice(Settings):
    translator: Literal["convolutional", "hub", "google", "dictionary"]
    aligner: Literal["own", "convolutional"]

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
