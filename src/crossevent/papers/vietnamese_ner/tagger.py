"""The Vietnamese tagger, trained on both languages: jointly or in turn, then by self-training."""

import copy
import logging
import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from crossevent.components.tagger import Tagger
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.layers.padding import similar_lengths
from crossevent.papers.vietnamese_ner.examples import (
    Inputs,
    Sentence,
    config_for,
    source_sentences,
    vietnamese_sentences,
    with_lead_ins,
)
from crossevent.papers.vietnamese_ner.lexicon import Lexicon, read_lexicon, write_lexicon
from crossevent.papers.vietnamese_ner.network import (
    NO_ADVERSARY,
    Example,
    Features,
    TransferNetwork,
)
from crossevent.papers.vietnamese_ner.settings import (
    ModelSettings,
    ScheduleSettings,
    SentenceAdversarySettings,
)
from crossevent.scoring.counts import Counts, flat_scores
from crossevent.text.passages import Passage, respelled
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, require_findings, train

logger = logging.getLogger(__name__)

LEAST_BATCHES = 30  # in an epoch: fewer would use up the patience before anything is learnt
UNITS_PER_SENTENCE = 40  # a batch of longer sentences is split
TEXT_RATIO = 0.25  # the fewest Vietnamese sentences that the discriminator sees for each source one


class VietnameseTagger(Tagger[TransferNetwork, Features]):
    def __init__(self, network: TransferNetwork, lexicon: Lexicon | None) -> None:
        super().__init__(network)
        self.lexicon = lexicon

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        network = TransferNetwork.load(path, device)
        lexicon = read_lexicon(path) if network.config.model.reads_vectors else None
        return cls(network, lexicon)

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            self.network.save(draft)
            if self.lexicon:
                write_lexicon(draft, self.lexicon)

    def features(self, flat: Sequence[Passage]) -> Iterable[Features]:
        return (Features("vi", self.lexicon, encoded) for encoded in super().features(flat))

    def predict(
        self, documents: Sequence[Document], features: Iterable[Features] | None = None
    ) -> list[Document]:
        found = super().predict([respelled(replace(d, language="vi")) for d in documents], features)
        return [replace(d, entities=f.entities) for d, f in zip(documents, found, strict=True)]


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
    config = config_for(inputs, model, known, foreign)
    adversary = settings.sentence_adversary if foreign else NO_ADVERSARY
    vocabularies = TransferNetwork(config)  # only to number the examples

    def examples(chosen: Sequence[Sentence]) -> list[Example]:
        return [vocabularies.example(*sentence) for sentence in chosen]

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
            network.adversary = adversary if source else NO_ADVERSARY  # it needs both languages
            return network

        def batches(generator: random.Random) -> list[list[Example]]:
            share = settings.schedule.lead_in_share
            prefixed = source if known else with_lead_ins(source, share, generator)
            return epoch_batches(settings, prefixed, vietnamese, text, generator)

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
        predicted = zip(unlabelled, network.predict_all(unlabelled), strict=True)
        pseudo_labelled = [replace(example, spans=spans) for example, spans in predicted]
        retrained = phase(network, source + pseudo_labelled, labelled)
        # Without Vietnamese labels, dev is the source's and cannot measure the gain.
        if not known or _scores(retrained, dev)["f1"] > _scores(network, dev)["f1"]:
            network = retrained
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
        part
        for batch in shuffled_batches(chosen, list(map(len, chosen)), size, generator)
        # Attention's cost grows with the square of a batch's longest sentence.
        for part in similar_lengths(batch, list(map(len, batch)), size * UNITS_PER_SENTENCE)
    ]


def _scores(network: TransferNetwork, dev: Sequence[Example]) -> dict[str, float]:
    pairs = zip(dev, network.predict_all(dev), strict=True)
    return flat_scores({"overall": [Counts.of(set(e.spans or ()), set(s)) for e, s in pairs]})
