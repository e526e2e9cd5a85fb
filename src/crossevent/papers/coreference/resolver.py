"""A trained model and its folder: documents with events in, the same events in chains out."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from torch import nn

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, gpu_memory
from crossevent.core.files import replacing
from crossevent.core.schema import CHAIN_LABELS
from crossevent.layers.devices import choose_device
from crossevent.papers.coreference.articles import Lexicon, Source, article_of
from crossevent.papers.coreference.clustering import Scores, cluster, confidences
from crossevent.papers.coreference.inputs import read_all_vectors
from crossevent.papers.coreference.matches import mixed_pairs, rule_scores
from crossevent.papers.coreference.network import PairNetwork
from crossevent.papers.coreference.settings import (
    CONFIDENCE,
    FALLBACK,
    KIND,
    TRANSLATOR,
    VECTORS,
    ClusteringSettings,
    ResolverConfig,
    Shape,
)
from crossevent.papers.vectors.table import Vectors
from crossevent.scoring.chains import score_chains
from crossevent.text.passages import rounded
from crossevent.training import folders
from crossevent.training.loop import require_findings

THRESHOLDS = (0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25, 0.2)  # a tie goes to the first


class PairScorer:
    def __init__(
        self, shape: Shape, network: PairNetwork | None, vectors: Mapping[str, Vectors]
    ) -> None:
        """A rule has no network."""
        self.shape, self.network = shape, network
        self.lexicons = {name: Lexicon(own, shape.word_size) for name, own in vectors.items()}

    @gpu_memory("split documents with thousands of events")
    def __call__(self, source: Source) -> Scores:
        size = len(source.document.events)
        if size < 2:
            return np.zeros(0)
        if self.network is None:
            return rule_scores(self.shape.model.kind, source.document)[np.triu_indices(size, 1)]
        return self.network.chances(article_of(source, self.shape, self.lexicons)).numpy()


def chained(document: Document, chances: Scores, settings: ClusteringSettings) -> Document:
    threshold = settings.threshold or THRESHOLDS[0]
    if settings.types_apart:
        chances = np.where(mixed_pairs(document), 0.0, chances)
    chains, gave_way = cluster(chances, settings.method, threshold, settings.most_mentions)
    events = (
        replace(event, chain=chain, attributes={**event.attributes, CONFIDENCE: rounded(chance)})
        for event, chain, chance in zip(
            document.events, chains, confidences(chances, chains), strict=False
        )
    )
    metadata = {k: v for k, v in document.metadata.items() if k not in (CHAIN_LABELS, FALLBACK)}
    notes = {FALLBACK: True} if gave_way else {}
    return replace(document, events=tuple(events), metadata=metadata | notes)


def with_threshold(
    settings: ClusteringSettings, dev: Sequence[Document], chances: Sequence[Scores]
) -> ClusteringSettings:
    """If none is set, the threshold with the best average on dev."""

    def average(candidate: ClusteringSettings) -> float:
        found = [chained(d, own, candidate) for d, own in zip(dev, chances, strict=True)]
        return score_chains(dev, found).flat()["average"]

    if settings.threshold is not None:
        return settings
    return max((settings.model_copy(update={"threshold": t}) for t in THRESHOLDS), key=average)


def require_links(gold: Sequence[Document], found: Sequence[Document]) -> None:
    """Of dev. Singletons alone would still score well."""
    joins = [any(len(c) > 1 for d in side for c in d.chains()) for side in (gold, found)]
    require_findings(
        joins != [True, False], "it joins no two events, so see clustering.threshold too"
    )


def read_scorer(path: Path, shape: Shape, vectors: Path, device: str) -> PairScorer:
    if shape.model.is_rule:
        return PairScorer(shape, None, {})
    network = PairNetwork(shape)
    with folders.intact(vectors):
        tables = read_all_vectors(vectors)
    for language in set(shape.model.languages(shape.language)) - tables.keys():
        raise CrosseventError(f"{vectors} lacks those for {language}; copy the model whole")
    folders.read_weights(path, network)
    return PairScorer(shape, network.to(choose_device(device)).eval(), tables)


def write_folder(
    path: Path, description: ResolverConfig, scorer: PairScorer, vectors: Path, translator: Path
) -> None:
    with replacing(path) as draft:
        folders.write_model(draft, KIND, description, scorer.network or nn.Module())
        parts = {draft / VECTORS / language: vectors / language for language in scorer.lexicons}
        if description.shape.translates and description.route.translation.needs_training:
            parts[draft / TRANSLATOR] = translator
        for target, source in parts.items():
            shutil.copytree(source, target, copy_function=shutil.copyfile)
