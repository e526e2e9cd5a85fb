"""The argument tagger and its linker: training them, storing them and annotating with them."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Self

import torch

from crossevent.components.links import link_examples, link_nearest, roles_vary
from crossevent.components.model import Article
from crossevent.components.tagger import (
    Prediction,
    Tagger,
    TaggerSettings,
    tagged_passages,
    train_on_passages,
)
from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.core.settings import Settings
from crossevent.layers.cache import read_encoder, read_features
from crossevent.layers.embeddings import Vocabulary
from crossevent.layers.encoder import Encoded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.arguments.network import (
    ArgumentConfig,
    ArgumentNetwork,
    LinkConfig,
    LinkNetwork,
    LinkSettings,
    ModelSettings,
)
from crossevent.papers.vectors.table import Vectors
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.tasks import score_arguments
from crossevent.text.languages import named
from crossevent.text.passages import passages
from crossevent.text.schemes import longest_first
from crossevent.text.words import words_of_units
from crossevent.training.batches import shuffled_batches
from crossevent.training.folders import required_part
from crossevent.training.loop import Task, TrainingSettings, train

logger = logging.getLogger(__name__)

LINKS = "links"  # the linker's folder, within the model's
TRIGGER, ARGUMENT = "trigger:", "argument:"  # label prefixes, since one row of tags holds both


def labelled_spans(document: Document) -> list[Span]:
    """In order of precedence where they overlap: triggers, then longer arguments."""
    arguments = longest_first(document.spans("arguments"))
    return [
        replace(span, label=prefix + span.label)
        for prefix, spans in ((TRIGGER, document.spans("triggers")), (ARGUMENT, arguments))
        for span in spans
    ]


class ArgumentTagger(Tagger[ArgumentNetwork, Encoded | None]):
    part = "events"
    linker: LinkNetwork | None = None  # without one, an argument goes to the nearest trigger

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        tagger = cls(ArgumentNetwork.load(path, device))
        if tagger.config.has_linker:
            tagger.linker = LinkNetwork.load(required_part(path, LINKS), device)
        return tagger

    def save(self, path: Path) -> None:
        self.network.config = self.config.model_copy(update={"has_linker": bool(self.linker)})
        with replacing(path) as draft:
            self.network.save(draft)
            if self.linker:
                self.linker.save(draft / LINKS)

    def with_predictions(self, document: Document, found: Sequence[Prediction]) -> Document:
        def spans(prefix: str) -> tuple[Span, ...]:
            own = (span for each in found for span in each.spans if span.label.startswith(prefix))
            return tuple(replace(span, label=span.label.removeprefix(prefix)) for span in own)

        events = tuple(map(Event, spans(TRIGGER)))
        document = replace(document, events=events, unlinked_arguments=spans(ARGUMENT))
        if self.linker is None:
            return link_nearest(document)
        vectors = [self.network.vectors(each.example) for each in found]
        return self.linker.link(Article(document, [each.passage for each in found], vectors))


class ArgumentSettings(TaggerSettings):
    model: ModelSettings


def train_tagger(
    settings: ArgumentSettings,
    documents: Sequence[Document],
    dev: Sequence[Document],
    features: Path,
    checkpoint: Path | None = None,
    vectors: Vectors | None = None,
) -> tuple[ArgumentTagger, list[dict[str, float]]]:
    """Return the tagger and its learning curves. It stops on triggers' and arguments' joint F1."""
    tagged = tagged_passages(
        documents, settings.passage_length, labelled_spans, "trigger or argument"
    )
    states, dev_states = read_features(features, "train"), read_features(features, "dev")
    units = (passage.text[start:end] for passage, _ in tagged for start, end in passage.units)
    words = (
        word
        for p, _ in tagged
        for word, _ in groupby(w for w, _ in words_of_units(p.text, p.units))
    )
    config = ArgumentConfig(
        model=settings.model,
        encoder=read_encoder(features, EncoderSettings),
        encoder_width=states[0].width if states else 0,
        passage_length=settings.passage_length,
        languages=sorted({document.language for document in documents if document.language}),
        labels=sorted({span.label for _, spans in tagged for span in spans}),
        characters=[] if states else Vocabulary.of(units).entries,
        words=Vocabulary.of(words).entries if settings.model.words else [],
        pretrained_words=vectors.entries if vectors else [],
        pretrained_width=vectors.matrix.shape[1] if vectors else 0,
    )
    if settings.model.parses and (others := {named(t) for t in config.languages} - {"en", "zh"}):
        raise CrosseventError(
            f"{settings.model.kind} needs a parser, and there is none for {others.pop()}; "
            "set arguments.model.kind to bigru or dmcnn"
        )

    def build() -> ArgumentNetwork:
        network = ArgumentNetwork(config, settings.adversary.epsilon)
        if vectors:
            rows = network.known_words.numbers(vectors.entries)
            network.pretrained[rows] = torch.from_numpy(vectors.standardised())
        return network

    def evaluate(network: ArgumentNetwork) -> dict[str, float]:
        scores = score_arguments(dev, ArgumentTagger(network).predict(dev, dev_states))
        counts = {name: each.documents for name, each in scores.items()}
        return flat_scores(counts | {"joint": counts["arguments"] + counts["triggers"]})

    network, curves = train_on_passages(
        settings, tagged, states or [None] * len(tagged), build, evaluate, "joint_f1", checkpoint
    )
    return ArgumentTagger(network), curves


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
) -> LinkNetwork | None:
    """It learns on gold spans, and early stopping scores it on the tagger's dev spans."""
    if not settings.learn:
        return None
    by_link = roles_vary(documents)
    examples = [
        example
        for article in _articles(tagger, documents, read_features(features, "train"))
        for example in link_examples(article, by_link)
        if example.gold.triggers and example.gold.arguments
    ]
    if not any(example.gold.links for example in examples):
        logger.info("the corpus links no argument to a trigger, so each goes to the nearest")
        return None
    dev_states = read_features(features, "dev")
    found = list(_articles(tagger, tagger.predict(dev, dev_states), dev_states))
    config = LinkConfig(
        model=settings.model,
        width=examples[0].states.size(1),
        roles=sorted({span.label for each in documents for span in each.spans("arguments")}),
        roles_by_link=by_link,
    )

    def evaluate(linker: LinkNetwork) -> dict[str, float]:
        linked = list(map(linker.link, found))
        return flat_scores({"linked_arguments": score_links(dev, linked).documents})

    lengths, build = list(map(len, examples)), partial(LinkNetwork, config)
    batches = partial(shuffled_batches, examples, lengths, settings.training.batch_size)
    task = Task(build, batches, evaluate, "linked_arguments_f1", must_find=has_links(dev))
    return train(task, settings.training, tagger.device, checkpoint)[0]


def _articles(
    tagger: ArgumentTagger, documents: Sequence[Document], states: Sequence[Encoded]
) -> Iterator[Article]:
    """Each document with its passages, and the tagger's vectors for each."""
    network, waiting = tagger.network, iter(states)
    for document in documents:
        own = passages(document, tagger.config.passage_length)
        examples = (network.example(passage, next(waiting, None)) for passage in own)
        yield Article(document, own, list(map(network.vectors, examples)))
