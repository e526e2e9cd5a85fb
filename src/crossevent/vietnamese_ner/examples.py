"""The sentences of both languages that training draws on, and the model that fits them."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple
from unicodedata import combining

from crossevent.document import Document, Span
from crossevent.errors import CrosseventError
from crossevent.layers.encoder import Encoded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.tagging.gold import Tagged, longest_first
from crossevent.tagging.passages import Passage, passages
from crossevent.tagging.vocabulary import Vocabulary
from crossevent.text.schemes import without_overlaps
from crossevent.text.vietnamese import respell
from crossevent.vietnamese_ner.choices import ModelSettings
from crossevent.vietnamese_ner.corpus import LABELLED, Splits, as_read
from crossevent.vietnamese_ner.description import Description
from crossevent.vietnamese_ner.lexicon import Lexicon
from crossevent.vietnamese_ner.network import Features, spelling
from crossevent.vietnamese_ner.replacement import with_nearest_words

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Inputs:
    vietnamese: Splits  # as `visible` leaves it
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
    for document in inputs.vietnamese[split]:
        for passage, spans in _tagged(document):
            start = passage.origins[0][0]
            is_labelled = any(a <= start < b for a, b in document.metadata[LABELLED])
            found.append((passage, spans if is_labelled else None))
    return _sentences(inputs, split, "vi", found)


def source_sentences(inputs: Inputs, split: str, model: ModelSettings) -> list[Sentence]:
    language = str(inputs.source[split][0].language)
    found = [each for d in inputs.source[split] for each in _tagged(as_read(d, language))]
    if not model.nearest_words:
        return _sentences(inputs, f"source_{split}", language, found)
    lexicon = inputs.lexicons["vi"]
    replaced = with_nearest_words(found, inputs.lexicons[language], lexicon)
    return [Sentence(p, Features("vi", lexicon, None, True), spans) for p, spans in replaced]


def describe(
    inputs: Inputs, model: ModelSettings, labelled: Sequence[Sentence], source: Sequence[Sentence]
) -> Description:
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
    # In English a mark is a sign of a foreign name, so only Vietnamese may teach what one means.
    letters.update(c for c in "".join(map(spelling, words)) if not combining(c))
    lexicon, encoded = inputs.lexicons.get("vi"), [*labelled, *source][0].features.encoded
    return Description(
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
    spans = longest_first(document.spans("entities"))
    return [(passage, without_overlaps(passage.to_units(spans))) for passage in passages(document)]


def _sentences(
    inputs: Inputs, name: str, language: str, tagged: Sequence[tuple[Passage, list[Span] | None]]
) -> list[Sentence]:
    encoded = inputs.encoded(name) or repeat(None, len(tagged))
    return [
        Sentence(
            passage,
            Features(language, inputs.lexicons.get(language), states, language != "vi"),
            spans,
        )
        for (passage, spans), states in zip(tagged, encoded, strict=True)
    ]
