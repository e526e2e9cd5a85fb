"""The head that finds a schema's events. Types and roles are vectors, not an output layer.

A label's vector is made from its description and its examples. Every short span is scored against
the types. A second BiLSTM then reads the sentence once for each trigger, for its arguments and
its status.
"""

import copy
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, Self

import numpy as np
import torch
from scipy.special import expit, logit
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize

from crossevent.components.model import Article, Head, HeadConfig, Sentence, Threshold, by_sentence
from crossevent.core.document import STATUSES, Document, Event, Span
from crossevent.core.schema import OTHER
from crossevent.core.settings import Settings
from crossevent.layers.crf import FORBIDDEN, SpanCRF
from crossevent.layers.padding import in_batches, length_mask, padded
from crossevent.layers.recurrent import Bidirectional, BiLSTM, LSTMSettings
from crossevent.text.passages import Passage
from crossevent.text.schemes import longest_first, without_overlaps

WIDEST = 5  # units in a trigger
REACH = 100  # units to either side of a trigger, which keeps an endless sentence linear
NONE, ANY_OTHER, FIRST_TYPE = 0, 1, 2  # columns of a span's scores
OTHER_THRESHOLD = 0.5
SPANS_AT_ONCE, UNITS_AT_ONCE = 8192, 4096
_DISTANCES = torch.tensor([1, 2, 3, 4, 6, 9, 13, 19, 28, 42, 64])


class SchemaEventSettings(LSTMSettings):
    trigger_threshold: Threshold
    argument_threshold: Threshold


class Calibration(Settings):
    """Platt's scaling of a probability."""

    slope: float = 1.0
    intercept: float = 0.0

    def __call__(self, probability: float | None) -> float:
        return float(expit(self.slope * log_odds(probability) + self.intercept))


def log_odds(probability: float | None) -> float:
    return float(logit(min(max(probability or 0.0, 1e-4), 1 - 1e-4)))


class SchemaEventConfig(HeadConfig):
    model: SchemaEventSettings
    description_width: int
    types: list[str]
    roles: list[str]
    trigger_calibration: Calibration = Calibration()
    argument_calibration: Calibration = Calibration()
    least_confidence: float = 0.0  # of a trigger, once calibrated


class LabelScorer(nn.Module):
    """Compares mentions with labels by their cosine, so that one margin serves any new label."""

    def __init__(self, size: int, description_width: int, count: int) -> None:
        super().__init__()
        self.mention, self.description = nn.Linear(size, size), nn.Linear(description_width, size)
        self.log_scale = nn.Parameter(torch.tensor(math.log(16.0)))
        self.margin = nn.Parameter(torch.tensor(0.3))
        # The schema's own labels: their embedded descriptions, and the mean of their examples.
        self.descriptions = nn.Buffer(torch.zeros(count, description_width))
        self.examples = nn.Buffer(torch.zeros(count, size))

    def embed(self, states: Tensor) -> Tensor:
        return normalize(self.mention(states), dim=-1)

    def vectors(self, descriptions: Tensor, examples: Tensor, weights: Tensor | int = 1) -> Tensor:
        """(labels, size). A label with no examples has zeros for them."""
        return normalize(weights * normalize(self.description(descriptions)) + normalize(examples))

    def own_vectors(self) -> Tensor:
        return self.vectors(self.descriptions, self.examples)

    def forward(self, mentions: Tensor, labels: Tensor) -> Tensor:
        """(..., mentions, size) and (..., labels, size), to (..., mentions, labels)."""
        return self.log_scale.exp() * (mentions @ labels.mT - self.margin)


class Mention(NamedTuple):
    """A trigger in a batch of sentences, with the units around it that may hold its arguments."""

    row: int
    start: int
    end: int
    length: int  # of its sentence
    type: str = OTHER

    @property
    def first(self) -> int:
        return max(0, self.start - REACH)

    @property
    def size(self) -> int:
        return min(self.length, self.end + REACH) - self.first


@dataclass(frozen=True)
class Reading:
    """Sentences as each of their triggers sees them."""

    states: Tensor  # (triggers, units, size)
    mask: Tensor  # (triggers, units)
    is_trigger: Tensor  # (triggers, units)


