"""The section `chinese_ner` of `params.yaml` and those it uses: each stage reads a part."""

from typing import Literal

from crossevent.chinese_ner.bilstm import BiLSTMSettings
from crossevent.chinese_ner.choices import EnglishSettings, TransferSettings
from crossevent.chinese_ner.training import EntitySettings
from crossevent.corpora.prepare import CorpusSettings
from crossevent.layers.pretrained import EncoderSettings
from crossevent.translation.parameters import TranslationParameters
from crossevent.vectors.characters import VectorSettings


class Parameters(CorpusSettings, EntitySettings):
    encoder: EncoderSettings
    vectors: VectorSettings
    english: EnglishSettings
    bilstm: BiLSTMSettings
    transfer: TransferSettings
    resources: Literal["sample", "public"]
    translation: TranslationParameters
