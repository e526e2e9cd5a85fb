"""All that rebuilds a Vietnamese tagger, apart from its weights and its lexicon."""

from pydantic import NonNegativeInt

from crossevent.layers.pretrained import EncoderSettings
from crossevent.settings import Settings
from crossevent.vietnamese_ner.choices import ModelSettings

KIND = "vietnamese_entities"


class Description(Settings):
    model: ModelSettings
    encoder: EncoderSettings
    encoder_width: NonNegativeInt
    word_width: NonNegativeInt
    translation_width: NonNegativeInt
    languages: list[str]
    labels: list[str]
    syllables: list[str]  # whose vectors are tuned
    letters: list[str]
    passage_length: NonNegativeInt = 0
