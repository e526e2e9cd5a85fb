"""Learning whose each argument is, on the vectors that a trained tagger reads."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from pydantic import Field, PositiveInt
from torch import Tensor

from crossevent.components.links import LinkScorer, Mentions, mentions_of
from crossevent.components.tagger import BATCH_UNITS
from crossevent.core.document import Document
from crossevent.core.settings import Settings
from crossevent.layers.devices import backward
from crossevent.layers.padding import similar_lengths
from crossevent.layers.recurrent import BiLSTM, LSTMSettings
from crossevent.text.passages import Passage
from crossevent.training import folders
from crossevent.training.folders import load_network
from crossevent.training.loop import Trainable

KIND, FOLDER = "links", "links"
LinkExample = tuple[Tensor, Mentions]  # with the vectors, (units, width)


class LinkSettings(LSTMSettings):
    threshold: float = Field(gt=0, lt=1)


class LinkerConfig(Settings):
    model: LinkSettings
    width: PositiveInt
    roles: list[str]
    roles_by_link: bool


class Linker(Trainable[LinkExample]):
    def __init__(self, description: LinkerConfig) -> None:
        super().__init__()
        self.description = description
        self.reader = BiLSTM(description.width, description.model)
        self.scorer = LinkScorer(self.reader.size, description.roles, description.roles_by_link)

    @classmethod
    def load(cls, path: Path, device: str) -> "Linker":
        return load_network(path, KIND, LinkerConfig, cls, device)

    def save(self, path: Path) -> None:
        folders.write_model(path, KIND, self.description, self)

    def backpropagate(self, batch: Sequence[LinkExample]) -> Tensor:
        states, _ = self.reader([vectors for vectors, _ in batch])
        loss = self.scorer.loss(states, [mentions for _, mentions in batch]) / len(batch)
        backward(loss)
        return loss.detach()

    @torch.no_grad()
    def link(
        self, document: Document, passages: Sequence[Passage], vectors: Sequence[Tensor]
    ) -> Document:
        """The document's triggers and arguments, linked anew."""
        found = [mentions_of(document, each, self.description.roles_by_link) for each in passages]
        events, unlinked = [], []
        for numbers in similar_lengths([len(each) for each in vectors], BATCH_UNITS):
            batch = [found[number] for number in numbers]
            states, _ = self.reader([vectors[number] for number in numbers])
            linked = self.scorer.events(states, batch, self.description.model.threshold)
            for mentions, own in zip(batch, linked, strict=True):
                events += own
                unlinked += self.scorer.unlinked(mentions, own)
        events.sort(key=lambda event: event.trigger)
        return replace(document, events=tuple(events), unlinked_arguments=tuple(sorted(unlinked)))
