"""The head that chains coreferent events, which another model has found."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
import torch
from pydantic import Field, PositiveInt
from scipy.sparse import csr_array
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

from crossevent.components.model import Article, Example, HeadConfig, PartHead, in_chain
from crossevent.core.document import Document, Event, Span
from crossevent.core.schema import OTHER, TYPES
from crossevent.core.settings import Settings
from crossevent.layers.devices import backward
from crossevent.scoring.chains import limit_mentions
from crossevent.text.normalise import UNIT, normalise
from crossevent.text.words import stem

REACH = 200  # how many earlier mentions each is compared with, which keeps long texts linear
FEATURES = 38
STEPS = (1, 2, 3, 5, 8, 13)  # buckets of distance, in sentences
_LANGUAGE_COLUMNS = ("en", "vi", "zh")  # in the order that stored weights expect
_GROUPS = {"Time": "time", "Location": "place", "Place": "place"}


@dataclass(frozen=True)
class Pairs:
    """Some of an article's pairs, each a mention and an earlier one."""

    later: Tensor
    earlier: Tensor
    features: Tensor  # (pairs, FEATURES)

    def where(self, kept: Tensor) -> "Pairs":
        return Pairs(self.later[kept], self.earlier[kept], self.features[kept])


class MentionFeatures:
    """An article's events, which must be in text order."""

    def __init__(self, article: Article) -> None:
        self.article, events = article, article.document.events
        self.language = article.document.language
        self.starts = [passage.origins[0][0] for passage in article.passages]
        self.sentences = np.array([self._sentence(event.trigger) for event in events])
        words = [self._words([event.trigger]) for event in events]
        stems = [" ".join(map(stem, own) if self.language == "en" else own) for own in words]
        counts = Counter(stems)
        self.repeats = np.log([counts[each] for each in stems])
        texts = [" ".join(own) for own in words]
        self.codes = [_codes(each) for each in (texts, stems, [event.type for event in events])]

        self.triggers = torch.stack([self._vector([event.trigger]) for event in events])
        arguments = torch.stack([self._vector(event.arguments) for event in events])
        contexts = torch.stack([states.float().mean(0) for states in article.states])
        self.vectors = [normalize(v) for v in (self.triggers, arguments, contexts[self.sentences])]

        def grouped(group: str | None) -> list[list[str]]:
            own = ([s for s in e.arguments if _GROUPS.get(s.label) == group] for e in events)
            return [self._words(spans) for spans in own]

        others = grouped(None)
        numbers = [[word for word in own if word.isdigit()] for own in others]
        self.bags = [_bag(b) for b in (words, grouped("time"), grouped("place"), others, numbers)]

    def pairs(self) -> Iterator[Pairs]:
        """A block of later mentions at a time, in order."""
        for first in range(0, len(self.sentences), REACH):
            rows = np.arange(first, min(first + REACH, len(self.sentences)))
            columns = np.arange(max(0, first - REACH), rows[-1] + 1)
            gap = rows[:, None] - columns
            i, j = np.nonzero((gap > 0) & (gap <= REACH))
            later, earlier = rows[i], columns[j]
            features = [(v[rows] @ v[columns].T).numpy()[i, j] for v in self.vectors]
            features += [codes[later] == codes[earlier] for codes in self.codes]
            for bag in self.bags:
                shared, sizes = (bag[rows] @ bag[columns].T).toarray()[i, j], bag.sum(1)
                fewer = np.minimum(sizes[later], sizes[earlier])
                features += [fewer > 0, shared / np.maximum(fewer, 1)]
                features.append(shared / np.maximum(sizes[later] + sizes[earlier] - shared, 1))
            apart = self.sentences[later] - self.sentences[earlier]
            features += [np.log1p(apart) / 2, *(apart < step for step in STEPS)]
            features += [np.log(later - earlier) / 2, later - earlier == 1, earlier == 0]
            features += [self.sentences[earlier] == 0, self.sentences[earlier] == 1]
            features += [self.repeats[later] / 2, self.repeats[earlier] / 2]
            features += [np.full(len(i), self.language == each) for each in _LANGUAGE_COLUMNS]
            table = torch.from_numpy(np.stack(features, axis=1, dtype=np.float32))
            yield Pairs(torch.from_numpy(later), torch.from_numpy(earlier), table)

    def _sentence(self, span: Span) -> int:
        return max(0, bisect_right(self.starts, span.start) - 1)

    def _units(self, spans: Sequence[Span]) -> Iterator[tuple[int, Span]]:
        for span in spans:
            number = self._sentence(span)
            yield from ((number, units) for units in self.article.passages[number].to_units([span]))

    def _words(self, spans: Sequence[Span]) -> list[str]:
        passages = self.article.passages
        return [
            passages[number].text[start:end].lower()
            for number, span in self._units(spans)
            for start, end in passages[number].units[span.start : span.end]
        ]

    def _vector(self, spans: Sequence[Span]) -> Tensor:
        states = self.article.states
        rows = [states[number][span.start : span.end] for number, span in self._units(spans)]
        return torch.cat(rows).float().mean(0) if rows else torch.zeros(states[0].size(1))


