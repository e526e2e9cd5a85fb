"""The event head's loss on sources that each mark only some labels, and on episodes.

In an episode, a label is known by its description, a few examples, or both, as a user's would be.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch
from pydantic import NonNegativeFloat
from torch import Tensor, nn
from torch.nn.functional import normalize

from crossevent.components.news_model.sources import Marks
from crossevent.components.schema_events import (
    ANY_OTHER,
    FIRST_TYPE,
    NONE,
    LabelScorer,
    Mention,
    SchemaEventHead,
    candidates,
    fitting_arguments,
    partial_loss,
    role_crf,
)
from crossevent.core.document import STATUSES, Event, Span
from crossevent.core.schema import OTHER, ROLES, TYPES
from crossevent.core.settings import Settings
from crossevent.layers.devices import in_float32
from crossevent.text.passages import Passage

REMEMBERED = 8  # examples of each label
RIVALS = 24  # further types in an episode
HIDDEN = 0.25  # the share of an episode's own types that it leaves out, which makes them `Other`
MOST_FOREIGN_EVENTS = 2  # in a sentence, whose arguments are learnt
Label = tuple[str, str]  # its source, or "" for the schema's, and its name


class Weights(Settings):
    names: NonNegativeFloat
    triggers: NonNegativeFloat
    arguments: NonNegativeFloat
    status: NonNegativeFloat
    agreement: NonNegativeFloat


@dataclass(frozen=True)
class Gold:
    """A sentence's labels, in units."""

    source: str
    language: str | None
    passage: Passage
    names: Sequence[Span]
    events: Sequence[Event]
    subwords: int
    translation: "Gold | None" = None  # which follows it in a batch

    def __len__(self) -> int:
        return self.subwords


def described(sources: Mapping[str, Marks]) -> tuple[dict[Label, str], dict[Label, str]]:
    """The descriptions of all types, and of all roles. The schema's come first."""
    types, roles = ({("", name): text for name, text in own.items()} for own in (TYPES, ROLES))
    for source, marks in sources.items():
        types |= {(source, name): text for name, text in marks.own_types.items()}
        roles |= {(source, name): text for name, text in marks.own_roles.items()}
    return types, roles


class LabelMemory(nn.Module):
    """Each label's latest examples, as they were embedded, so that an episode encodes no text."""

    def __init__(self, descriptions: Mapping[Label, Tensor], size: int) -> None:
        super().__init__()
        self.numbers = {label: number for number, label in enumerate(descriptions)}
        self.descriptions = nn.Buffer(torch.stack([*descriptions.values()]), persistent=False)
        # A parameter, so that it is averaged over steps with the weights.
        self.examples = nn.Parameter(torch.zeros(len(descriptions), REMEMBERED, size), False)

    def of(self, source: str) -> list[int]:
        return [number for label, number in self.numbers.items() if label[0] == source]

    def drawn(self, scorer: LabelScorer, numbers: Sequence[int], scarcity: float) -> Tensor:
        """Vectors. With probability `scarcity`, a label lacks its description or some examples."""
        examples, chance = self.examples[list(numbers)], torch.rand(len(numbers)) / scarcity
        few = torch.randint(1, REMEMBERED, chance.shape)
        counts = torch.where(chance < 0.4, 0, torch.where(chance < 0.9, few, REMEMBERED))
        kept = (torch.arange(REMEMBERED) < counts[:, None]).to(examples.device)
        total = (examples * kept[..., None]).sum(1)
        is_described = ((chance < 0.7) | (chance > 1)).to(examples.device) | ~total.any(1)
        return scorer.vectors(self.descriptions[list(numbers)], total, is_described[:, None])

    @torch.no_grad()
    def remember(self, numbers: Sequence[int], examples: Sequence[Tensor]) -> None:
        for number, example in zip(numbers, examples, strict=True):
            self.examples[number] = torch.cat([example[None], self.examples[number, :-1]])

    def store(self, scorer: LabelScorer) -> None:
        """Give the scorer the schema's labels."""
        scorer.descriptions.copy_(self.descriptions[: len(scorer.descriptions)])
        scorer.examples.copy_(normalize(self.examples[: len(scorer.examples)].sum(1)))


