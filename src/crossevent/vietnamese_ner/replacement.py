"""The dictionary baseline's training text: each source word as its nearest Vietnamese one."""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch.nn.functional import normalize

from crossevent.document import Span
from crossevent.tagging.gold import Tagged
from crossevent.tagging.passages import Passage
from crossevent.text.grouping import entry, words
from crossevent.text.schemes import without_overlaps
from crossevent.text.units import UNIT
from crossevent.vectors.alignment import nearest
from crossevent.vietnamese_ner.lexicon import Lexicon


def with_nearest_words(tagged: Sequence[Tagged], source: Lexicon, target: Lexicon) -> list[Tagged]:
    """Labels and capitals stay with their words. Signs, numbers and unknown words stay whole."""
    cut = [_known_words(passage, source) for passage, _ in tagged]
    used = {entry(word, source.language) for own in cut for word in own}
    known = sorted(word for word in used if word.isalpha() and word in source.numbers)
    mapped, vietnamese = (normalize(side.own[1:].float()) for side in (source, target))
    rows = torch.tensor([source.numbers[word] - 1 for word in known], dtype=torch.long)
    found = nearest(mapped[rows], mapped, vietnamese)[:, 0].tolist()
    translations = {word: target.entries[row] for word, row in zip(known, found, strict=True)}

    def translated(word: list[str]) -> list[str]:
        text = "".join(word)
        other = translations.get(entry(word, source.language), "").replace("_", " ")
        if text[0].isupper():
            other = other.upper() if text[1:].isupper() else other.title()
        return list(UNIT.findall(other)) or word

    return [
        _rebuilt(own, list(map(translated, own)), spans)
        for own, (_, spans) in zip(cut, tagged, strict=True)
    ]


def _known_words(passage: Passage, lexicon: Lexicon) -> list[list[str]]:
    """A word with no vector falls apart into its units."""
    found = []
    for word in words(passage.text, passage.units, lexicon.language, lexicon.unit):
        is_known = entry(word, lexicon.language) in lexicon.numbers
        found += [word] if is_known else [[each] for each in word]
    return found


def _rebuilt(old: list[list[str]], new: list[list[str]], spans: list[Span]) -> Tagged:
    word_of = [number for number, word in enumerate(old) for _ in word]
    firsts = list(accumulate(map(len, new), initial=0))
    moved = (Span(firsts[word_of[s.start]], firsts[word_of[s.end - 1] + 1], s.label) for s in spans)
    text = " ".join(unit for word in new for unit in word)
    units = tuple(match.span() for match in UNIT.finditer(text))
    return Passage(text, units, units), without_overlaps(moved)
