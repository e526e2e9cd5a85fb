"""Training the pair scorer on a corpus, and on its partner's translations."""

import logging
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import FrozenSettings
from crossevent.papers.coreference.clustering import cluster
from crossevent.papers.coreference.features import (
    agreement,
    arguments_of,
    known_attributes,
    mixed_pairs,
    traits,
)
from crossevent.papers.coreference.network import PairExample, PairNetwork, pair_loss
from crossevent.papers.coreference.settings import ExampleSettings, ModelSettings, ScorerConfig
from crossevent.papers.coreference.tensors import Lexicon, ParsedDocument, tensors_of
from crossevent.papers.vectors.table import Vectors
from crossevent.scoring.chains import ChainScores
from crossevent.scoring.coreference import tally
from crossevent.training.loop import Task, TrainingSettings, train

logger = logging.getLogger(__name__)

LEAST_COUNT = 20  # of a role or a trait, for it to be a feature
MOST_ROLES = 30


class CoreferenceSettings(Settings):
    device: str
    examples: ExampleSettings
    model: ModelSettings
    training: TrainingSettings


def config_for(
    settings: CoreferenceSettings,
    sources: Sequence[ParsedDocument],
    vectors: Mapping[str, Vectors],
    encoder: FrozenSettings,
) -> ScorerConfig:
    """`feature_count` is 0 here; `train_network` sets it."""
    roles, marks = Counter[str](), Counter[str]()
    for source in sources if settings.model.features == "rich" else ():
        document = source.document
        roles.update(a.label for own in arguments_of(document) for a in own)
        parsed_mentions = source.parsed_mentions[str(document.language)]
        marks.update(trait for own in traits(document, parsed_mentions) for trait in own)
    encoded, language = sources[0].encoded, sources[0].document.language
    return ScorerConfig(
        model=settings.model,
        language="zh" if language == "zh" else "en",
        encoder=encoder,
        encoder_size=0 if encoded is None else encoded.size(2),
        word_size=max((each.matrix.shape[1] for each in vectors.values()), default=0),
        feature_count=0,
        roles=_commonest(roles, MOST_ROLES),
        traits=_commonest(marks, settings.model.most_traits),
        attributes=known_attributes(e for source in sources for e in source.document.events),
    )


def train_network(
    settings: CoreferenceSettings,
    config: ScorerConfig,
    vectors: Mapping[str, Vectors],
    training: Sequence[ParsedDocument],
    dev: Sequence[ParsedDocument],
    checkpoint: Path | None = None,
) -> tuple[PairNetwork, list[dict[str, float]]]:
    lexicons = {language: Lexicon(own, config.word_size) for language, own in vectors.items()}
    examples = training_examples(training, settings.examples, config, lexicons)
    held_out = [_example(s, config, lexicons) for s in dev if len(s.document.events) > 1]
    if not examples or not held_out:
        raise CrosseventError("the train or the dev documents have no pair of events")
    config = config.model_copy(update={"feature_count": examples[0].tensors.features.size(1)})
    pairs = sum(int(example.weights.count_nonzero()) for example in examples)
    logger.info("training on %d pairs from %d documents", pairs, len(examples))

    def build() -> PairNetwork:
        network = PairNetwork(config)
        if network.encoder:
            states = [e.tensors.encoded for e in examples if e.tensors.encoded is not None]
            network.encoder.centre.copy_(torch.cat(states).float().mean(0))
        return network

    def batches(generator: random.Random) -> list[list[PairExample]]:
        order, size = generator.sample(examples, len(examples)), settings.training.batch_size
        return [order[first : first + size] for first in range(0, len(order), size)]

    # The likelihood moves before any pair passes a threshold, and depends on no clustering.
    task = Task(build, batches, lambda network: _evaluate(network, held_out), "log_likelihood")
    return train(task, settings.training, choose_device(settings.device), checkpoint)


def training_examples(
    sources: Sequence[ParsedDocument],
    settings: ExampleSettings,
    config: ScorerConfig,
    lexicons: Mapping[str, Lexicon],
) -> list[PairExample]:
    """The paper's two filters apply to documents that were written in Chinese."""
    examples = []
    for source in sources:
        document = source.document
        is_chinese, size = document.language == "zh", len(document.events)
        is_unpaired = len(document.chains()) == size
        if size < 2 or (is_chinese and is_unpaired and settings.drop_unpaired_documents):
            continue
        example = _example(source, config, lexicons)
        survived = torch.tensor(
            [each is not None for each in source.parsed_mentions[config.language]]
        )
        example.weights.mul_(survived[torch.triu_indices(size, size, 1)].all(0))
        if is_chinese and settings.drop_mixed_pairs:
            example.weights.masked_fill_(torch.from_numpy(mixed_pairs(document)), 0)
        if document.language != config.language:
            example.weights.mul_(settings.partner_weight)
        if example.weights.any():
            examples.append(example)
    return examples


def _example(
    source: ParsedDocument, config: ScorerConfig, lexicons: Mapping[str, Lexicon]
) -> PairExample:
    """A document's weight grows with its number of mentions, not with its number of pairs."""
    size = len(source.document.events)
    same = agreement([event.chain for event in source.document.events]) > 0
    corefer = torch.from_numpy(same[np.triu_indices(size, 1)])
    return PairExample(
        tensors_of(source, config, lexicons), corefer, torch.full(corefer.shape, 1 / size)
    )


def _evaluate(network: PairNetwork, examples: Sequence[PairExample]) -> dict[str, float]:
    loss, tallies = 0.0, []
    for example in examples:
        probabilities = network.probabilities(example.tensors)
        loss += pair_loss(probabilities.logit(1e-6), [example]).item()
        both = example.corefer, probabilities
        sides = (cluster(scores.numpy(), "average_link", 0.5, 0)[0] for scores in both)
        tallies.append(tally(*(dict(enumerate(side)) for side in sides)))
    scores = ChainScores(np.array(tallies), network.config.language).flat()
    likelihood = round(-loss / len(examples), 4)
    return {"log_likelihood": likelihood, "average": scores["average"], "conll": scores["conll"]}


def _commonest(counts: Counter[str], most: int) -> list[str]:
    ranked = sorted(counts, key=lambda name: (-counts[name], name))
    return [name for name in ranked[:most] if counts[name] >= LEAST_COUNT]
