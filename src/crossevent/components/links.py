"""Which argument belongs to which trigger: a learnt linker, or else the nearest trigger."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from crossevent.components.model import Article, Example
from crossevent.core.document import Document, Event, Extent, Span
from crossevent.text.passages import Passage
from crossevent.text.sentences import sentences

ARGUMENT = "Argument"  # every argument's label, where the link gives the role
_DISTANCES = np.array([0, 1, 2, 3, 5, 8, 12, 18, 27, 40, 60])
_PAUSES = frozenset(",;:")
_COUNTS, _FEATURES = 5, 6
REACH = 32  # arguments to either side of a trigger, which keeps an endless sentence linear
PAIRS_AT_ONCE = 4096


Linked = tuple[list[Event], list[Span]]  # events, and the arguments that none of them took


def with_links(document: Document, found: Sequence[Linked]) -> Document:
    """The document with these events, which come a sentence or a passage at a time."""
    return replace(
        document,
        events=tuple(event for events, _ in found for event in events),
        unlinked_arguments=tuple(span for _, unlinked in found for span in unlinked),
    )


def link_nearest(document: Document) -> Document:
    """Give each argument to the nearest trigger of its sentence, the later one in a tie."""
    starts = [start for start, _ in sentences(document)]
    triggers: dict[int, list[Span]] = defaultdict(list)
    for trigger in document.spans("triggers"):
        triggers[bisect_right(starts, trigger.start)].append(trigger)
    owned: dict[Span | None, list[Span]] = defaultdict(list)
    for argument in document.spans("arguments"):
        in_sentence = triggers.get(bisect_right(starts, argument.start), [])
        owned[_nearest(argument, in_sentence)].append(argument)
    events = [Event(each, tuple(owned[each])) for own in triggers.values() for each in own]
    return with_links(document, [(events, owned[None])])


def _nearest(argument: Span, triggers: list[Span]) -> Span | None:
    after = bisect_right(triggers, argument)
    return min(
        reversed(triggers[max(0, after - 1) : after + 1]),
        key=lambda trigger: max(trigger.start - argument.end, argument.start - trigger.end),
        default=None,
    )


@dataclass(frozen=True)
class Mentions:
    """A passage's triggers and arguments, in units, and for gold ones the links between them."""

    passage: Passage
    triggers: Sequence[Span]
    arguments: Sequence[Span]
    links: dict[tuple[Extent, Extent], str] = field(default_factory=dict)  # their roles

    @cached_property
    def candidates(self) -> list[Sequence[Span]]:
        """For each trigger, the arguments that may be its own."""
        places = (bisect_left(self.arguments, trigger) for trigger in self.triggers)
        return [self.arguments[max(0, place - REACH) : place + REACH] for place in places]


def roles_vary(documents: Iterable[Document]) -> bool:
    """Whether the corpus gives one span different roles in different events, beyond a few slips."""
    spans = [(n, s.start, s.end) for n, d in enumerate(documents) for s in d.spans("arguments")]
    return len(set(spans)) < 0.995 * len(spans)


def mentions_of(document: Document, passage: Passage, by_link: bool) -> Mentions:
    """With `by_link`, arguments lose their roles, which only the links then hold."""
    links: dict[tuple[Extent, Extent], str] = {}
    for event in document.events:
        for trigger in passage.to_units([event.trigger]):
            for span in passage.to_units(event.arguments):
                links.setdefault(((trigger.start, trigger.end), (span.start, span.end)), span.label)
    triggers = {(s.start, s.end): s for s in passage.to_units(document.spans("triggers"))}
    arguments = passage.to_units(document.spans("arguments"))
    if by_link:
        arguments = sorted({replace(span, label=ARGUMENT) for span in arguments})
    return Mentions(passage, list(triggers.values()), arguments, links)


def link_examples(article: Article, by_link: bool) -> list[Example[Mentions]]:
    return [
        Example(states, mentions_of(article.document, passage, by_link))
        for passage, states in zip(article.passages, article.states, strict=True)
    ]


