"""The whole section `translation` of `params.yaml`: each stage reads a part."""

from crossevent.translation.choice import ServiceSettings
from crossevent.translation.convolutional.training import ConvolutionalSettings


class TranslationParameters(ServiceSettings):
    path: str
    encoding: str | None
    convolutional: ConvolutionalSettings
