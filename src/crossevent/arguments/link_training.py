"""Training the linker, once the tagger is trained."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from torch import Tensor

from crossevent.arguments.linker import Description, Example, Linker, LinkSettings
from crossevent.arguments.tagger import ArgumentTagger
from crossevent.document import Document
from crossevent.layers.encoder import Encoded
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.links import has_links, score_links
from crossevent.settings import Settings
from crossevent.tagging.batches import shuffled_batches
from crossevent.tagging.features import read_features
from crossevent.tagging.links import mentions_of, roles_vary
from crossevent.tagging.passages import Passage, passages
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
    read = _read(tagger, documents, read_features(features, "train"))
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
    found, dev_read = tagger.predict(dev, dev_states), list(_read(tagger, dev, dev_states))
    description = Description(
        model=settings.model,
        width=examples[0][0].size(1),
        roles=sorted({span.label for each in documents for span in each.spans("arguments")}),
        roles_by_link=by_link,
    )

    def evaluate(linker: Linker) -> dict[str, float]:
        linked = [linker.link(each, *own) for each, own in zip(found, dev_read, strict=True)]
        return flat_scores({"linked_arguments": score_links(dev, linked).documents})

    lengths = [len(vectors) for vectors, _ in examples]
    batches = partial(shuffled_batches, examples, lengths, settings.training.batch_size)
    task = Task(
        lambda: Linker(description),
        batches,
        evaluate,
        "linked_arguments_f1",
        must_find=has_links(dev),
    )
    return train(task, settings.training, tagger.device, checkpoint)[0]


def _read(
    tagger: ArgumentTagger, documents: Sequence[Document], states: Sequence[Encoded] | None
) -> Iterator[tuple[list[Passage], list[Tensor]]]:
    """Each document's passages, and the tagger's vectors for each."""
    network, waiting = tagger.network, iter(states or ())
    for document in documents:
        own = passages(document, tagger.description.passage_length)
        yield own, [network.vectors(network.example(each, next(waiting, None))) for each in own]
