"""The baseline for triggers: look them up among those of the training documents."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from crossevent.document import Document, Event, Span
from crossevent.extraction.corpus import raw
from crossevent.scoring.spans import score_spans
from crossevent.text.normalise import normalise
from crossevent.text.schemes import without_overlaps
from crossevent.text.sentences import sentences
from crossevent.text.units import UNIT, key

CUTOFFS = [step / 20 for step in range(21)]
Phrase = tuple[str, ...]


class Entry(NamedTuple):
    type: str  # the commonest
    share: float  # of the phrase's occurrences, those that are triggers


class Match(NamedTuple):
    phrase: Phrase
    start: int
    end: int


@dataclass(frozen=True)
class Lexicon:
    entries: dict[Phrase, Entry]
    cutoff: float = 0.0

    def triggers(self, documents: Sequence[Document]) -> list[list[Span]]:
        return [self._chosen(own) for own in _matches(documents, set(self.entries))]

    def best_cutoff(self, gold: Sequence[Document]) -> float:
        matches = list(_matches(gold, set(self.entries)))

        def f1(cutoff: float) -> float:
            lexicon = replace(self, cutoff=cutoff)
            found = [
                replace(raw(document), events=tuple(map(Event, lexicon._chosen(own))))
                for document, own in zip(gold, matches, strict=True)
            ]
            return score_spans(gold, found, ["triggers"]).total.f1

        return max(CUTOFFS, key=f1)

    def _chosen(self, matches: list[Match]) -> list[Span]:
        """Longest first, among the entries that reach the cut-off."""
        kept = (match for match in matches if self.entries[match.phrase].share >= self.cutoff)
        return without_overlaps(
            Span(match.start, match.end, self.entries[match.phrase].type)
            for match in sorted(kept, key=lambda match: -len(match.phrase))
        )


def learn_lexicon(train: Sequence[Document], dev: Sequence[Document] = ()) -> Lexicon:
    """With the cut-off that is best on dev or, without dev, on a fifth of train held out."""
    lexicon = _counted(train)
    if dev:
        return replace(lexicon, cutoff=lexicon.best_cutoff(dev))
    rest = [document for number, document in enumerate(train) if number % 5]
    return replace(lexicon, cutoff=_counted(rest).best_cutoff(train[::5]))


def _counted(train: Sequence[Document]) -> Lexicon:
    types: dict[Phrase, Counter[str]] = defaultdict(Counter)
    for document in train:
        for span in document.spans("triggers"):
            units = UNIT.findall(normalise(document.text, (span.start, span.end)).text)
            types[tuple(map(key, units))][span.label] += 1
    seen, hits = Counter[Phrase](), Counter[Phrase]()
    for document, matches in zip(train, _matches(train, set(types)), strict=True):
        gold = {(span.start, span.end) for span in document.spans("triggers")}
        seen.update(match.phrase for match in matches)
        hits.update(match.phrase for match in matches if (match.start, match.end) in gold)
    return Lexicon({p: Entry(types[p].most_common(1)[0][0], hits[p] / seen[p]) for p in hits})


def _matches(documents: Sequence[Document], phrases: set[Phrase]) -> Iterator[list[Match]]:
    """Every occurrence within a sentence of the raw text, overlapping or not."""
    openings = {phrase[:length] for phrase in phrases for length in range(1, len(phrase) + 1)}
    for document in documents:
        found = []
        for sentence in sentences(raw(document)):
            view = normalise(document.text, sentence)
            units = list(UNIT.finditer(view.text))
            keys = tuple(key(unit[0]) for unit in units)
            for first, unit in enumerate(units):
                for last in range(first, len(units)):
                    if (phrase := keys[first : last + 1]) not in openings:
                        break
                    if phrase in phrases:
                        found.append(Match(phrase, *view.original(unit.start(), units[last].end())))
        yield found
