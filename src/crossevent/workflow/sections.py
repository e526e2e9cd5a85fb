"""Each section of `params.yaml` whole, with the sections that it uses."""

from pydantic import NonNegativeInt

from crossevent.components.news_model.training import Tuning
from crossevent.core.parameters import Resources
from crossevent.core.settings import Settings
from crossevent.corpora.datasets.gold import ScoredCorpus
from crossevent.corpora.datasets.happenings import Corpora
from crossevent.corpora.datasets.loading import CorpusSettings
from crossevent.corpora.datasets.unseen_types import UnseenChoice
from crossevent.extraction.baselines import Baseline
from crossevent.extraction.few_examples import TrialSettings
from crossevent.extraction.identity import ModelChoice
from crossevent.layers.pretrained import EncoderSettings, FrozenSettings
from crossevent.merging.training import MergerSettings
from crossevent.merging.trials import TrialChoice
from crossevent.papers.arguments.tagger import ArgumentSettings
from crossevent.papers.chinese_ner.settings import EnglishSettings, TransferSettings
from crossevent.papers.chinese_ner.tagger import BiLSTMSettings, EntitySettings
from crossevent.papers.coreference.corpus import ChainCorpus
from crossevent.papers.coreference.settings import (
    ClauseWords,
    ClusteringSettings,
    Fold,
    PartnerSettings,
)
from crossevent.papers.coreference.training import CoreferenceSettings
from crossevent.papers.translation.convolutional.training import ConvolutionalSettings
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.papers.vectors.learning import (
    BothVectors,
    ThreeVectors,
    VectorSettings,
    WordVectorSettings,
)
from crossevent.papers.vietnamese_ner.alignment import RefinementSettings
from crossevent.papers.vietnamese_ner.settings import DictionarySettings, SourceSettings
from crossevent.papers.vietnamese_ner.tagger import TransferTraining
from crossevent.papers.vietnamese_ner.word_adversary import WordAdversarySettings
from crossevent.text.parses import ParserSettings
from crossevent.text.words import Unit


class TranslationSection(ServiceSettings):
    path: str
    encoding: str | None
    convolutional: ConvolutionalSettings


class ArgumentSection(CorpusSettings, ArgumentSettings):
    encoder: EncoderSettings
    vectors: WordVectorSettings
    resources: Resources


class ChineseNerSection(CorpusSettings, EntitySettings):
    encoder: EncoderSettings
    vectors: VectorSettings
    english: EnglishSettings
    bilstm: BiLSTMSettings
    transfer: TransferSettings
    resources: Resources
    translation: TranslationSection


class CoreferenceSection(ChainCorpus, CoreferenceSettings):
    fold: Fold
    partner: PartnerSettings
    parser: ParserSettings
    clause_words: ClauseWords
    vectors: BothVectors
    encoder: FrozenSettings
    clustering: ClusteringSettings
    resources: Resources
    translation: TranslationSection


class VietnameseNerSection(CorpusSettings, TransferTraining):
    labelled: NonNegativeInt | None
    source: SourceSettings
    vector_unit: Unit
    vectors: ThreeVectors
    dictionary: DictionarySettings
    word_adversary: WordAdversarySettings
    refinement: RefinementSettings
    encoder: EncoderSettings
    resources: Resources


class ExtractionSection(ScoredCorpus, ModelChoice):
    baseline: Baseline | None


class OwnTypesSection(UnseenChoice, TrialSettings):
    pass


class MergingSection(ModelChoice, MergerSettings, TrialChoice):
    corpora: Corpora


SECTIONS: dict[str, type[Settings]] = {
    "arguments": ArgumentSection,
    "chinese_ner": ChineseNerSection,
    "coreference": CoreferenceSection,
    "vietnamese_ner": VietnameseNerSection,
    "news_model": Tuning,
    "extraction": ExtractionSection,
    "own_types": OwnTypesSection,
    "merging": MergingSection,
}
