"""Training the argument tagger on a corpus and its cached features."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from crossevent.arguments.labels import labelled_spans
from crossevent.arguments.metrics import score_arguments
from crossevent.arguments.network import ArgumentNetwork, Description, ModelSettings
from crossevent.arguments.tagger import ArgumentTagger
from crossevent.document import Document
from crossevent.scoring.counts import flat_scores
from crossevent.tagging.features import read_encoder, read_features
from crossevent.tagging.gold import tagged_passages
from crossevent.tagging.training import TaggerSettings, train_on_passages
from crossevent.tagging.vocabulary import Vocabulary
from crossevent.text.words import words_of_units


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
    description = Description(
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
