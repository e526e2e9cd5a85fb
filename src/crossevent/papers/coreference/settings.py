"""The settings of a coreference model, and what a stored one keeps of them."""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from crossevent.core.settings import Settings
from crossevent.layers.pretrained import FrozenSettings
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.text.parses import PinnedParser

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
RULES = ("same_stem", "same_attributes")
Fold = Literal[1, 2, 3, 4, 5] | None
FALLBACK = "too_large_for_solver"  # in the metadata of a document that average-link chained instead
ClauseWords = Literal["heads", "dependents"]


class ModelSettings(Settings):
    kind: Literal[
        "combined",
        "cnn",
        "decomposable_attention",
        "gated_attention",
        "feedforward",
        "maxent",
        "same_stem",
        "same_attributes",
    ]
    cross_lingual: bool
    clauses: Literal["zh", "en", "both"] | None
    features: Literal["matches", "rich"]
    most_traits: NonNegativeInt
    second_pass: bool
    window: PositiveInt
    tag_size: PositiveInt
    distance_size: PositiveInt
    filters: PositiveInt
    lstm_size: PositiveInt
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)

    @model_validator(mode="after")
    def _can_pass_twice(self) -> Self:
        if self.second_pass and not self.is_network:
            raise ValueError(f"second_pass needs a network, and {self.kind} is none")
        return self

    @property
    def is_network(self) -> bool:
        return not self.is_rule and self.kind != "maxent"

    @property
    def is_rule(self) -> bool:
        return self.kind in RULES

    def sentence_languages(self, own: str) -> list[str]:
        if not self.is_network or self.kind == "feedforward":
            return []
        return [*LANGUAGES] if self.cross_lingual else [own]

    def clause_languages(self) -> list[str]:
        if self.clauses is None or not self.is_network:
            return []
        return [*LANGUAGES] if self.clauses == "both" else [self.clauses]

    def languages(self, own: str) -> list[str]:
        """Those in which it reads a document of the language `own`."""
        return sorted({own, *self.sentence_languages(own), *self.clause_languages()})


class ExampleSettings(Settings):
    augment: bool
    partner_weight: PositiveFloat
    drop_unpaired_documents: bool
    drop_mixed_pairs: bool
    least_survival: float = Field(ge=0, le=100)


class ClusteringSettings(Settings):
    method: Literal["ilp", "closure", "average_link"]
    threshold: float | None = Field(gt=0, lt=1)  # None is chosen on dev
    most_mentions: PositiveInt
    types_apart: bool


class PartnerSettings(Settings):
    corpus: str | None
    path: str
    format: str | None
    encoding: str | None
    skip_bad: bool = False

    @model_validator(mode="after")
    def _a_path_is_used(self) -> Self:
        if self.corpus == "auto" and self.path.rstrip("/") != "data/sample":
            raise ValueError(f'path is "{self.path}", but corpus is auto; set corpus to own')
        return self


KIND = "coreference"
NETWORK = "coreference_network"  # what training leaves, before the clustering is settled
TRANSLATOR, VECTORS = "translator", "vectors"  # folders within a model's


class Preprocessing(Settings):
    """How a document is translated and parsed for the network."""

    translation: ServiceSettings
    parser: PinnedParser
    clause_words: ClauseWords


class ScorerConfig(Settings):
    """All that rebuilds a pair scorer, apart from its weights."""

    model: ModelSettings
    language: Language
    encoder: FrozenSettings
    encoder_size: int
    word_size: int
    feature_count: int
    roles: list[str]
    traits: list[str]
    attributes: list[str]  # those that its corpus gave

    @property
    def translates(self) -> bool:
        return len(self.model.languages(self.language)) > 1


class ResolverConfig(Settings):
    shape: ScorerConfig
    route: Preprocessing
    clustering: ClusteringSettings
