"""The training sentences of both languages, and the vocabularies and labels they give."""

import logging
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, repeat
from typing import NamedTuple
from unicodedata import combining

import torch
from torch.nn.functional import normalize

from crossevent.components.tagger import Tagged, TaggerExample, outermost_names
from crossevent.core.document import Document, Extent, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.splits import Splits
from crossevent.layers.embeddings import Vocabulary
from crossevent.layers.encoder import Encoded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.vietnamese_ner.alignment import nearest
from crossevent.papers.vietnamese_ner.lexicon import Lexicon
from crossevent.papers.vietnamese_ner.network import Example, Features, spelling
from crossevent.papers.vietnamese_ner.settings import ModelSettings, TransferConfig
from crossevent.text.normalise import UNIT
from crossevent.text.passages import Passage, passages
from crossevent.text.schemes import without_overlaps
from crossevent.text.vietnamese import respell
from crossevent.text.words import entry, words

logger = logging.getLogger(__name__)


def with_lead_ins(
    examples: Sequence[Example], share: float, generator: random.Random
) -> list[Example]:
    """Prefix `share` of the source sentences with a random source word that is in no name.

    Many of WikiANN's fragments are a name alone, so a tagger learns that an unknown first word is
    part of a name, and every Vietnamese word is unknown to it. Labelled Vietnamese corrects that,
    so this serves only where there is none.
    """
    plain = [
        (example, place)
        for example in examples
        if example.features.is_source
        for place in range(1, len(example))
        if not any(span.start <= place < span.end for span in example.spans or ())
    ]
    return [
        _prefixed(*generator.choice(plain), each)
        if plain and each.features.is_source and generator.random() < share
        else each
        for each in examples
    ]


def _prefixed(donor: Example, place: int, example: Example) -> Example:
    def joined(first: torch.Tensor, rest: torch.Tensor) -> torch.Tensor:
        return torch.cat([first[place : place + 1], rest])

    features = example.features
    if (first := donor.features.encoded) and (rest := features.encoded):
        rows = joined(first.rows + sum(map(len, rest.windows)), rest.rows)
        features = features._replace(encoded=Encoded(rest.windows + first.windows, rows))
    ids = {name: joined(donor.ids[name], own) for name, own in example.ids.items()}
    spans = [Span(span.start + 1, span.end + 1, span.label) for span in example.spans or ()]
    return TaggerExample(ids, features, spans)


def with_nearest_words(tagged: Sequence[Tagged], source: Lexicon, target: Lexicon) -> list[Tagged]:
    """Replace each word by its nearest Vietnamese one, keeping its label and its case."""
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

    pairs = zip(cut, tagged, strict=True)
    return [_rebuilt(own, list(map(translated, own)), spans) for own, (_, spans) in pairs]


def _known_words(passage: Passage, lexicon: Lexicon) -> list[list[str]]:
    """A word that has no vector is split into its units."""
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


@dataclass(frozen=True)
class Inputs:
    vietnamese: Splits  # this and the next as `visible` leaves them
    labelled: Mapping[str, list[list[Extent]]]
    source: Splits
    lexicons: Mapping[str, Lexicon]  # empty if the model reads no vectors
    encoder: EncoderSettings
    encoded: Callable[[str], Sequence[Encoded] | None]  # of a split, or of `source_` and a split


class Sentence(NamedTuple):
    passage: Passage
    features: Features
    spans: list[Span] | None  # None if unlabelled


def vietnamese_sentences(inputs: Inputs, split: str) -> list[Sentence]:
    found = []
    for document, extents in zip(inputs.vietnamese[split], inputs.labelled[split], strict=True):
        for passage, spans in _tagged(document):
            start = passage.origins[0][0]
            is_labelled = any(a <= start < b for a, b in extents)
            found.append((passage, spans if is_labelled else None))
    return _sentences(inputs, split, "vi", found)


def source_sentences(inputs: Inputs, split: str, model: ModelSettings) -> list[Sentence]:
    language = str(inputs.source[split][0].language)
    found = [each for d in inputs.source[split] for each in _tagged(d)]
    if not model.nearest_words:
        return _sentences(inputs, f"source_{split}", language, found)
    lexicon = inputs.lexicons["vi"]
    replaced = with_nearest_words(found, inputs.lexicons[language], lexicon)
    return [Sentence(p, Features("vi", lexicon, None, True), spans) for p, spans in replaced]


def config_for(
    inputs: Inputs, model: ModelSettings, labelled: Sequence[Sentence], source: Sequence[Sentence]
) -> TransferConfig:
    own, foreign = ({x.label for s in side for x in s.spans or ()} for side in (labelled, source))
    if not own | foreign:
        raise CrosseventError("the labelled sentences have no entity to learn from")
    if own and foreign - own:
        strays = ", ".join(sorted(foreign - own))
        logger.warning("only the source has the labels %s, and the model may predict them", strays)
    syllables: list[str] = []
    words: list[str] = []
    for passage, features, _ in (*labelled, *source):
        units = syllables if features.language == "vi" else words
        units += [passage.text[start:end] for start, end in passage.units]
    letters = Counter("".join(map(spelling, syllables)))
    # In English a diacritic signals a foreign name, so diacritics are counted only in Vietnamese.
    letters.update(c for c in "".join(map(spelling, words)) if not combining(c))
    lexicon, encoded = inputs.lexicons.get("vi"), [*labelled, *source][0].features.encoded
    return TransferConfig(
        model=model,
        encoder=inputs.encoder,
        encoder_width=encoded.width if encoded else 0,
        word_width=lexicon.own.size(1) if lexicon else 0,
        translation_width=lexicon.foreign.size(1) if lexicon else 0,
        languages=["vi"],
        labels=sorted(own | foreign),
        syllables=Vocabulary.of(map(respell, syllables)).entries,
        letters=sorted(letter for letter, count in letters.items() if count > 1),
    )


def _tagged(document: Document) -> list[Tagged]:
    spans = outermost_names(document)
    return [(passage, without_overlaps(passage.to_units(spans))) for passage in passages(document)]


def _sentences(
    inputs: Inputs, name: str, language: str, tagged: Sequence[tuple[Passage, list[Span] | None]]
) -> list[Sentence]:
    encoded = inputs.encoded(name) or repeat(None, len(tagged))
    lexicon = inputs.lexicons.get(language)
    return [
        Sentence(passage, Features(language, lexicon, states, language != "vi"), spans)
        for (passage, spans), states in zip(tagged, encoded, strict=True)
    ]
