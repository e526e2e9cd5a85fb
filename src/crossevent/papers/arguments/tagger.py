"""The argument tagger and its linker: training them, storing them and annotating with them."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from torch import Tensor

from crossevent.components.links import labelled_spans, mentions_of, roles_vary, with_events
from crossevent.components.tagger import Prediction, Tagger, TaggerSettings, train_on_passages
from crossevent.core.document import Document
from crossevent.core.files import replacing
from crossevent.core.settings import Settings
from crossevent.layers.cache import read_encoder, read_features
from crossevent.layers.embeddings import Vocabulary
from crossevent.layers.encoder import Encoded
from crossevent.papers.arguments.linker import (
    FOLDER,
    Linker,
    LinkerConfig,
    LinkExample,
    LinkSettings,
)
from crossevent.papers.arguments.network import ArgumentConfig, ArgumentNetwork, ModelSettings
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.tasks import score_arguments
from crossevent.text.passages import Passage, passages
from crossevent.text.words import words_of_units
from crossevent.training import folders
from crossevent.training.batches import shuffled_batches
from crossevent.training.folders import load_network, required_part
from crossevent.training.gold import tagged_passages
from crossevent.training.loop import Task, TrainingSettings, train

KIND = "arguments"


class ArgumentTagger(Tagger[ArgumentNetwork, Encoded | None]):
    finds_names = False
    linker: Linker | None = None  # without one, an argument goes to the nearest trigger

    @classmethod
    def load(cls, path: Path, device: str = "auto") -> "ArgumentTagger":
        tagger = cls(load_network(path, KIND, ArgumentConfig, ArgumentNetwork, device))
        if tagger.description.has_linker:
            tagger.linker = Linker.load(required_part(path, FOLDER), device)
        return tagger

    def save(self, path: Path) -> None:
        description = self.description.model_copy(update={"has_linker": bool(self.linker)})
        with replacing(path) as draft:
            folders.write_model(draft, KIND, description, self.network)
            if self.linker:
                self.linker.save(draft / FOLDER)

    def features(self, flat: Sequence[Passage]) -> Iterable[Encoded | None]:
        return self.encoded(flat)

    def with_predictions(self, document: Document, found: Sequence[Prediction]) -> Document:
        document = with_events(document, (span for each in found for span in each.spans))
        if self.linker is None:
            return document
        vectors = [self.network.vectors(each.example) for each in found]
        return self.linker.link(document, [each.passage for each in found], vectors)


class ArgumentSettings(TaggerSettings):
    model: ModelSettings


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
    description = ArgumentConfig(
        model=settings.model,
        encoder=read_encoder(features),
        encoder_width=states[0].width if states else 0,
        passage_length=settings.passage_length,
        languages=sorted({document.language for document in documents if document.language}),
        labels=sorted({span.label for _, spans in tagged for span in spans}),
        characters=[] if states else Vocabulary.of(units).entries,
        words=Vocabulary.of(words).entries if settings.model.words else [],
    )

    def evaluate(network: ArgumentNetwork) -> dict[str, float]:
        scores = score_arguments(dev, ArgumentTagger(network).predict(dev, dev_states))
        counts = {name: each.documents for name, each in scores.items()}
        return flat_scores(counts | {"joint": counts["arguments"] + counts["triggers"]})

    build = partial(ArgumentNetwork, description, settings.adversary.epsilon)
    network, curves = train_on_passages(
        settings, tagged, states or [None] * len(tagged), build, evaluate, "joint_f1", checkpoint
    )
    return ArgumentTagger(network), curves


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
    examples: list[LinkExample] = [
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
    description = LinkerConfig(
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
