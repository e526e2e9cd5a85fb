"""Training the argument tagger on a corpus and its cached features."""

import random
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.arguments.labels import labelled_spans
from crossevent.arguments.metrics import score_arguments
from crossevent.arguments.network import ArgumentNetwork, Description, Example, ModelSettings
from crossevent.arguments.tagger import ArgumentTagger
from crossevent.document import Document
from crossevent.layers.adversary import AdversarySettings
from crossevent.scoring.counts import flat_scores
from crossevent.settings import Settings
from crossevent.tagging.batches import shuffled_batches
from crossevent.tagging.features import read_encoder, read_features
from crossevent.tagging.gold import tagged_passages
from crossevent.tagging.vocabulary import Vocabulary
from crossevent.text.words import words_of_units
from crossevent.training.device import choose_device
from crossevent.training.loop import Task, TrainingSettings, train


class ArgumentSettings(Settings):
    device: str
    passage_length: NonNegativeInt
    model: ModelSettings
    adversary: AdversarySettings
    training: TrainingSettings


def train_tagger(
    settings: ArgumentSettings,
    documents: Sequence[Document],
    dev: Sequence[Document],
    features: Path,
    checkpoint: Path | None = None,
) -> tuple[ArgumentTagger, list[dict[str, float]]]:
    """Return the tagger and its learning curves. It stops on triggers' and arguments' joint F1."""
    tagged = tagged_passages(
        documents, settings.passage_length, labelled_spans, "trigger or argument"
    )
    texts = [passage for passage, _ in tagged]
    states, dev_states = read_features(features, "train"), read_features(features, "dev")
    units = (passage.text[start:end] for passage in texts for start, end in passage.units)
    words = (
        word for p in texts for (word, _) in groupby(w for w, _ in words_of_units(p.text, p.units))
    )
    description = Description(
        model=settings.model,
        encoder=read_encoder(features),
        encoder_width=states[0].windows[0].size(1) if states else 0,
        passage_length=settings.passage_length,
        languages=sorted({document.language for document in documents if document.language}),
        labels=sorted({span.label for _, spans in tagged for span in spans}),
        characters=[] if states else Vocabulary.of(units).entries,
        words=Vocabulary.of(words).entries if settings.model.words else [],
    )
    examples: list[Example] = []

    def build() -> ArgumentNetwork:
        network = ArgumentNetwork(description, settings.adversary.epsilon)
        for number, (passage, spans) in enumerate(tagged):
            examples.append(network.example(passage, states[number] if states else None, spans))
        return network

    def batches(generator: random.Random) -> list[list[Example]]:
        lengths = [len(passage.units) for passage in texts]
        chosen = shuffled_batches(lengths, settings.training.batch_size, generator)
        return [[examples[number] for number in batch] for batch in chosen]

    def evaluate(network: ArgumentNetwork) -> dict[str, float]:
        scores = score_arguments(dev, ArgumentTagger(network).predict(dev, dev_states))
        counts = {name: each.documents for name, each in scores.items()}
        return flat_scores(counts | {"joint": counts["arguments"] + counts["triggers"]})

    task = Task(build, batches, evaluate, monitor="joint_f1")
    network, curves = train(task, settings.training, choose_device(settings.device), checkpoint)
    return ArgumentTagger(network), curves
