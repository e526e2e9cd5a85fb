"""The section `coreference` of `params.yaml` and those it uses: each stage reads a part."""

from typing import Literal

from crossevent.coreference.choices import (
    ClauseWords,
    ClusteringSettings,
    Fold,
    MentionEncoderSettings,
    PartnerSettings,
)
from crossevent.coreference.corpus import ChainCorpus
from crossevent.coreference.training import CoreferenceSettings
from crossevent.text.parses import ParserSettings
from crossevent.translation.parameters import TranslationParameters
from crossevent.vectors.words import BothVectors


class Parameters(ChainCorpus, CoreferenceSettings):
    fold: Fold
    partner: PartnerSettings
    parser: ParserSettings
    clause_words: ClauseWords
    vectors: BothVectors
    encoder: MentionEncoderSettings
    clustering: ClusteringSettings
    resources: Literal["sample", "public"]
    translation: TranslationParameters
