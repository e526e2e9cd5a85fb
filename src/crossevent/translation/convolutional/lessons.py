"""What the dictionary adds to parallel text: its own entries, and words to bracket."""

import heapq
import random
from collections import Counter
from collections.abc import Sequence

import regex

from crossevent.corpora.parallel import Pair
from crossevent.text.words import frequency, segment
from crossevent.translation.cedict import cedict, lemma
from crossevent.translation.projection import mark


def dictionary_pairs(count: int) -> list[Pair]:
    """The commonest words of several characters. A name counts tenfold: text seldom teaches it."""
    if not count:
        return []
    pairs = (Pair(word, own[0]) for word, own in cedict().glosses.items() if len(word) > 1)
    return heapq.nlargest(
        count, pairs, key=lambda pair: frequency(pair.zh) * (10 if pair.en[0].isupper() else 1)
    )


def with_brackets(pairs: Sequence[Pair], share: float) -> list[Pair]:
    """Bracket a word on both sides of about `share` of the pairs, if the dictionary has one."""
    generator = random.Random(0)
    return [_bracketed(p, generator) if generator.random() < share else p for p in pairs]


def _bracketed(pair: Pair, generator: random.Random) -> Pair:
    english = [(lemma(match[0]), match.span()) for match in regex.finditer(r"\p{L}{3,}", pair.en)]
    uses = Counter(key for key, _ in english)
    places = {key: span for key, span in english if uses[key] == 1}
    matches = [
        ((start, end), places[lemma(gloss)])
        for word, start, end in segment(pair.zh)
        if len(word) > 1 and pair.zh.count(word) == 1
        for gloss in cedict().glosses.get(word, ())
        if lemma(gloss) in places
    ]
    if not matches:
        return pair
    chinese_span, english_span = generator.choice(matches)
    return Pair(mark(pair.zh, chinese_span, "zh"), mark(pair.en, english_span, "en"))
