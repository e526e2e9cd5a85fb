"""A parsed document, as the stages leave it, and as the tensors that the pair network reads."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from crossevent.core.document import Document
from crossevent.core.splits import read_splits
from crossevent.layers.cache import read_features
from crossevent.papers.coreference.features import match_features, rich_features, traits
from crossevent.papers.coreference.mentions import ParsedMention, ParsedMentions, read_mentions
from crossevent.papers.coreference.settings import LANGUAGES, ScorerConfig
from crossevent.papers.vectors.table import ENTRIES, Vectors, read_vectors
from crossevent.text.normalise import UNIT, key
from crossevent.text.parses import TAGS

LENGTH = 4.0  # the norm of every word vector, about that of the learnt ones beside it


class Lexicon:
    def __init__(self, vectors: Vectors, size: int) -> None:
        """Vectors shorter than `size` are padded, so two languages' files need not agree."""
        matrix = vectors.matrix.astype(np.float32)
        self.matrix = np.pad(matrix - matrix.mean(0), ((0, 0), (0, size - matrix.shape[1])))
        self.rows = {entry: row for row, entry in enumerate(vectors.entries)}
        self._made: dict[str, NDArray[np.float32]] = {}

    def __call__(self, words: Sequence[str]) -> Tensor:
        """(words, size), in half precision."""
        return torch.from_numpy(np.stack([self._vector(word.lower()) for word in words])).half()

    def _vector(self, word: str) -> NDArray[np.float32]:
        if word not in self._made:
            pieces = [word] if key(word) in self.rows else UNIT.findall(word)
            parts = [self.matrix[self.rows[key(p)]] for p in pieces if key(p) in self.rows]
            # A rare name or a number is the best sign of coreference, so each gets a random vector.
            if word not in self.rows or not parts:
                generator = np.random.default_rng(zlib.crc32(word.encode(errors="replace")))
                noise = generator.standard_normal((self.matrix.shape[1],), np.float32)
                known = np.zeros_like(noise)
                for part in parts:
                    known += _unit(part)
                parts = [np.add(_unit(known), _unit(noise))]
            self._made[word] = LENGTH * _unit(parts[0])
        return self._made[word]


def _unit(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    return vector / np.float32(np.linalg.norm(vector) + 1e-9)


_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


@dataclass(frozen=True)
class ParsedDocument:
    """A document with its mentions parsed and, if the model has an encoder, encoded."""

    document: Document
    parsed_mentions: ParsedMentions
    encoded: Tensor | None = None


@dataclass(frozen=True)
class Sentence:
    words: Tensor  # (length, word size)
    tags: Tensor  # (length,)
    distances: Tensor  # (length,): from the trigger, negative before it


@dataclass(frozen=True)
class DocumentTensors:
    """Its pairs are in the order of `torch.triu_indices`."""

    size: int  # mentions
    sentences: dict[str, list[Sentence | None]]  # by language
    clauses: dict[str, Tensor]  # by language: (mentions, word size), the mean of each clause's
    features: Tensor  # (pairs, features)
    traits: Tensor  # (mentions, traits)
    encoded: Tensor | None  # (mentions, pools, width)


def tensors_of(
    source: ParsedDocument, config: ScorerConfig, lexicons: Mapping[str, Lexicon]
) -> DocumentTensors:
    document, model = source.document, config.model
    first, second = np.triu_indices(len(document.events), 1)

    def mean(language: str, part: str) -> Tensor:
        own = (r and r.words[slice(*getattr(r, part))] for r in source.parsed_mentions[language])
        lost = torch.zeros(config.word_size)
        return torch.stack([lexicons[language](w).float().mean(0) if w else lost for w in own])

    def sentences(language: str) -> list[Sentence | None]:
        own = source.parsed_mentions[language]
        return [_sentence(r, lexicons[language], model.window) if r else None for r in own]

    features = match_features(document)
    marks = torch.zeros(len(document.events), len(config.traits), dtype=torch.bool)
    if model.features == "rich":
        own = source.parsed_mentions[str(document.language)]
        triggers = mean(config.language, "trigger").numpy()
        features += rich_features(document, own, config.roles, triggers)
        columns = {trait: column for column, trait in enumerate(config.traits)}
        for row, found in enumerate(traits(document, own)):
            marks[row, [columns[trait] for trait in found if trait in columns]] = True
    return DocumentTensors(
        len(document.events),
        {each: sentences(each) for each in model.sentence_languages(config.language)},
        {language: mean(language, "clause") for language in model.clause_languages()},
        torch.from_numpy(np.stack([feature[first, second] for feature in features], axis=1)).half(),
        marks,
        source.encoded,
    )


def _sentence(parsed: ParsedMention, lexicon: Lexicon, window: int) -> Sentence:
    first, last = parsed.trigger
    places = range(len(parsed.words))[max(0, first - window) : last + window]
    return Sentence(
        lexicon([parsed.words[place] for place in places]),
        torch.tensor([_TAG_NUMBERS.get(parsed.tags[place], 0) for place in places]),
        torch.tensor([min(place - first, 0) + max(place - last + 1, 0) for place in places]),
    )


def read_sources(data: Path, part: str, split: str) -> list[ParsedDocument]:
    documents, name = read_splits(data / part, [split])[split], f"{part}_{split}"
    cached = read_features(data / "encoded", name) if documents else None
    encoded = [each.states for each in cached] if cached else [None] * len(documents)
    rows = zip(documents, read_mentions(data / "clauses", name), encoded, strict=True)
    return [ParsedDocument(*row) for row in rows]


def read_all_vectors(folder: Path) -> dict[str, Vectors]:
    """For each language that has them."""
    present = (each for each in LANGUAGES if (folder / each / ENTRIES).exists())
    return {each: read_vectors(folder / each) for each in present}