class Linker(nn.Module):
    """Scores each pair from its two spans, the text between them, and the spans in that text.

    With `by_link` it chooses among `roles`. Otherwise it says yes or no to a span's own role.
    """

    def __init__(self, size: int, roles: Sequence[str], by_link: bool) -> None:
        super().__init__()
        self.roles, self.by_link = list(roles), by_link
        self.trigger, self.argument = nn.Linear(2 * size, size), nn.Linear(2 * size, size)
        self.between = nn.Linear(size, size, bias=False)
        self.joint = nn.Linear(size, size)
        self.sizes = [2 * len(_DISTANCES) + 2, *[2 * _COUNTS] * (_FEATURES - 2), len(roles) + 1]
        self.places = nn.EmbeddingBag(sum(self.sizes), size, mode="sum")
        nn.init.normal_(self.places.weight, std=0.2)
        self.output = nn.Sequential(
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(size, size // 2),
            nn.GELU(),
            nn.Linear(size // 2, 1 + (len(roles) if by_link else 1)),
        )

    def forward(self, states: Tensor, batch: Sequence[Mentions]) -> Tensor:
        """(pairs, 1 + roles), by passage, then trigger, then argument. Column 0 is no link."""
        totals = (states.cumsum(1) - states).flatten(0, 1)  # of the units before each
        # The table stays on the host: on a GPU, `unique` would wait to learn its own length.
        tables = [torch.from_numpy(self._pairs(each)) for each in batch]
        rows = torch.cat([torch.full((len(own),), row) for row, own in enumerate(tables)])
        parts = zip(*(each.split(PAIRS_AT_ONCE) for each in (torch.cat(tables), rows)), strict=True)  # type: ignore[no-untyped-call]
        return torch.cat([self._scores(states, totals, *part) for part in parts])

    def _scores(self, states: Tensor, totals: Tensor, table: Tensor, rows: Tensor) -> Tensor:
        length, device = states.size(1), states.device
        flat, first = states.flatten(0, 1), length * rows

        def spans(layer: nn.Linear, edges: Tensor) -> Tensor:
            keys = (edges[:, 0] + first) * length + edges[:, 1]
            distinct, owners = torch.unique(keys, return_inverse=True)  # a span is in many pairs
            starts = distinct // length
            ends = starts - starts % length + distinct % length
            starts, ends = torch.stack([starts, ends]).to(device)
            vectors: Tensor = layer(torch.cat([flat[starts], flat[ends]], dim=1))
            return vectors.index_select(0, owners.to(device))

        trigger, argument = spans(self.trigger, table[:, 0:2]), spans(self.argument, table[:, 2:4])
        start, end = torch.stack([table[:, 4] + first, table[:, 5] + first]).to(device)
        gap = totals.index_select(0, end) - totals.index_select(0, start)
        between = self.between(gap / (end - start).clamp_min(1).sqrt()[:, None])
        joint = self.joint(trigger.tanh() * argument.tanh())
        scores: Tensor = self.output(
            trigger + argument + joint + between + self.places(table[:, 6:].to(device))
        )
        return scores

    def loss(self, states: Tensor, batch: Sequence[Mentions]) -> Tensor:
        """Summed over the pairs."""
        roles = [
            each.links.get(((trigger.start, trigger.end), (span.start, span.end)))
            for each in batch
            for trigger, candidates in zip(each.triggers, each.candidates, strict=True)
            for span in candidates
        ]
        if not roles:
            return 0 * states.sum()
        gold = [r is not None and 1 + (self.roles.index(r) if self.by_link else 0) for r in roles]
        targets = torch.tensor(gold, dtype=torch.long, device=states.device)
        return cross_entropy(self(states, batch), targets, reduction="sum")

    def link(self, states: Tensor, batch: Sequence[Mentions], threshold: float) -> list[Linked]:
        """In the document's offsets. An argument's confidence is its span's times its link's.

        Where links give the roles, an argument that no event takes has none, and is dropped.
        """
        likeliest: Iterator[tuple[float, int]] = iter(())
        if any(each.triggers and each.arguments for each in batch):
            probabilities, roles = self(states, batch).softmax(1)[:, 1:].max(1)
            likeliest = zip(probabilities.tolist(), roles.tolist(), strict=True)
        found = []
        for each in batch:
            events = []
            for trigger, candidates in zip(each.triggers, each.candidates, strict=True):
                linked = []
                for span, (probability, role) in zip(candidates, likeliest, strict=False):
                    confidence = probability * (span.confidence or 1)
                    if confidence > threshold:
                        label = self.roles[role] if self.by_link else span.label
                        linked.append(Span(span.start, span.end, label, confidence))
                placed, *arguments = each.passage.to_document([trigger, *linked])
                events.append(Event(placed, tuple(arguments)))
            taken = {span for event in events for span in event.arguments}
            spans = [] if self.by_link else each.passage.to_document(each.arguments)
            found.append((events, [span for span in spans if span not in taken]))
        return found

    def _pairs(self, mentions: Mentions) -> NDArray[np.int64]:
        """A row a pair: each span's first and last unit, the gap's edges, then its features."""
        passage, triggers, arguments = mentions.passage, mentions.triggers, mentions.arguments
        if not triggers or not arguments:
            return np.zeros((0, 6 + _FEATURES), np.int64)
        known = {role: number for number, role in enumerate(self.roles, start=1)}
        sizes = [len(own) for own in mentions.candidates]
        t_start, t_end = np.repeat([(s.start, s.end) for s in triggers], sizes, axis=0).T
        a_start, a_end, role = np.array(
            [(s.start, s.end, known.get(s.label, 0)) for own in mentions.candidates for s in own]
        ).T
        is_after = a_start >= t_start
        end = np.maximum(t_start, a_start)
        start = np.minimum(np.minimum(t_end, a_end), end)

        def before(places: Iterable[int]) -> NDArray[np.int64]:
            """For each unit, how many of them come before it."""
            counts = np.bincount([place + 1 for place in places], minlength=len(passage.units) + 1)
            return np.asarray(counts.cumsum(), np.int64)

        texts = (passage.text[a:b] for a, b in passage.units)
        pauses = before(place for place, text in enumerate(texts) if text in _PAUSES)
        others = pauses, before(s.start for s in triggers), before(s.start for s in arguments)
        counts = [each[end] - each[start] for each in others]
        rivals = np.zeros_like(role)
        for own in np.unique(role):
            alike = before(s.start for s in arguments if known.get(s.label, 0) == own)
            rivals += (role == own) * (alike[end] - alike[start])
        overlap = np.minimum(t_end, a_end) > end
        features = [
            2 * np.where(overlap, 0, np.digitize(end - start, _DISTANCES)) + is_after,
            *(2 * np.minimum(count, _COUNTS - 1) + is_after for count in (*counts, rivals)),
            role,
        ]
        placed = (
            f + first for f, first in zip(features, accumulate([0, *self.sizes]), strict=False)
        )
        table = np.stack([t_start, t_end - 1, a_start, a_end - 1, start, end, *placed], axis=1)
        return np.asarray(table, np.int64)
