"""The whole section `translation` of `params.yaml`: each stage reads a part."""

from crossevent.translation.convolutional.training import ConvolutionalSettings
from crossevent.translation.service import ServiceSettings


class TranslationParameters(ServiceSettings):
    path: str
    encoding: str | None
    convolutional: ConvolutionalSettings
