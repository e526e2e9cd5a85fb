"""The model, and the baseline, that the section `extraction` of `params.yaml` chooses."""

from typing import Literal

from pydantic import Field

from crossevent.core.settings import Settings

Baseline = Literal["lexicon", "rules", "spacy"]


class ModelChoice(Settings):
    model: str = Field(min_length=1)
    allow_google: bool = False
    precision: Literal["auto", "int8", "float32"]
    device: str
