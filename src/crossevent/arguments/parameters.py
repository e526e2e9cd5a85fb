"""The whole section `arguments` of `params.yaml`, of which each stage reads a part."""

from crossevent.arguments.training import ArgumentSettings
from crossevent.corpora.prepare import CorpusSettings
from crossevent.layers.pretrained import EncoderSettings


class Parameters(CorpusSettings, ArgumentSettings):
    encoder: EncoderSettings