def disagreement(scores: Tensor, rows: Tensor, firsts: Sequence[int]) -> Tensor:
    """Between the types in each of the sentences `firsts` and those in the next, its translation.

    A sentence has a type as likely as its likeliest span has. Both sides move towards their mean.
    """
    typed = scores.float().softmax(1)[:, FIRST_TYPE:]
    index = rows.to(typed.device)[:, None].expand_as(typed)
    empty = typed.new_zeros(max(int(rows.max()), firsts[-1] + 1) + 1, typed.size(1))
    present = empty.scatter_reduce(0, index, typed, "amax").clamp(1e-6, 1 - 1e-6)
    sides = torch.stack([present[list(firsts)], present[[row + 1 for row in firsts]]])
    mean = sides.mean(0).detach()
    return (mean * (mean / sides).log() + (1 - mean) * ((1 - mean) / (1 - sides)).log()).sum()


class EventObjective(nn.Module):
    def __init__(
        self,
        head: SchemaEventHead,
        sources: Mapping[str, Marks],
        types: Mapping[Label, Tensor],
        roles: Mapping[Label, Tensor],
    ) -> None:
        super().__init__()
        self.head, self.marks, size = head, dict(sources), head.reader.size
        self.types, self.roles = LabelMemory(types, size), LabelMemory(roles, size)
        # Absorbs how a corpus's arguments differ from ours: head words, say, or prepositions.
        self.styles = nn.Embedding(1 + len(sources), size, padding_idx=0)
        self._styles = {
            name: 0 if m.is_ours else n for n, (name, m) in enumerate(sources.items(), 1)
        }

    def store_labels(self) -> None:
        self.types.store(self.head.types)
        self.roles.store(self.head.roles)

    def forward(self, units: Sequence[Tensor], batch: Sequence[Gold], weights: Weights) -> Tensor:
        """Summed over the sentences."""
        states, _ = self.head.reader(units)
        loss = self._trigger_loss(states, batch, weights)
        events = [(row, event) for row, gold in enumerate(batch) for event in self._detailed(gold)]
        if events:
            arguments, status = self._detail_losses(states, batch, events)
            loss = loss + weights.arguments * arguments + weights.status * status
        return loss

    def _trigger_loss(self, states: Tensor, batch: Sequence[Gold], weights: Weights) -> Tensor:
        spans = candidates([gold.passage for gold in batch])
        hidden = torch.cat([*self.head.span_states(states, spans)])
        embedded = self.head.types.embed(hidden)
        places = {tuple(span): place for place, span in enumerate(spans.tolist())}
        triggers = {
            place: (gold.source, event.type)
            for row, gold in enumerate(batch)
            for event in gold.events
            if (place := places.get((row, event.trigger.start, event.trigger.end))) is not None
        }
        schema = self.types.drawn(self.head.types, range(len(TYPES)), scarcity=0.15)
        scores = self.head.type_scores(hidden, embedded, schema)
        loss = partial_loss(scores, self._allowed(spans, batch, triggers))
        for source in dict.fromkeys(g.source for g in batch if self.marks[g.source].own_types):
            is_own = torch.tensor([gold.source == source for gold in batch])[spans[:, 0]]
            own = is_own.nonzero().flatten().tolist()
            gold = [self.types.numbers.get(triggers[n], -1) if n in triggers else None for n in own]
            loss = loss + self._episode_loss(source, hidden[own], embedded[own], gold)
        known = {
            place: self.types.numbers.get(("" if self.marks[source].is_ours else source, name))
            for place, (source, name) in triggers.items()
        }
        examples = {place: number for place, number in known.items() if number is not None}
        self.types.remember([*examples.values()], [embedded[place] for place in examples])
        loss = weights.triggers * loss
        if firsts := [row for row, gold in enumerate(batch) if gold.translation]:
            loss = loss + weights.agreement * disagreement(scores, spans[:, 0], firsts)
        return loss

    def _allowed(
        self, spans: Tensor, batch: Sequence[Gold], triggers: Mapping[int, Label]
    ) -> Tensor:
        """(spans, 2 + types): what each may be, for all that its source says."""
        columns = ["", OTHER, *TYPES]
        unmarked = [
            [name not in self.marks[gold.source].types for name in columns] for gold in batch
        ]
        rows, starts, ends = spans.T
        allowed = torch.tensor(unmarked)[rows]
        for row, gold in enumerate(batch):
            # What touches one of our triggers, or lies within a name, is no other kind of event.
            if self.marks[gold.source].is_ours:
                for span in (*gold.names, *(event.trigger for event in gold.events)):
                    allowed[
                        (rows == row) & (starts < span.end) & (span.start < ends), ANY_OTHER
                    ] = False
        for place, (source, name) in triggers.items():
            is_typed = name in TYPES and not self.marks[source].own_types
            allowed[place] = not is_typed
            allowed[place, columns.index(name) if is_typed else NONE] = is_typed
        return allowed

    def _episode_loss(
        self, source: str, hidden: Tensor, embedded: Tensor, gold: Sequence[int | None]
    ) -> Tensor:
        """`gold` has each span's type, -1 if it has no description, or None if it is no trigger."""
        present = sorted({number for number in gold if number is not None} - {-1})
        absent = [number for number in self.types.of(source) if number not in present]
        chosen = [number for number in present if torch.rand(()) > HIDDEN]
        chosen += [absent[place] for place in torch.randperm(len(absent))[:RIVALS].tolist()]
        if not chosen:
            return hidden.new_zeros(())
        allowed = torch.zeros(len(gold), FIRST_TYPE + len(chosen), dtype=torch.bool)
        allowed[:, [NONE, ANY_OTHER]] = True
        for place, number in enumerate(gold):
            if number is not None:
                allowed[place] = False
                allowed[
                    place, FIRST_TYPE + chosen.index(number) if number in chosen else ANY_OTHER
                ] = True
        vectors = self.types.drawn(self.head.types, chosen, scarcity=0.9)
        return partial_loss(self.head.type_scores(hidden, embedded, vectors), allowed)

    def _detailed(self, gold: Gold) -> list[Event]:
        """The events whose arguments and status are learnt in this step."""
        marks = self.marks[gold.source]
        if marks.is_ours:
            return list(gold.events)
        if not (marks.roles or marks.own_roles or marks.statuses):
            return []
        return [
            gold.events[n] for n in torch.randperm(len(gold.events))[:MOST_FOREIGN_EVENTS].tolist()
        ]

    def _detail_losses(
        self, states: Tensor, batch: Sequence[Gold], events: Sequence[tuple[int, Event]]
    ) -> tuple[Tensor, Tensor]:
        head, sources = self.head, [batch[row].source for row, _ in events]
        mentions = [
            Mention(row, e.trigger.start, e.trigger.end, len(batch[row].passage.units))
            for row, e in events
        ]
        styles = torch.tensor([self._styles[source] for source in sources], device=states.device)
        reading = head.read(states, mentions, self.styles(styles)[:, None])
        statuses = [
            [s == e.status if e.status else s not in self.marks[source].statuses for s in STATUSES]
            for source, (_, e) in zip(sources, events, strict=True)
        ]
        status_loss = partial_loss(head.status_scores(reading), torch.tensor(statuses))

        offered = [self._offered(source, e) for source, (_, e) in zip(sources, events, strict=True)]
        numbers = [[*own.values(), *[0] * (len(ROLES) - len(own))] for own in offered]
        vectors = torch.cat(
            [
                self.roles.drawn(head.roles, range(len(ROLES)), scarcity=0.1),
                self.roles.drawn(
                    head.roles, range(len(ROLES), len(self.roles.numbers)), scarcity=0.9
                ),
            ]
        )[torch.tensor(numbers)]
        embedded = head.roles.embed(reading.states)
        emissions = head.role_emissions(reading, embedded, vectors, list(map(len, offered)))
        gold = list(map(fitting_arguments, (event for _, event in events), mentions, offered))
        crf = role_crf(len(ROLES), states.device)
        argument_loss = len(events) * in_float32(crf.loss, emissions, gold, reading.mask)

        examples = [
            (numbers[row][int(span.label)], embedded[row, span.start : span.end].detach().mean(0))
            for row, (source, spans) in enumerate(zip(sources, gold, strict=True))
            if self.marks[source].is_ours or self.marks[source].own_roles
            for span in spans
        ]
        self.roles.remember([number for number, _ in examples], [each for _, each in examples])
        return argument_loss, status_loss

    def _offered(self, source: str, event: Event) -> dict[str, int]:
        """The roles that an event's arguments choose among. An episode adds a few wrong ones."""
        if (listed := self.marks[source].roles_of.get(event.type)) is not None:
            return {name: self.roles.numbers[source, name] for name in listed[: len(ROLES)]}
        if not (own := list(self.marks[source].own_roles)):
            return {name: self.roles.numbers["", name] for name in self.marks[source].roles}
        wrong = (own[place] for place in torch.randperm(len(own))[:4].tolist())
        names = [*dict.fromkeys([*(span.label for span in event.arguments), *wrong])]
        return {name: self.roles.numbers[source, name] for name in names[: len(ROLES)]}
