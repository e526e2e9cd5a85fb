"""The head that finds names: a BiLSTM and a CRF."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from crossevent.components.model import (
    Article,
    Example,
    HeadConfig,
    PartHead,
    Sentence,
    Threshold,
    by_sentence,
)
from crossevent.core.document import Document, Span
from crossevent.layers.crf import SpanCRF
from crossevent.layers.devices import backward, in_float32
from crossevent.layers.recurrent import BiLSTM, LSTMSettings
from crossevent.text.schemes import without_overlaps


class NameSettings(LSTMSettings):
    threshold: Threshold


class NameConfig(HeadConfig):
    model: NameSettings
    labels: list[str]


class NameHead(PartHead[NameConfig]):
    kind, part, config_type = "name_head", "names", NameConfig

    def __init__(self, config: NameConfig) -> None:
        super().__init__(config)
        self.reader = BiLSTM(config.encoder_width, config.model)
        self.crf = SpanCRF(config.labels)
        self.output = nn.Linear(self.reader.size, len(self.crf.tags))

    def examples(self, article: Article) -> list[Example[list[Span]]]:
        names = [s for s in article.document.entities if s.label in self.config.labels]
        return [
            Example(states, without_overlaps(passage.to_units(names)))
            for passage, states in zip(article.passages, article.states, strict=True)
        ]

    def loss(self, batch: Sequence[Example[list[Span]]]) -> Tensor:
        """The mean over the sentences."""
        states, mask = self.reader([example.states for example in batch])
        names = [example.gold for example in batch]
        return in_float32(self.crf.loss, self.output(states), names, mask)

    def backpropagate(self, batch: Sequence[Example[list[Span]]]) -> Tensor:
        backward(loss := self.loss(batch))
        return loss.detach()

    @torch.no_grad()
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        return [
            replace(article.document, entities=tuple(span for own in found for span in own))
            for article, found in zip(articles, by_sentence(articles, self._names), strict=True)
        ]

    def _names(self, batch: list[Sentence]) -> list[list[Span]]:
        states, mask = self.reader([each.states for each in batch])
        found = self.crf.spans(self.output(states), mask, self.config.model.threshold)
        return [
            each.passage.to_document(each.passage.cut_at_gaps(spans, are_names=True))
            for each, spans in zip(batch, found, strict=True)
        ]
