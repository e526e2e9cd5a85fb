"""What a tagger's network offers to training and to prediction."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from torch import nn

from crossevent.document import Span
from crossevent.layers.encoder import TunedEncoder
from crossevent.tagging.passages import Passage
from crossevent.training.loop import Example, Trainable


class SpanNetwork(Trainable[Example]):
    description: Any  # with `encoder`, `languages` and `passage_length`
    encoder: TunedEncoder  # only if the description names one

    @abstractmethod
    def example(self, passage: Passage, features: Any, spans: Sequence[Span] = ..., /) -> Example:
        """`features` are what frozen models say of the passage, and `spans` its gold."""

    @abstractmethod
    def predict(self, batch: Sequence[Example]) -> list[list[Span]]:
        """Each example's spans, which count its units."""

    def pretrained_parameters(self) -> Iterable[nn.Parameter]:
        return self.encoder.parameters() if self.description.encoder.name else ()