def candidates(passages: Sequence[Passage]) -> Tensor:
    """(spans, 3): the row, start and end of each span that could be a trigger."""
    found = []
    for row, passage in enumerate(passages):
        is_word = np.array([passage.text[start].isalpha() for start, _ in passage.units])
        stretch = np.cumsum([unit in passage.addresses for unit in range(len(is_word))])
        for width in range(min(WIDEST, len(is_word))):
            firsts, lasts = slice(len(is_word) - width), slice(width, None)
            fits = is_word[firsts] & is_word[lasts] & (stretch[firsts] == stretch[lasts])
            starts = np.flatnonzero(fits)
            found.append(np.stack([np.full_like(starts, row), starts, starts + width + 1], 1))
    return torch.from_numpy(np.concatenate(found))


def partial_loss(scores: Tensor, allowed: Tensor) -> Tensor:
    """The negative log probability of any allowed column, summed over the rows."""
    scores = scores.float()
    kept = scores.masked_fill(~allowed.to(scores.device), -torch.inf)
    return (scores.logsumexp(1) - kept.logsumexp(1)).sum()


def fitting_arguments(event: Event, mention: Mention, offered: Iterable[str]) -> list[Span]:
    """Those that one row of tags can hold, labelled by their place in `offered`."""
    first, last, names = mention.first, mention.first + mention.size, list(offered)
    fitting = (
        Span(span.start - first, span.end - first, str(names.index(span.label)))
        for span in event.arguments
        if span.label in names and first <= span.start and span.end <= last
        if span.end <= mention.start or mention.end <= span.start
    )
    return without_overlaps(longest_first(fitting))


@cache
def role_crf(roles: int, device: torch.device) -> SpanCRF:
    """It only rules out invalid steps, so it serves any roles. A span's label is a number."""
    with torch.random.fork_rng(devices=[]):
        crf = SpanCRF([str(number) for number in range(roles)])
    for scores in crf.parameters():
        scores.requires_grad_(False).masked_fill_(scores != FORBIDDEN, 0)
    crf.to(device)
    return crf


