"""Baselines that replace parts of a model's predictions: spaCy's names, a lexicon and rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from crossevent.components.links import link_nearest
from crossevent.core.document import Document, Event, Extent, Span, layers_in, raw
from crossevent.core.errors import CrosseventError
from crossevent.core.splits import Splits
from crossevent.scoring.chains import is_in_chinese
from crossevent.scoring.spans import score_spans
from crossevent.text.normalise import UNIT, key, normalise
from crossevent.text.schemes import without_overlaps
from crossevent.text.sentences import sentences
from crossevent.text.words import trigger_stems

if TYPE_CHECKING:
    from spacy.language import Language

Baseline = Literal["lexicon", "rules", "spacy"]
PIPELINES = {"en": "en_core_web_md", "zh": "zh_core_web_md"}
LABELS = {"PERSON": "PER", "GPE": "LOC", "LOC": "LOC", "FAC": "LOC", "ORG": "ORG"}
_LINE = re.compile(r"\S.*")
_NAME = re.compile(r"\s*(?:(?:the|^The)\s+)?(\S.*?)(?:\s*['’]s)?\s*")


def with_spacy_names(document: Document) -> Document:
    """Line by line, since spaCy lets a name run on over a line's end."""
    pipeline = _pipeline("zh" if is_in_chinese(document) else (document.language or "en")[:2])
    lines = list(_LINE.finditer(document.text))
    names = []
    for line, read in zip(lines, pipeline.pipe(line[0] for line in lines), strict=True):
        for name in read.ents:
            if name.label_ in LABELS:
                start, end = trimmed(line[0], name.start_char, name.end_char)
                names.append(Span(line.start() + start, line.start() + end, LABELS[name.label_]))
    return replace(document, entities=tuple(names))


def trimmed(line: str, start: int, end: int) -> Extent:
    """Without "the" and "'s". "The" stays unless it starts the line, as in The Hague."""
    name = _NAME.fullmatch(line, start, end)
    return name.span(1) if name else (start, end)


@cache
def _pipeline(language: str) -> "Language":
    if language not in PIPELINES:
        raise CrosseventError(
            f'the baseline spacy reads only en and zh, not "{language}"; choose another baseline'
        )
    try:
        import spacy

        return spacy.load(PIPELINES[language])
    except (OSError, ImportError) as error:
        raise CrosseventError(
            f'cannot load the spaCy pipeline "{PIPELINES[language]}"; '
            "run `crossevent fetch-parsers --medium`"
        ) from error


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
        return [self._chosen(matches) for matches in _matches(documents, set(self.entries))]

    def best_cutoff(self, gold: Sequence[Document]) -> float:
        matches = list(_matches(gold, set(self.entries)))

        def f1(cutoff: float) -> float:
            lexicon = replace(self, cutoff=cutoff)
            found = [
                replace(raw(document), events=tuple(map(Event, lexicon._chosen(candidates))))
                for document, candidates in zip(gold, matches, strict=True)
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
    lexicon = counted_lexicon(train)
    if dev:
        return replace(lexicon, cutoff=lexicon.best_cutoff(dev))
    rest = [document for number, document in enumerate(train) if number % 5]
    return replace(lexicon, cutoff=counted_lexicon(rest).best_cutoff(train[::5]))


def counted_lexicon(train: Sequence[Document]) -> Lexicon:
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


def with_baseline(
    baseline: Baseline | None, predicted: Splits, gold: Mapping[str, Sequence[Document]]
) -> tuple[Splits, dict[str, float]]:
    """The predictions, and what the baseline chose. Of `gold`, only train and dev are read."""
    if baseline is None:
        return predicted, {}
    if baseline != "lexicon":
        change = with_rules if baseline == "rules" else with_spacy_names
        return {split: list(map(change, documents)) for split, documents in predicted.items()}, {}
    if "triggers" not in layers_in(gold.get("train", ())):
        raise CrosseventError(
            "the baseline lexicon needs training triggers, and extraction.corpus has none; "
            "choose another baseline"
        )
    lexicon = learn_lexicon(gold["train"], gold.get("dev", ()))

    def changed(document: Document, triggers: list[Span]) -> Document:
        events, arguments = tuple(map(Event, triggers)), tuple(document.spans("arguments"))
        return with_rules(replace(document, events=events, unlinked_arguments=arguments))

    found = {
        s: list(map(changed, documents, lexicon.triggers(documents)))
        for s, documents in predicted.items()
    }
    return found, {"lexicon_cutoff": lexicon.cutoff}


def with_rules(document: Document) -> Document:
    """Give each argument to the nearest trigger, and chain the triggers that share a stem."""
    document = link_nearest(document)
    chains: dict[str, int] = {}
    events = (
        replace(event, chain=chains.setdefault(stem, len(chains)))
        for event, stem in zip(document.events, _stems(document), strict=True)
    )
    return replace(document, events=tuple(events))


def _stems(document: Document) -> list[str]:
    """A Vietnamese word is several syllables and does not inflect, so it is its own stem."""
    if not (document.language or "").lower().startswith("vi"):
        return trigger_stems(document)
    extents = ((event.trigger.start, event.trigger.end) for event in document.events)
    return [normalise(document.text, extent).text.lower() for extent in extents]
