"""The head that finds events: a CRF for triggers, one for arguments, then types and links."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch
from pydantic import NonNegativeFloat
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from crossevent.components.links import (
    ARGUMENT,
    Linked,
    Linker,
    Mentions,
    link_examples,
    with_links,
)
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
from crossevent.layers import adversary
from crossevent.layers.crf import SpanCRF
from crossevent.layers.devices import in_float32
from crossevent.layers.recurrent import BiLSTM, LSTMSettings
from crossevent.text.passages import Passage
from crossevent.text.schemes import longest_first, without_overlaps

TRIGGER = "trigger"
STORED_AS = "accent"  # the source embedding's key in stored weights


class EventSettings(LSTMSettings):
    roles_by_link: bool | None  # None lets the training corpus decide
    epsilon: NonNegativeFloat
    trigger_threshold: Threshold
    argument_threshold: Threshold
    link_threshold: Threshold


class EventConfig(HeadConfig):
    model: EventSettings
    types: dict[str, list[str]]  # by language
    roles: list[str]


@dataclass(frozen=True)
class EventExample(Example[Mentions]):
    language: str
    has_spans: bool
    has_links: bool
    is_model_labelled: bool


def _rename(old: str, new: str, _: nn.Module, weights: dict[str, Tensor], *rest: object) -> None:
    if old in weights:
        weights[new] = weights.pop(old)


class EventHead(PartHead[EventConfig]):
    kind, part, config_type = "event_head", "events", EventConfig

    def __init__(self, config: EventConfig) -> None:
        super().__init__(config)
        self.reader = BiLSTM(config.encoder_width, config.model)
        size, by_link = self.reader.size, bool(config.model.roles_by_link)
        self.types = sorted({name for own in config.types.values() for name in own})
        self.event_types = self.types
        # Added only to model-labelled sentences, to absorb the ways in which their labels differ.
        self.source_embedding = nn.Parameter(torch.randn(size) / 2)
        self.register_state_dict_post_hook(partial(_rename, "source_embedding", STORED_AS))  # type: ignore[no-untyped-call]
        self.register_load_state_dict_pre_hook(partial(_rename, STORED_AS, "source_embedding"))  # type: ignore[no-untyped-call]
        self.triggers = SpanCRF([TRIGGER])
        self.arguments = SpanCRF([ARGUMENT] if by_link else config.roles)
        self.trigger_output = nn.Linear(size, len(self.triggers.tags))
        self.argument_output = nn.Linear(size, len(self.arguments.tags))
        self.type_output = nn.Linear(2 * size, len(self.types))
        self.links = Linker(size, config.roles, by_link)

    def examples(
        self, article: Article, *, links_only: bool = False, model_labelled: bool = False
    ) -> list[EventExample]:
        document, has_spans = article.document, not links_only
        has_links = any(event.arguments for event in document.events)
        flags = str(document.language), has_spans, has_links, model_labelled
        return [
            EventExample(each.states, each.gold, *flags)
            for each in link_examples(article, self.links.by_link)
            if has_spans or len(each.gold.triggers) > 1
        ]

    def backpropagate(self, batch: Sequence[EventExample]) -> Tensor:
        vectors, mask = self.reader.project([example.states for example in batch])
        by_model = self.source_embedding.new_tensor([each.is_model_labelled for each in batch])
        vectors = vectors + by_model[:, None, None] * self.source_embedding
        linked = [e.gold if e.has_links else replace(e.gold, triggers=()) for e in batch]
        rows = [row for row, example in enumerate(batch) if example.has_spans]

        def loss_of(vectors: Tensor) -> Tensor:
            states = self.reader.read(vectors, mask)
            loss = self.links.loss(states, linked)
            if rows:
                loss = loss + self._span_loss(states[rows], mask[rows], [batch[n] for n in rows])
            return loss / len(batch)

        return adversary.backpropagate(loss_of, vectors, self.config.model.epsilon)

    def _span_loss(self, states: Tensor, mask: Tensor, batch: Sequence[EventExample]) -> Tensor:
        triggers = [example.gold.triggers for example in batch]
        untyped = [without_overlaps(replace(s, label=TRIGGER) for s in own) for own in triggers]
        arguments = [without_overlaps(longest_first(each.gold.arguments)) for each in batch]
        loss = len(batch) * (
            in_float32(self.triggers.loss, self.trigger_output(states), untyped, mask)
            + in_float32(self.arguments.loss, self.argument_output(states), arguments, mask)
        )
        if gold := [self.types.index(span.label) for own in triggers for span in own]:
            scores = self._type_scores(states, triggers, [example.language for example in batch])
            targets = torch.tensor(gold, device=states.device)
            loss = loss + cross_entropy(scores, targets, reduction="sum")
        return loss

    def _type_scores(
        self, states: Tensor, triggers: Sequence[Sequence[Span]], languages: Sequence[str | None]
    ) -> Tensor:
        """(triggers, types). A language has only the types that its own corpora have."""
        edges = ((row, s.start, s.end - 1) for row, own in enumerate(triggers) for s in own)
        rows, starts, ends = zip(*edges, strict=True)
        known = (self.config.types.get(str(language), self.types) for language in languages)
        flags = [[name in own for name in self.types] for own in known]
        allowed = torch.tensor(flags, device=states.device)
        scores: Tensor = self.type_output(torch.cat([states[rows, starts], states[rows, ends]], 1))
        return scores.masked_fill(~allowed[list(rows)], -torch.inf)

    @torch.no_grad()
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        documents = (article.document for article in articles)
        return list(map(with_links, documents, by_sentence(articles, self._events)))

    def _events(self, batch: list[Sentence]) -> list[Linked]:
        settings = self.config.model
        states, mask = self.reader([each.states for each in batch])
        found = self.triggers.spans(self.trigger_output(states), mask, settings.trigger_threshold)
        passages = [each.passage for each in batch]
        found = list(map(Passage.cut_at_gaps, passages, found))
        if any(found):
            scores = self._type_scores(states, found, [each.language for each in batch])
            types = (self.types[number] for number in scores.argmax(1).tolist())
            found = [[replace(span, label=next(types)) for span in own] for own in found]
        spans = self.arguments.spans(
            self.argument_output(states), mask, settings.argument_threshold
        )
        mentions = list(map(Mentions, passages, found, map(Passage.cut_at_gaps, passages, spans)))
        return self.links.link(states, mentions, settings.link_threshold)
