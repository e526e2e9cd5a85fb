"""Tuning the encoder's top layers together with the heads for names and events."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, overload

import torch
from pydantic import Field
from torch import Tensor, nn

from crossevent.components.model import TUNED, Article, Example
from crossevent.components.names import NameConfig, NameHead, NameSettings
from crossevent.components.news_model.objective import EventObjective, Gold, Label, Weights
from crossevent.components.news_model.sources import Marks
from crossevent.components.schema_events import (
    SchemaEventConfig,
    SchemaEventHead,
    SchemaEventSettings,
)
from crossevent.core.document import Document
from crossevent.core.schema import NAMES, ROLES, TYPES
from crossevent.core.settings import Settings
from crossevent.layers.devices import backward, in_bfloat16
from crossevent.layers.encoder import BATCH_TOKENS, Encoded, TunedLayers
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import TuningSettings
from crossevent.layers.tuned import SPELT, TunedEncoder
from crossevent.text.languages import LANGUAGES
from crossevent.text.schemes import longest_first, without_overlaps
from crossevent.text.spelling import respelt
from crossevent.training.batches import mixed_batches
from crossevent.training.loop import Trainable

LONGEST = 220  # units in a training sentence


class Sampling(Settings):
    eventless: float = Field(ge=0, le=1)
    respelt: float = Field(ge=0, le=1)
    labelled: float = Field(gt=0, le=1)


@dataclass(frozen=True)
class Item:
    gold: Gold
    encoded: Encoded


class JointModel(Trainable[Item]):
    def __init__(
        self, encoder: TuningSettings, names: NameHead, events: EventObjective, weights: Weights
    ) -> None:
        super().__init__()
        self.top, self.names, self.events, self.weights = (
            TunedLayers(encoder),
            names,
            events,
            weights,
        )
        for name, module in self.top.named_modules():
            if name.endswith("self.dropout") and isinstance(module, nn.Dropout):
                module.p = 0.0  # on a CPU, it would rule out fused attention

    def pretrained_parameters(self) -> Iterable[nn.Parameter]:
        return self.top.parameters()

    def units(self, texts: Sequence[Encoded]) -> list[Tensor]:
        states = self.top(texts, self.names.output.weight.device).unbind()
        return [own[: len(text.rows)] for own, text in zip(states, texts, strict=True)]

    def backpropagate(self, batch: Sequence[Item]) -> Tensor:
        with in_bfloat16(self.names.output.weight.device, self.top.autocast):
            backward(loss := self._loss(batch))
        return loss.detach()

    def _loss(self, batch: Sequence[Item]) -> Tensor:
        units, marks = self.units([each.encoded for each in batch]), self.events.marks
        pairs = [(own, each.gold) for own, each in zip(units, batch, strict=True)]
        losses = []
        if named := [Example(own, list(g.names)) for own, g in pairs if marks[g.source].names]:
            losses.append(self.weights.names * len(named) * self.names.loss(named))
        if told := [(own, g) for own, g in pairs if marks[g.source].tells_of_events or g.events]:
            losses.append(self.events(*zip(*told, strict=True), self.weights))
        return torch.stack(losses).sum() / len(batch)

    @torch.no_grad()
    def articles(self, encoder: TunedEncoder, documents: Sequence[Document]) -> list[Article]:
        """`encoder` is the frozen layers."""
        cut = [encoder.sentences(document) for document in documents]
        texts = list(encoder.encode([passage for own in cut for passage in own]))
        lengths = [sum(map(len, text.windows)) for text in texts]
        states = (
            each.cpu().half() for each in in_batches(self.units, texts, lengths, BATCH_TOKENS)
        )
        return [
            Article(d, own, [next(states) for _ in own])
            for d, own in zip(documents, cut, strict=True)
        ]


def joint_model(
    encoder: TuningSettings,
    frozen: TunedEncoder,
    names: NameSettings,
    events: SchemaEventSettings,
    weights: Weights,
    sources: Mapping[str, Marks],
    types: Mapping[Label, Tensor],
    roles: Mapping[Label, Tensor],
) -> JointModel:
    """Untrained. `types` and `roles` have their embedded descriptions."""
    common: Any = {"encoder": TUNED, "encoder_width": frozen.unit_width, "languages": [*LANGUAGES]}
    labels: Any = {"types": [*TYPES], "roles": [*ROLES], "description_width": frozen.width}
    name_head = NameHead(NameConfig(**common, model=names, labels=sorted(NAMES)))
    event_head = SchemaEventHead(SchemaEventConfig(**common, **labels, model=events))
    return JointModel(
        encoder, name_head, EventObjective(event_head, sources, types, roles), weights
    )


def gold_sentences(source: str, document: Document, encoder: TunedEncoder) -> Iterator[Gold]:
    for passage in encoder.sentences(document):
        events = [
            replace(event, trigger=trigger, arguments=tuple(passage.to_units(event.arguments)))
            for event in document.events
            for trigger in passage.to_units([event.trigger])
        ]
        names = without_overlaps(longest_first(passage.to_units(document.entities)))
        if len(passage.units) <= LONGEST:
            subwords = sum(map(len, encoder.windows(passage.text, ())[0]))
            yield Gold(source, document.language, passage, names, events, subwords)


def gold_pairs(source: str, documents: Sequence[Document], encoder: TunedEncoder) -> Iterator[Gold]:
    """Of parallel lines, those that are one sentence on both sides."""
    for pair in zip(documents[::2], documents[1::2], strict=True):
        one, other = (list(gold_sentences(source, each, encoder)) for each in pair)
        if len(one) == len(other) == 1:
            yield replace(one[0], translation=other[0])


class Epoch(Sequence[list[Item]]):
    """Batches that pass the frozen layers only when they are taken, which saves their memory."""

    def __init__(
        self,
        sources: Mapping[str, list[Gold]],
        passes: Mapping[str, float],
        sampling: Sampling,
        size: int,
        encoder: TunedEncoder,
        generator: random.Random,
    ) -> None:
        def varied(gold: Gold) -> Gold:
            """As it is read when it comes in another spelling."""
            if gold.language not in SPELT or generator.random() >= sampling.respelt:
                return gold
            text = gold.passage.text
            if gold.language == "en" or generator.random() < 0.5:
                text = respelt(text, generator.choice(["lower", "title", "upper"]))
            if gold.language == "vi" and (text == gold.passage.text or generator.random() < 0.3):
                text = respelt(text, "unaccented")
            return replace(
                gold, passage=encoder.restored(replace(gold.passage, text=text), gold.language)
            )

        def thinned(own: list[Gold]) -> list[Gold]:
            if not any(gold.events for gold in own):
                return own
            return [gold for gold in own if gold.events or generator.random() < sampling.eventless]

        pools = {name: thinned(own) for name, own in sources.items()}
        self._batches = [
            list(map(varied, b)) for b in mixed_batches(pools, passes, size, generator)
        ]
        self._encoder = encoder

    def __len__(self) -> int:
        return len(self._batches)

    @overload
    def __getitem__(self, number: int) -> list[Item]: ...

    @overload
    def __getitem__(self, number: slice) -> Sequence[list[Item]]: ...

    def __getitem__(self, number: Any) -> Any:
        if isinstance(number, slice):
            return [self[each] for each in range(len(self))[number]]
        batch = [
            each for gold in self._batches[number] for each in (gold, gold.translation) if each
        ]
        return list(map(Item, batch, self._encoder.encode([gold.passage for gold in batch])))