def _codes(values: Sequence[Hashable]) -> np.ndarray:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values])


def _bag(rows: Sequence[Sequence[str]]) -> csr_array:
    """(mentions, words): 1 where the mention has the word."""
    distinct = [dict.fromkeys(row) for row in rows]
    columns = _codes([word for row in distinct for word in row]).astype(np.int64)
    edges = np.cumsum([0, *map(len, distinct)])
    shape = len(rows), int(columns.max(initial=0)) + 1
    return csr_array((np.ones(len(columns)), columns, edges), shape=shape)


def _role_words(document: Document, event: Event) -> dict[str, set[str]]:
    words = defaultdict(set)
    for span in event.arguments:
        view = normalise(document.text, (span.start, span.end))
        words[span.label].update(UNIT.findall(view.text.lower()))
    return dict(words)


def are_told_apart(one: Mapping[str, set[str]], other: Mapping[str, set[str]]) -> bool:
    """Whether two mentions differ in both time and place, or swap who acts on whom.

    Real news has too few look-alikes for the head to learn this, so it would join them.
    """

    def differ(role: str) -> bool:
        ours, theirs = one.get(role, set()), other.get(role, set())
        return 2 * len(ours & theirs) <= min(len(ours), len(theirs)) != 0

    ours, theirs = ([each.get(role) for role in ("Agent", "Patient")] for each in (one, other))
    return (differ("Time") and differ("Place")) or (all(ours) and ours == theirs[::-1] != theirs)


class ChainSettings(Settings):
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    threshold: float = Field(gt=0, lt=1)
    by_type: bool = False  # only mentions of one type and status corefer, unless told apart


class ChainConfig(HeadConfig):
    model: ChainSettings


ChainExample = Example[tuple[Pairs, Tensor]]  # with whether each pair corefers


