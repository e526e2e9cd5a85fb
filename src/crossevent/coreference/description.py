"""All that rebuilds a model, apart from its weights and its word vectors."""

from crossevent.coreference.choices import (
    ClauseWords,
    ClusteringSettings,
    Language,
    MentionEncoderSettings,
    ModelSettings,
)
from crossevent.settings import Settings
from crossevent.text.parses import PinnedParser
from crossevent.translation.choice import ServiceSettings

KIND = "coreference"
NETWORK = "coreference_network"  # what training leaves, before the clustering is settled
TRANSLATOR, VECTORS = "translator", "vectors"  # folders within a model's


class Route(Settings):
    """How a document becomes what the network reads."""

    translation: ServiceSettings
    parser: PinnedParser
    clause_words: ClauseWords


class Shape(Settings):
    model: ModelSettings
    language: Language
    encoder: MentionEncoderSettings
    encoder_size: int
    word_size: int
    feature_count: int
    roles: list[str]
    traits: list[str]
    attributes: list[str]  # those that its corpus gave

    @property
    def translates(self) -> bool:
        return len(self.model.languages(self.language)) > 1


class Description(Settings):
    shape: Shape
    route: Route
    clustering: ClusteringSettings
