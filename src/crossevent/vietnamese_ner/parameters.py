"""The section `vietnamese_ner` of `params.yaml` and those it uses: each stage reads a part."""

from typing import Literal

from pydantic import NonNegativeInt

from crossevent.corpora.prepare import CorpusSettings
from crossevent.layers.pretrained import EncoderSettings
from crossevent.text.grouping import Unit
from crossevent.vectors.refinement import RefinementSettings
from crossevent.vectors.word_adversary import WordAdversarySettings
from crossevent.vectors.words import ThreeVectors
from crossevent.vietnamese_ner.choices import DictionarySettings, SourceSettings
from crossevent.vietnamese_ner.training import TransferSettings


class Parameters(CorpusSettings, TransferSettings):
    labelled: NonNegativeInt | None
    source: SourceSettings
    vector_unit: Unit
    vectors: ThreeVectors
    dictionary: DictionarySettings
    word_adversary: WordAdversarySettings
    refinement: RefinementSettings
    encoder: EncoderSettings
    resources: Literal["sample", "public"]
