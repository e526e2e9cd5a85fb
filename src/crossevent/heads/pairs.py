"""What is known of two mentions without any gold: their vectors, words, places and arguments."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.coreference.matches import STEPS, stem
from crossevent.document import Span
from crossevent.heads.encoder import Article

REACH = 200  # how many earlier mentions each is compared with, which keeps long texts linear
FEATURES = 38
_LANGUAGE_COLUMNS = ("en", "vi", "zh")  # in the order that stored weights expect
_GROUPS = {"Time": "time", "Location": "place", "Place": "place"}


@dataclass(frozen=True)
class Pairs:
    """Some of an article's pairs, each a mention and an earlier one."""

    later: Tensor
    earlier: Tensor
    features: Tensor  # (pairs, FEATURES)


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
