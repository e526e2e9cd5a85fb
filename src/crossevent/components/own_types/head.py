"""The news model's event head, turned to a user's types. Each type has roles of its own."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import torch
from pydantic import Field
from torch import Tensor, nn

from crossevent.components.model import Article, Sentence
from crossevent.components.schema_events import (
    ANY_OTHER,
    FIRST_TYPE,
    NONE,
    WIDEST,
    Mention,
    Reading,
    SchemaEventConfig,
    SchemaEventHead,
    candidates,
    fitting_arguments,
    partial_loss,
    role_crf,
)
from crossevent.core.document import STATUSES, Document, Event, Span
from crossevent.core.schema import OTHER
from crossevent.core.settings import Settings
from crossevent.layers.devices import backward, in_float32
from crossevent.text.passages import Passage
from crossevent.text.words import stem
from crossevent.training.loop import Trainable

# Added to a span's log odds of having a type, if an example has its words, or the type has none.
KNOWN_WORDS, NO_EXAMPLES = 2.0, 1.7
HALF_HINT = 10  # examples, at which a hint counts half
FEW = 30  # examples, beyond which the network is trusted more and their words less


class Words(Settings):
    """A type's triggers in its examples."""

    counts: dict[str, int]  # by their stems, joined with spaces
    languages: list[str]
    hints: dict[str, float] = Field(default_factory=dict)  # from its name and description

    @property
    def priors(self) -> dict[str, float]:
        """What is added for each known word. Hints fade as the examples grow."""
        fading = {words: hint / (1 + self.total / HALF_HINT) for words, hint in self.hints.items()}
        known = {
            words: max(KNOWN_WORDS * self.weight, fading.get(words, 0)) for words in self.counts
        }
        return fading | known

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def weight(self) -> float:
        return min(1.0, FEW / self.total)

    def for_others(self, language: str | None) -> float:
        """The log of Good and Turing's estimate that the next trigger is a new word."""
        if not self.counts:
            return NO_EXAMPLES
        share = ([*self.counts.values()].count(1) + 0.5) / (self.total + 0.5)
        return self.weight * math.log(share) if language in self.languages else 0.0


class OwnEventConfig(SchemaEventConfig):
    roles_of: dict[str, list[str]]  # by type; `roles` is all of these lists, one after another
    words: dict[str, Words]  # by type
    kept: "OwnEventConfig | SchemaEventConfig | None" = None  # the head that finds other types


@dataclass(frozen=True)
class Lesson:
    """A labelled sentence. Spans count its units."""

    sentence: Sentence
    events: Sequence[Event]

    def __len__(self) -> int:
        return len(self.sentence.states)


def lessons(article: Article) -> Iterator[Lesson]:
    """Events that share a trigger and a type are learnt as one, with all their arguments."""
    for passage, states in zip(article.passages, article.states, strict=True):
        events: dict[Span, Event] = {}
        for event in article.document.events:
            for trigger in passage.to_units([event.trigger]):
                trigger = replace(trigger, start=max(trigger.start, trigger.end - WIDEST))
                earlier = events[trigger].arguments if trigger in events else ()
                arguments = (*earlier, *passage.to_units(event.arguments))
                events[trigger] = Event(trigger, arguments, status=event.status)
        yield Lesson(Sentence(passage, states, article.document.language), [*events.values()])


def stems(passage: Passage) -> list[str]:
    return [stem(passage.text[start:end]) for start, end in passage.units]