class SchemaEventHead(Head[SchemaEventConfig]):
    kind, part, config_type = "schema_event_head", "events", SchemaEventConfig
    finds_others = False  # events outside the schema, as `Other`

    def __init__(self, config: SchemaEventConfig) -> None:
        super().__init__(config)
        self.event_types = [*config.types, OTHER]
        self.reader = BiLSTM(config.encoder_width, config.model)
        size = self.reader.size
        self.span_parts, self.widths = nn.Linear(size, 3 * size), nn.Embedding(WIDEST, size)
        self.eventness = nn.Linear(size, 1)
        self.types = LabelScorer(size, config.description_width, len(config.types))

        self.conditioning = nn.Linear(size, 2 * size)
        self.distances = nn.Embedding(2 * len(_DISTANCES) + 1, size)
        self.second_reader = Bidirectional(nn.LSTM, size, config.model.hidden_size)
        self.mixing = nn.Sequential(nn.Dropout(0.1), nn.Linear(size, size), nn.GELU())
        self.boundaries = nn.Linear(size, 4)  # B, I, E and S, whatever the role
        self.roles = LabelScorer(size, config.description_width, len(config.roles))
        self.status = nn.Sequential(
            nn.Linear(2 * size, size), nn.GELU(), nn.Linear(size, len(STATUSES))
        )
        for embedding in (self.widths, self.distances):
            nn.init.normal_(embedding.weight, std=0.3)
        nn.init.constant_(self.eventness.bias, -4.0)

    @property
    def first(self) -> "SchemaEventHead":
        """The head that any further training started from."""
        return self

    @property
    def newest_types(self) -> Sequence[str]:
        return self.config.types

    def seeking(self, others: bool = False, threshold: float | None = None) -> Self:
        head = copy.copy(self)
        head.finds_others = others
        if threshold is not None:
            settings = self.config.model.model_copy(update={"trigger_threshold": threshold})
            head.config = self.config.model_copy(update={"model": settings, "least_confidence": 0})
        return head

    def type_vectors(self) -> Tensor:
        return self.types.own_vectors()

    def type_priors(self, batch: Sequence[Sentence], spans: Tensor) -> Tensor:
        """What is added to the scores, (spans, types), in prediction."""
        return torch.zeros(())

    def roles_of(self, kind: str) -> Sequence[str]:
        return self.config.roles

    def role_vectors(self, kinds: Sequence[str]) -> Tensor:
        """(roles, size) or, if types differ in their roles, (kinds, most roles, size)."""
        return self.roles.own_vectors()

    def span_states(self, states: Tensor, spans: Tensor) -> Iterator[Tensor]:
        """(spans, size), in chunks: from each span's first unit, last unit, mean and width."""
        as_first, as_last, inner = self.span_parts(states).chunk(3, dim=2)
        before = inner.cumsum(1) - inner
        # The mean is a difference of running sums, so each edge carries one of them.
        opening = torch.cat([as_first, -before], 2).flatten(0, 1)
        closing = torch.cat([as_last, before + inner], 2).flatten(0, 1)
        for chunk in spans.to(states.device).split(SPANS_AT_ONCE):  # type: ignore[no-untyped-call]
            rows, starts, ends = chunk.T
            edges, total = (
                opening.index_select(0, rows * states.size(1) + starts)
                + closing.index_select(0, rows * states.size(1) + ends - 1)
            ).chunk(2, dim=1)
            widths = ends - starts  # a gold trigger may be wider than any candidate
            yield gelu(edges + total / widths[:, None] + self.widths(widths.clamp_max(WIDEST) - 1))

    def type_scores(self, spans: Tensor, embedded: Tensor, types: Tensor) -> Tensor:
        """(spans, 2 + types). An event is `Other` if it comes within the margin of no type."""
        is_event = self.eventness(spans)
        typed = is_event + self.types(embedded, types)
        return torch.cat([torch.zeros_like(is_event), is_event, typed], 1)

    def read(self, states: Tensor, mentions: Sequence[Mention], style: Tensor | int = 0) -> Reading:
        """`style` is added to every unit, in training on other people's guidelines."""
        words = padded(states[each.row, each.start : each.end] for each in mentions)
        spans = torch.tensor([(n, 0, each.end - each.start) for n, each in enumerate(mentions)])
        gain, shift = self.conditioning(torch.cat([*self.span_states(words, spans)])).chunk(2, 1)
        own = padded(states[each.row, each.first : each.first + each.size] for each in mentions)
        mask = length_mask([each.size for each in mentions], states.device)
        starts = torch.tensor([[each.start - each.first] for each in mentions])
        places = torch.arange(own.size(1)) - starts  # counted from the trigger's first unit
        after, ahead = (places - spans[:, 2:] + 1).clamp_min(0), (-places).clamp_min(0)
        steps = torch.bucketize(after + ahead, _DISTANCES, right=True)
        steps = (steps + len(_DISTANCES) * (after > 0)).to(states.device)
        own = own * (1 + gain.tanh()[:, None]) + shift[:, None] + self.distances(steps) + style
        return Reading(self.mixing(own + self.second_reader(own, mask)), mask, steps == 0)

    def role_emissions(
        self, reading: Reading, embedded: Tensor, roles: Tensor, counts: Sequence[int]
    ) -> Tensor:
        """(triggers, units, tags). Each trigger has the first `counts` roles, and is in none."""
        scores = (
            self.roles(embedded, roles)[..., None] + self.boundaries(reading.states)[:, :, None]
        )
        is_lacking = torch.arange(scores.size(2)) >= torch.tensor(counts)[:, None]
        is_barred = is_lacking.to(scores.device)[:, None] | reading.is_trigger[..., None]
        scores = scores.masked_fill(is_barred[..., None], -100.0).flatten(2)
        return torch.cat([torch.zeros_like(scores[..., :1]), scores], 2)

    def typed_emissions(
        self, reading: Reading, embedded: Tensor, mentions: Sequence[Mention]
    ) -> Tensor:
        """For the roles of each mention's type."""
        kinds = [each.type for each in mentions]
        counts = [len(self.roles_of(kind)) for kind in kinds]
        return self.role_emissions(reading, embedded, self.role_vectors(kinds), counts)

    def status_scores(self, reading: Reading) -> Tensor:
        inside = reading.is_trigger[..., None]
        trigger = (reading.states * inside).sum(1) / inside.sum(1)
        anywhere = reading.states.masked_fill(~reading.mask[..., None], -1.0).amax(1)
        scores: Tensor = self.status(torch.cat([trigger, anywhere], 1))
        return scores

    @torch.no_grad()
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        return [
            replace(
                each.document, events=tuple(e for own in found for e in own), unlinked_arguments=()
            )
            for each, found in zip(articles, by_sentence(articles, self._events), strict=True)
        ]

    def _events(self, batch: list[Sentence]) -> list[list[Event]]:
        states, _ = self.reader([each.states for each in batch])
        passages = [each.passage for each in batch]
        triggers = [
            (row, span) for row, own in enumerate(self._triggers(states, batch)) for span in own
        ]
        mentions = [
            Mention(row, s.start, s.end, len(passages[row].units), s.label) for row, s in triggers
        ]

        def details(own: list[Mention]) -> Iterator[tuple[list[Span], int]]:
            reading = self.read(states, own)
            statuses = self.status_scores(reading).argmax(1).tolist()
            return zip(self._arguments(reading, own), statuses, strict=True)

        found = in_batches(details, mentions, [each.size for each in mentions], UNITS_AT_ONCE)
        events: list[list[Event]] = [[] for _ in batch]
        for (row, trigger), (arguments, status) in zip(triggers, found, strict=True):
            placed, *own = passages[row].to_document(
                [trigger, *passages[row].cut_at_gaps(arguments)]
            )
            # The corpora that teach `Other` seldom tell what is actual from what is possible.
            is_known = trigger.label != OTHER or STATUSES[status] == "negated"
            events[row].append(
                Event(placed, tuple(own), status=STATUSES[status] if is_known else None)
            )
        return events

    def _triggers(self, states: Tensor, batch: Sequence[Sentence]) -> list[list[Span]]:
        """A span that probably has a type takes the likeliest, unless that is too unsure."""
        spans, types = candidates([each.passage for each in batch]), self.type_vectors()
        chunks = self.span_states(states, spans)
        scores = torch.cat(
            [self.type_scores(each, self.types.embed(each), types) for each in chunks]
        )
        scores = scores.cpu()
        scores[:, FIRST_TYPE:] += self.type_priors(batch, spans)
        probabilities = scores.softmax(1)
        best, kinds = probabilities[:, FIRST_TYPE:].max(1)
        found: list[list[Span]] = [[] for _ in batch]

        def likeliest(own: Tensor, threshold: float) -> Iterator[tuple[int, int, int, int]]:
            chosen = (own > threshold).nonzero().flatten()
            chosen = chosen[own[chosen].argsort(descending=True, stable=True)]
            return ((number, *spans[number].tolist()) for number in chosen.tolist())

        typed, threshold = probabilities[:, FIRST_TYPE:].sum(1), self.config.model.trigger_threshold
        for number, row, start, end in likeliest(typed, threshold):
            confidence = self.config.trigger_calibration(float(best[number]))
            if confidence >= self.config.least_confidence:
                found[row].append(Span(start, end, self.config.types[kinds[number]], confidence))
        if self.finds_others:
            anything = 1 - probabilities[:, NONE]
            for number, row, start, end in likeliest(anything, OTHER_THRESHOLD):
                found[row].append(Span(start, end, OTHER, float(anything[number])))
        return list(map(without_overlaps, found))

    def _arguments(self, reading: Reading, mentions: Sequence[Mention]) -> Iterator[list[Span]]:
        calibrated = self.config.argument_calibration
        emissions = self.typed_emissions(reading, self.roles.embed(reading.states), mentions)
        crf = role_crf(emissions.size(2) // 4, emissions.device)
        found = crf.spans(emissions, reading.mask, self.config.model.argument_threshold)
        for each, spans in zip(mentions, found, strict=True):
            yield [
                Span(
                    s.start + each.first,
                    s.end + each.first,
                    self.roles_of(each.type)[int(s.label)],
                    calibrated(s.confidence),
                )
                for s in spans
            ]
