"""The whole section `extraction` of `params.yaml`, of which each stage reads a part."""

from typing import Literal

from pydantic import Field

from crossevent.core.settings import Settings
from crossevent.corpora.datasets.gold import ScoredCorpus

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
