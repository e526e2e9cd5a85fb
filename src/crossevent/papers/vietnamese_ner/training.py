"""Training on both languages: together or in turn, and then on the model's own labels."""

import copy
import logging
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.layers.padding import similar_lengths
from crossevent.papers.vietnamese_ner.examples import (
    Inputs,
    Sentence,
    describe,
    source_sentences,
    vietnamese_sentences,
    with_lead_ins,
)
from crossevent.papers.vietnamese_ner.network import NO_ADVERSARY, Example, TransferNetwork
from crossevent.papers.vietnamese_ner.settings import (
    ModelSettings,
    ScheduleSettings,
    SentenceAdversarySettings,
)
from crossevent.papers.vietnamese_ner.tagger import VietnameseTagger
from crossevent.scoring.counts import Counts, flat_scores
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, require_findings, train

logger = logging.getLogger(__name__)

LEAST_BATCHES = 30  # in an epoch: fewer would use up the patience before anything is learnt
UNITS_A_SENTENCE = 40  # a batch of longer ones is cut up
TEXT_RATIO = 0.25  # the fewest Vietnamese sentences that the discriminator sees for each source one


class TransferTraining(Settings):
    device: str
    model: ModelSettings
    sentence_adversary: SentenceAdversarySettings
    schedule: ScheduleSettings
    training: TrainingSettings


def train_tagger(
    settings: TransferTraining, inputs: Inputs, checkpoints: Path | None = None
) -> tuple[VietnameseTagger, list[dict[str, float]]]:
    """It stops on Vietnamese dev F1 or, with no Vietnamese label, on the source's."""
    model, order = settings.model, settings.schedule.order
    sentences = vietnamese_sentences(inputs, "train")
    known = [each for each in sentences if each.spans is not None]
    foreign = source_sentences(inputs, "train", model) if order != "vietnamese" else []
    config = describe(inputs, model, known, foreign)
    adversary = settings.sentence_adversary if foreign else NO_ADVERSARY
    reader = TransferNetwork(config)

    def examples(chosen: Sequence[Sentence]) -> list[Example]:
        return [reader.example(*sentence) for sentence in chosen]

    labelled, source = examples(known), examples(foreign)
    needs_text = adversary.weight or settings.schedule.self_training_rounds
    unlabelled = examples([each for each in sentences if each.spans is None] if needs_text else [])
    text = [replace(each, spans=None) for each in labelled] + unlabelled if adversary.weight else []
    dev = examples(
        vietnamese_sentences(inputs, "dev") if known else source_sentences(inputs, "dev", model)
    )
    if not any(example.spans for example in dev):
        raise CrosseventError("the dev documents have no entity to stop on; set labelled to 0")
    if settings.schedule.self_training_rounds and not unlabelled:
        logger.warning("every sentence is labelled, so self-training has nothing to label")
    curves: list[dict[str, float]] = []

    def phase(
        start: TransferNetwork | None, source: list[Example], vietnamese: list[Example]
    ) -> TransferNetwork:
        logger.info(
            "training on %d source and %d Vietnamese sentences", len(source), len(vietnamese)
        )

        def build() -> TransferNetwork:
            network = copy.deepcopy(start) if start else TransferNetwork(config, adversary)
            network.adversary = adversary if source else NO_ADVERSARY  # a game needs two sides
            return network

        def batches(generator: random.Random) -> list[list[Example]]:
            share = settings.schedule.lead_in_share
            led = source if known else with_lead_ins(source, share, generator)
            return epoch_batches(settings, led, vietnamese, text, generator)

        task = Task(build, batches, lambda network: _scores(network, dev), monitor="f1")
        done = len(curves)
        checkpoint = checkpoints and checkpoints / f"{done}.pt"
        network, rows = train(task, settings.training, choose_device(settings.device), checkpoint)
        curves.extend(row | {"epoch": done + row["epoch"]} for row in rows)
        return network

    if order == "sequential":
        network = phase(phase(None, [], labelled), source, [])
    else:
        network = phase(None, source, labelled)
    for _ in range(settings.schedule.self_training_rounds if unlabelled else 0):
        guesses = zip(unlabelled, network.predict_all(unlabelled), strict=True)
        guessed = [replace(example, spans=spans) for example, spans in guesses]
        taught = phase(network, source + guessed, labelled)
        # The source's dev cannot see what Vietnamese gained, so it has no say.
        if not known or _scores(taught, dev)["f1"] > _scores(network, dev)["f1"]:
            network = taught
    require_findings(_scores(network, dev)["f1"] > 0, "f1 is 0")
    return VietnameseTagger(network, inputs.lexicons.get("vi")), curves


def epoch_batches(
    settings: TransferTraining,
    source: list[Example],
    vietnamese: list[Example],
    text: list[Example],
    generator: random.Random,
) -> list[list[Example]]:
    """The labelled Vietnamese, repeated up to its share; and for the discriminator, enough
    Vietnamese `text` to make up `TEXT_RATIO`."""
    share, size = settings.schedule.vietnamese_share, settings.training.batch_size
    repeats = round(share / (1 - share) * len(source) / len(vietnamese)) if vietnamese else 0
    chosen = source + vietnamese * max(1, repeats)
    chosen *= max(1, LEAST_BATCHES * size // len(chosen))
    if text:
        lacking = sum(TEXT_RATIO if each.features.is_source else -1 for each in chosen)
        chosen += generator.choices(text, k=max(0, round(lacking)))
    return [
        [batch[number] for number in part]
        for batch in shuffled_batches(chosen, list(map(len, chosen)), size, generator)
        # Attention's cost grows with the square of a batch's longest sentence.
        for part in similar_lengths(list(map(len, batch)), size * UNITS_A_SENTENCE)
    ]


def _scores(network: TransferNetwork, dev: Sequence[Example]) -> dict[str, float]:
    pairs = zip(dev, network.predict_all(dev), strict=True)
    return flat_scores({"overall": [Counts.of(set(e.spans or ()), set(s)) for e, s in pairs]})
