"""All that rebuilds an entity tagger, apart from its weights."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from crossevent.chinese_ner.choices import BILSTM, EnglishSettings, TransferSettings
from crossevent.layers.pretrained import EncoderSettings
from crossevent.settings import Settings
from crossevent.translation.choice import ServiceSettings

TRANSLATOR, ENGLISH = "translator", "english"  # folders within the model's


class ModelSettings(Settings):
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    threshold: float | None = Field(default=None, ge=0.01, lt=1)
    join: Literal["output", "input", "both"] = "output"


class Route(Settings):
    """How English states reach the characters."""

    translation: ServiceSettings
    english: EnglishSettings
    transfer: TransferSettings
    width: PositiveInt

    @property
    def parts(self) -> list[str]:
        """The folders of the trained models that it runs through."""
        used = {TRANSLATOR: self.translation.needs_training, ENGLISH: self.english.tagger == BILSTM}
        return [name for name, is_used in used.items() if is_used]


class Description(Settings):
    model: ModelSettings
    encoder: EncoderSettings
    width: PositiveInt  # of the encoder's vectors or, without one, of the units'
    spelling_size: NonNegativeInt
    route: Route | None
    passage_length: NonNegativeInt
    languages: list[str]
    labels: list[str]
    units: list[str]
    letters: list[str]


def trained_parts(route: Route | None, translator: Path, english: Path) -> dict[str, Path]:
    """Of these two trained models, those that the route runs through."""
    folders = {TRANSLATOR: translator, ENGLISH: english}
    return {name: folders[name] for name in route.parts} if route else {}
