"""The whole section `extraction` of `params.yaml`, of which each stage reads a part."""

from typing import Literal

from pydantic import Field

from crossevent.extraction.corpus import ScoredCorpus
from crossevent.settings import Settings

Baseline = Literal["lexicon", "rules", "spacy"]


class ModelChoice(Settings):
    model: str = Field(min_length=1)
    allow_google: bool = False
    precision: Literal["auto", "int8", "float32"]
    device: str


class BaselineChoice(Settings):
    baseline: Baseline | None


class Parameters(ScoredCorpus, ModelChoice, BaselineChoice):
    pass
