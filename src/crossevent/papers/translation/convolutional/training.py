"""Training the convolutional translator, for one direction."""

import heapq
import logging
import math
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import regex
import torch
from pydantic import Field, NonNegativeFloat

from crossevent.core.errors import CrosseventError
from crossevent.core.pairs import Pair
from crossevent.core.settings import Settings
from crossevent.layers.padding import similar_lengths
from crossevent.papers.translation.convolutional.guide import Example, Guide
from crossevent.papers.translation.convolutional.network import (
    POSITIONS,
    ConvolutionalNetwork,
    ModelSettings,
)
from crossevent.papers.translation.convolutional.subwords import Subwords
from crossevent.papers.translation.convolutional.translator import (
    BATCH_SUBWORDS,
    KIND,
    TranslatorConfig,
    beam_search,
)
from crossevent.papers.translation.dictionary import cedict, lemma
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.projection import mark
from crossevent.text.normalise import normalise
from crossevent.text.words import frequency, segment
from crossevent.training import folders
from crossevent.training.loop import Task, TrainingSettings, train

logger = logging.getLogger(__name__)

FEWEST_BATCHES = 10  # in an epoch, however small the corpus
EXPONENTS = (1.0, 1.1, 1.2, 1.3, 1.4, 1.5)
SEARCHED_PAIRS, SEARCHED_BEAM = 500, 4  # of dev, to choose among those


def dictionary_pairs(count: int) -> list[Pair]:
    """The commonest dictionary words, as pairs. Names, rare in parallel text, count tenfold."""
    if not count:
        return []
    pairs = (Pair(word, senses[0]) for word, senses in cedict().glosses.items() if len(word) > 1)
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


def joined(examples: Sequence[Example], share: float) -> list[Example]:
    """Join the first `share` of the examples in twos, since news is longer than most pairs are."""
    end = int(share * len(examples) / 2) * 2
    found = list(examples[end:])
    for first, second in zip(examples[:end:2], examples[1:end:2], strict=True):
        both = first[0][:-1] + second[0], first[1][:-1] + second[1]
        found += [both] if _length(both) <= POSITIONS else [first, second]
    return found


class ConvolutionalSettings(Settings):
    subwords: int = Field(ge=10)
    dictionary_share: NonNegativeFloat
    bracketed_share: float = Field(ge=0, le=1)
    joined_share: float = Field(ge=0, le=1)
    guidance: NonNegativeFloat
    bfloat16: bool
    model: ModelSettings
    training: TrainingSettings


def train_translator(
    settings: ConvolutionalSettings,
    direction: Direction,
    pairs: Sequence[Pair],
    dev: Sequence[Pair],
    device: torch.device,
    output: Path,
    checkpoint: Path | None = None,
) -> list[dict[str, float]]:
    """Write the model to `output`, and return its curves. It stops on the likelihood of dev."""
    entries = dictionary_pairs(round(settings.dictionary_share * len(pairs)))
    pairs = with_brackets(_normalised(pairs), settings.bracketed_share) + _normalised(entries)
    subwords = {
        language: Subwords.learn((getattr(p, language) for p in pairs), settings.subwords, language)
        for language in Pair._fields
    }

    def examples_of(part: Sequence[Pair], split: str) -> list[Example]:
        sources, targets = (
            subwords[language].numbers([getattr(pair, language) for pair in part])
            for language in (direction.source, direction.target)
        )
        kept = [pair for pair in zip(sources, targets, strict=True) if _length(pair) <= POSITIONS]
        if not kept:
            raise CrosseventError(f"every {split} pair exceeds {POSITIONS} subwords; use sentences")
        if left := len(part) - len(kept):
            logger.warning("%d %s pairs exceed %d subwords: left out", left, split, POSITIONS)
        return kept

    examples, dev_examples = examples_of(pairs, "train"), examples_of(_normalised(dev), "dev")
    budget = min(settings.training.batch_size, sum(map(_length, examples)) // FEWEST_BATCHES)

    def build() -> ConvolutionalNetwork:
        sources, targets = (len(subwords[s].entries) for s in (direction.source, direction.target))
        weight = settings.guidance
        guide = Guide(examples, sources, targets, weight, device) if weight else None
        return ConvolutionalNetwork(
            settings.model, sources, targets, bool(guide), settings.bfloat16, guide
        )

    def batches(generator: random.Random) -> list[list[Example]]:
        shuffled = generator.sample(examples, len(examples))
        chosen = _batches(joined(shuffled, settings.joined_share), budget)
        return generator.sample(chosen, len(chosen))

    def evaluate(network: ConvolutionalNetwork) -> dict[str, float]:
        total = sum(
            network.loss(batch).item() * sum(len(target) for _, target in batch)
            for batch in _batches(dev_examples, BATCH_SUBWORDS)
        )
        mean = total / sum(len(target) for _, target in dev_examples)
        return {"log_likelihood": round(-mean, 4), "perplexity": round(math.exp(mean), 2)}

    task = Task(build, batches, evaluate, monitor="log_likelihood")
    network, curves = train(task, settings.training, device, checkpoint)
    description = TranslatorConfig(
        direction=direction,
        model=settings.model,
        subwords={language: side.entries for language, side in subwords.items()},
        merges={language: side.merges for language, side in subwords.items()},
        aligns=bool(settings.guidance),
        length_exponent=choose_exponent(network, dev_examples, subwords[direction.target].digits),
    )
    folders.write_model(output, KIND, description, network)
    return curves


def choose_exponent(
    network: ConvolutionalNetwork, dev: Sequence[Example], repeatable: Sequence[int]
) -> float:
    """A weak model stops early. This is the least exponent that makes it write as much as dev."""
    examples = dev[:: math.ceil(len(dev) / SEARCHED_PAIRS)]
    batches = [[s for s, _ in batch] for batch in _batches(examples, BATCH_SUBWORDS)]
    wanted = sum(len(target) - 1 for _, target in examples)
    for exponent in EXPONENTS[:-1]:
        found = (beam_search(network, b, SEARCHED_BEAM, repeatable, exponent) for b in batches)
        if sum(len(numbers) for batch in found for numbers in batch) >= wanted:
            return exponent
    return EXPONENTS[-1]


def _normalised(pairs: Sequence[Pair]) -> list[Pair]:
    return [Pair(normalise(pair.zh).text, normalise(pair.en).text) for pair in pairs]


def _length(example: Example) -> int:
    return max(map(len, example))


def _batches(examples: Sequence[Example], budget: int) -> list[list[Example]]:
    return list(similar_lengths(examples, list(map(_length, examples)), budget))