class OwnEventHead(SchemaEventHead, Trainable[Lesson]):
    """The head that it keeps runs beside it unchanged, so that head's findings do not move."""

    kind = "own_event_head"
    config_type: type[Any] = OwnEventConfig
    config: OwnEventConfig

    def __init__(self, config: OwnEventConfig) -> None:
        super().__init__(config)
        # What training adds to the labels' vectors.
        self.type_shifts = nn.Parameter(torch.zeros(len(config.types), self.reader.size))
        self.role_shifts = nn.Parameter(torch.zeros(len(config.roles), self.reader.size))
        self.kept: SchemaEventHead | None = None
        if kept := config.kept:
            self.kept = (
                OwnEventHead(kept) if isinstance(kept, OwnEventConfig) else SchemaEventHead(kept)
            )
            self.event_types = [*dict.fromkeys([*self.kept.event_types, *self.event_types])]
        numbers = iter(range(len(config.roles)))
        self.role_rows = {t: [next(numbers) for _ in own] for t, own in config.roles_of.items()}
        self._known: dict[str, dict[int, float]] = {}  # each trigger's stems, and what they add
        for column, name in enumerate(config.types):
            for words, prior in config.words[name].priors.items():
                self._known.setdefault(words, {})[column] = prior

    @property
    def first(self) -> SchemaEventHead:
        return self.kept.first if self.kept else self

    def type_vectors(self) -> Tensor:
        return super().type_vectors() + self.type_shifts

    def type_priors(self, batch: Sequence[Sentence], spans: Tensor) -> Tensor:
        """A few examples tell more by their words than the network can learn from them."""
        by_language = {
            language: [self.config.words[name].for_others(language) for name in self.config.types]
            for language in {each.language for each in batch}
        }
        priors = torch.tensor([by_language[each.language] for each in batch])[spans[:, 0]]
        units = [stems(each.passage) for each in batch]
        for number, (row, start, end) in enumerate(spans.tolist() if self._known else ()):
            for column, prior in self._known.get(" ".join(units[row][start:end]), {}).items():
                priors[number, column] = prior
        return priors

    def roles_of(self, kind: str) -> Sequence[str]:
        return self.config.roles_of.get(kind, ())

    def role_vectors(self, kinds: Sequence[str]) -> Tensor:
        rows = [self.role_rows.get(kind, []) for kind in kinds]
        widest = max(1, *map(len, rows))
        vectors = nn.functional.pad(self.roles.own_vectors() + self.role_shifts, (0, 0, 0, 1))
        return vectors[torch.tensor([own + [-1] * (widest - len(own)) for own in rows])]

    def seeking(self, others: bool = False, threshold: float | None = None) -> Self:
        """The kept head knows the roles of `Other`, so that is the one to find it."""
        head = super().seeking(others and not self.kept, threshold)
        if self.kept:
            head._modules = {**head._modules, "kept": self.kept.seeking(others)}
        return head

    @torch.no_grad()
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        found = super().annotate(articles)
        return list(map(self._joined, found, self.kept.annotate(articles))) if self.kept else found

    def _joined(self, own: Document, kept: Document) -> Document:
        taken = {n for event in own.events for n in range(event.trigger.start, event.trigger.end)}

        def stays(event: Event) -> bool:
            is_free = taken.isdisjoint(range(event.trigger.start, event.trigger.end))
            return is_free if event.type == OTHER else event.type not in self.config.roles_of

        events = sorted([*filter(stays, kept.events), *own.events], key=lambda e: e.trigger.start)
        return replace(own, events=tuple(events))

    def study(self, batch: Sequence[Lesson]) -> "Studied":
        """The network's view of a batch, at its gold triggers."""
        states, _ = self.reader([each.sentence.states for each in batch])
        spans = candidates([each.sentence.passage for each in batch])
        told = [(row, event) for row, each in enumerate(batch) for event in each.events]
        mentions = [
            Mention(row, e.trigger.start, e.trigger.end, len(batch[row]), e.type) for row, e in told
        ]
        columns = {each[:3]: FIRST_TYPE + self.config.types.index(each.type) for each in mentions}
        return Studied(
            torch.cat([*self.span_states(states, spans)]),
            torch.tensor([columns.get(tuple(each), NONE) for each in spans.tolist()]).long(),
            mentions,
            [
                fitting_arguments(event, mention, self.roles_of(event.type))
                for (_, event), mention in zip(told, mentions, strict=True)
            ],
            self.read(states, mentions) if mentions else None,
        )

    def backpropagate(self, batch: Sequence[Lesson]) -> Tensor:
        """A span that is unmarked may still be some other event."""
        seen = self.study(batch)
        scores = self.type_scores(seen.spans, self.types.embed(seen.spans), self.type_vectors())
        allowed = nn.functional.one_hot(seen.types, scores.size(1)).bool()
        allowed[:, ANY_OTHER] = allowed[:, NONE]
        loss = partial_loss(scores, allowed)
        if reading := seen.reading:
            embedded = self.roles.embed(reading.states)
            emissions = self.typed_emissions(reading, embedded, seen.mentions)
            crf = role_crf(emissions.size(2) // 4, emissions.device)
            roles = in_float32(crf.loss, emissions, seen.arguments, reading.mask)
            statuses = [[e.status in (s, None) for s in STATUSES] for b in batch for e in b.events]
            status = partial_loss(self.status_scores(reading), torch.tensor(statuses))
            loss = loss + status + len(seen.mentions) * roles / 2
        backward(loss := loss / len(batch))
        return loss.detach()


@dataclass(frozen=True)
class Studied:
    spans: Tensor  # (candidates, size)
    types: Tensor  # (candidates,): the column of each one's gold type, or NONE
    mentions: Sequence[Mention]
    arguments: Sequence[Sequence[Span]]  # labelled by their place among their type's roles
    reading: Reading | None  # None without mentions
