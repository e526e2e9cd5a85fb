"""A document as tensors."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from crossevent.coreference.clauses import Reading, Readings
from crossevent.coreference.description import Shape
from crossevent.coreference.features import rich_features, traits
from crossevent.coreference.lexicon import Lexicon
from crossevent.coreference.matches import match_features
from crossevent.document import Document

TAGS = "X ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB".split()  # noqa: SIM905
_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


@dataclass(frozen=True)
class Source:
    """What the stages before training make of one document."""

    document: Document
    readings: Readings
    encoded: Tensor | None = None


@dataclass(frozen=True)
class Sentence:
    words: Tensor  # (length, word size)
    tags: Tensor  # (length,)
    distances: Tensor  # (length,): from the trigger, negative before it


@dataclass(frozen=True)
class Article:
    """Its pairs stand in the order of `torch.triu_indices`."""

    size: int  # mentions
    sentences: dict[str, list[Sentence | None]]  # by language
    clauses: dict[str, Tensor]  # by language: (mentions, word size), the mean of each clause's
    features: Tensor  # (pairs, features)
    traits: Tensor  # (mentions, traits)
    encoded: Tensor | None  # (mentions, pools, width)


def article_of(source: Source, shape: Shape, lexicons: Mapping[str, Lexicon]) -> Article:
    document, model = source.document, shape.model
    first, second = np.triu_indices(len(document.events), 1)

    def mean(language: str, part: str) -> Tensor:
        rows = [
            lexicons[language](r.words[slice(*getattr(r, part))]).float().mean(0)
            if r
            else torch.zeros(shape.word_size)
            for r in source.readings[language]
        ]
        return torch.stack(rows)

    features = match_features(document)
    marks = torch.zeros(len(document.events), len(shape.traits), dtype=torch.bool)
    if model.features == "rich":
        own = source.readings[str(document.language)]
        triggers = mean(shape.language, "trigger").numpy()
        features += rich_features(document, own, shape.roles, triggers)
        columns = {trait: column for column, trait in enumerate(shape.traits)}
        for row, found in enumerate(traits(document, own)):
            marks[row, [columns[trait] for trait in found if trait in columns]] = True
    return Article(
        len(document.events),
        {
            language: [
                _sentence(r, lexicons[language], model.window) if r else None
                for r in source.readings[language]
            ]
            for language in model.sentence_languages(shape.language)
        },
        {language: mean(language, "clause") for language in model.clause_languages()},
        torch.from_numpy(np.stack([feature[first, second] for feature in features], axis=1)).half(),
        marks,
        source.encoded,
    )


def _sentence(reading: Reading, lexicon: Lexicon, window: int) -> Sentence:
    first, last = reading.trigger
    places = range(len(reading.words))[max(0, first - window) : last + window]
    return Sentence(
        lexicon([reading.words[place] for place in places]),
        torch.tensor([_TAG_NUMBERS.get(reading.tags[place], 0) for place in places]),
        torch.tensor([min(place - first, 0) + max(place - last + 1, 0) for place in places]),
    )
