"""Training the linker, once the tagger is trained."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

from crossevent.arguments.linker import Description, Example, Linker, LinkSettings
from crossevent.arguments.tagger import ArgumentTagger
from crossevent.document import Document
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.links import score_links
from crossevent.settings import Settings
from crossevent.tagging.batches import shuffled_batches
from crossevent.tagging.features import read_features
from crossevent.tagging.links import mentions_of, roles_vary
from crossevent.training.loop import Task, TrainingSettings, train

logger = logging.getLogger(__name__)


class LinkingSettings(Settings):
    learn: bool
    model: LinkSettings
    training: TrainingSettings


def train_linker(
    settings: LinkingSettings,
    tagger: ArgumentTagger,
    documents: Sequence[Document],
    dev: Sequence[Document],
    features: Path,
    checkpoint: Path | None = None,
) -> Linker | None:
    """It learns on gold spans, and stops on its links between the tagger's own dev spans."""
    if not settings.learn:
        return None
    by_link = roles_vary(documents)
    read = tagger.vectors(documents, read_features(features, "train"))
    examples: list[Example] = [
        (vectors, mentions)
        for document, (passages, own) in zip(documents, read, strict=True)
        for passage, vectors in zip(passages, own, strict=True)
        if (mentions := mentions_of(document, passage, by_link)).triggers and mentions.arguments
    ]
    if not any(mentions.links for _, mentions in examples):
        logger.info("the corpus links no argument to a trigger, so each goes to the nearest")
        return None
    dev_states = read_features(features, "dev")
    found, dev_read = tagger.predict(dev, dev_states), list(tagger.vectors(dev, dev_states))
    description = Description(
        model=settings.model,
        width=examples[0][0].size(1),
        roles=sorted({span.label for each in documents for span in each.spans("arguments")}),
        roles_by_link=by_link,
    )

    def batches(generator: random.Random) -> list[list[Example]]:
        lengths = [len(vectors) for vectors, _ in examples]
        chosen = shuffled_batches(lengths, settings.training.batch_size, generator)
        return [[examples[number] for number in batch] for batch in chosen]

    def evaluate(linker: Linker) -> dict[str, float]:
        linked = [linker.link(each, *own) for each, own in zip(found, dev_read, strict=True)]
        return flat_scores({"linked_arguments": score_links(dev, linked).documents})

    task = Task(lambda: Linker(description), batches, evaluate, monitor="linked_arguments_f1")
    return train(task, settings.training, tagger.device, checkpoint)[0]