class ChainHead(PartHead[ChainConfig]):
    kind, part, config_type = "chain_head", "chains", ChainConfig

    def __init__(self, config: ChainConfig) -> None:
        super().__init__(config)
        size, dropout = config.model.hidden_size, nn.Dropout(config.model.dropout)
        self.mention = nn.Sequential(dropout, nn.Linear(config.encoder_width, 3 * size))
        self.features = nn.Linear(FEATURES, size)
        self.output = nn.Sequential(
            dropout, nn.Linear(2 * size, size), nn.GELU(), nn.Linear(size, 1)
        )

    def forward(self, triggers: Tensor, pairs: Pairs) -> Tensor:
        """Each pair's log odds of being one event."""
        device = self.features.weight.device
        first = int(pairs.earlier.min())
        own = triggers[first : int(pairs.later.max()) + 1].to(device)
        as_later, as_earlier, meaning = self.mention(own).chunk(3, dim=1)
        later, earlier = (pairs.later - first).to(device), (pairs.earlier - first).to(device)
        priors = as_later.index_select(0, later) + as_earlier.index_select(0, earlier)
        known = nn.functional.gelu(self.features(pairs.features.to(device)) + priors / 4)
        alike = meaning.index_select(0, later) * meaning.index_select(0, earlier)
        scores: Tensor = self.output(torch.cat([known, alike / 4], dim=1))
        return scores.squeeze(1)

    def examples(self, article: Article) -> list[ChainExample]:
        limit_mentions(article.document)
        if len(events := article.document.events) < 2:
            return []
        chains = torch.tensor(
            [-1 - n if e.chain is None else e.chain for n, e in enumerate(events)]
        )
        mentions = MentionFeatures(article)
        kinds = torch.from_numpy(_codes([self._kind(event) for event in events]))
        blocks = (each.where(kinds[each.later] == kinds[each.earlier]) for each in mentions.pairs())
        return [
            Example(mentions.triggers, (pairs, chains[pairs.later] == chains[pairs.earlier]))
            for pairs in blocks
            if len(pairs.later)
        ]

    def backpropagate(self, batch: Sequence[ChainExample]) -> Tensor:
        """A pair weighs less the more mentions came before, or long articles would dominate."""
        pairs, corefer = zip(*(example.gold for example in batch), strict=True)
        scores = torch.cat([self(e.states, own) for e, own in zip(batch, pairs, strict=True)])
        gold = torch.cat(corefer).float().to(scores.device)
        weights = torch.cat([own.later.float().rsqrt() for own in pairs]).to(scores.device)
        loss = binary_cross_entropy_with_logits(scores, gold, weights, reduction="sum") / len(batch)
        backward(loss)
        return loss.detach()

    @torch.no_grad()
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        return [self._chained(article) for article in articles]

    def _chained(self, article: Article) -> Document:
        limit_mentions(article.document)
        events, count = list(article.document.events), 0
        for numbers in self._groups(events):
            own = replace(article.document, events=tuple(events[number] for number in numbers))
            chains = list(self._chains(replace(article, document=own)))
            for number, (chain, confidence) in zip(numbers, chains, strict=True):
                events[number] = in_chain(events[number], count + chain, confidence)
            count += len({chain for chain, _ in chains})
        for number in (n for n, event in enumerate(events) if self._stays_alone(event)):
            events[number], count = replace(events[number], chain=count), count + 1
        return replace(article.document, events=tuple(events))

    def _stays_alone(self, event: Event) -> bool:
        return self.config.model.by_type and event.type == OTHER

    def _groups(self, events: Sequence[Event]) -> list[list[int]]:
        """In text order. A user's types are chained apart, so that they move no chain of ours."""
        order = sorted(range(len(events)), key=lambda number: events[number].trigger)
        chained = [number for number in order if not self._stays_alone(events[number])]
        if not self.config.model.by_type:
            return [chained]
        return [[n for n in chained if (events[n].type in TYPES) == ours] for ours in (True, False)]

    def _chains(self, article: Article) -> Iterator[tuple[int, float]]:
        """Each mention joins the earlier chain that it is likeliest to corefer with, on average."""
        events, count = article.document.events, 0
        told = [_role_words(article.document, e) for e in events if self.config.model.by_type]
        chains: list[int] = []
        for number, earlier in enumerate(self._probabilities(article)):
            by_chain, barred = defaultdict(list), set[int]()
            for place, probability in enumerate(earlier, start=number - len(earlier)):
                if self._kind(events[place]) == self._kind(events[number]):
                    by_chain[chains[place]].append(probability)
                    if told and are_told_apart(told[place], told[number]):
                        barred.add(chains[place])
            means = {chain: fmean(own) for chain, own in by_chain.items() if chain not in barred}
            chain, confidence = max(means.items(), key=lambda each: each[1], default=(0, 0.0))
            if confidence <= self.config.model.threshold:
                chain, confidence, count = count, 1 - confidence, count + 1
            chains.append(chain)
            yield chain, confidence

    def _kind(self, event: Event) -> Hashable:
        """What two mentions must share in order to corefer."""
        return (event.type, event.status) if self.config.model.by_type else None

    def _probabilities(self, article: Article) -> list[list[float]]:
        """For each mention, its probability with each of those just before it."""
        earlier: list[list[float]] = [[] for _ in article.document.events]
        if len(earlier) > 1 and article.passages:
            mentions = MentionFeatures(article)
            for pairs in mentions.pairs():
                probabilities = self(mentions.triggers, pairs).sigmoid().tolist()
                for later, probability in zip(pairs.later.tolist(), probabilities, strict=True):
                    earlier[later].append(probability)
        return earlier
