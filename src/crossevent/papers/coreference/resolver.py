"""A trained model and its folder: documents with events in, the same events in chains out."""

import logging
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from torch import Tensor, nn

from crossevent.components.model import Article, Model, in_chain
from crossevent.core.document import Document, has_coreference
from crossevent.core.errors import CrosseventError, DocumentError, gpu_memory
from crossevent.core.files import replacing
from crossevent.core.schema import CHAIN_LABELS
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoder
from crossevent.papers.coreference.augment import translate_documents
from crossevent.papers.coreference.clustering import Scores, cluster, confidences
from crossevent.papers.coreference.encoded import encode_mentions
from crossevent.papers.coreference.features import known_attributes, mixed_pairs, rule_scores
from crossevent.papers.coreference.mentions import (
    chainable,
    in_text_order,
    mentions,
    parse_sentences,
    parsed_mentions,
    text_order,
)
from crossevent.papers.coreference.network import PairNetwork
from crossevent.papers.coreference.settings import (
    FALLBACK,
    KIND,
    TRANSLATOR,
    VECTORS,
    ClusteringSettings,
    ResolverConfig,
    ScorerConfig,
)
from crossevent.papers.coreference.tensors import (
    Lexicon,
    ParsedDocument,
    read_all_vectors,
    tensors_of,
)
from crossevent.papers.translation.interface import Direction, Translate
from crossevent.papers.translation.service import stored_translator
from crossevent.papers.vectors.table import Vectors
from crossevent.scoring.chains import score_chains
from crossevent.text.parses import check_parser
from crossevent.training import folders
from crossevent.training.loop import require_findings

logger = logging.getLogger(__name__)

THRESHOLDS = (0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25, 0.2)  # a tie goes to the first


class PairScorer:
    def __init__(
        self, config: ScorerConfig, network: PairNetwork | None, vectors: Mapping[str, Vectors]
    ) -> None:
        """A rule has no network."""
        self.config, self.network = config, network
        self.lexicons = {name: Lexicon(own, config.word_size) for name, own in vectors.items()}

    @gpu_memory("split documents with thousands of events")
    def __call__(self, source: ParsedDocument) -> Scores:
        size = len(source.document.events)
        if size < 2:
            return np.zeros(0)
        if self.network is None:
            return rule_scores(self.config.model.kind, source.document)[np.triu_indices(size, 1)]
        return self.network.probabilities(tensors_of(source, self.config, self.lexicons)).numpy()


def chained(document: Document, probabilities: Scores, settings: ClusteringSettings) -> Document:
    threshold = settings.threshold or THRESHOLDS[0]
    if settings.types_apart:
        probabilities = np.where(mixed_pairs(document), 0.0, probabilities)
    chains, fell_back = cluster(probabilities, settings.method, threshold, settings.most_mentions)
    rows = zip(document.events, chains, confidences(probabilities, chains), strict=False)
    events = (in_chain(*row) for row in rows)
    metadata = {k: v for k, v in document.metadata.items() if k not in (CHAIN_LABELS, FALLBACK)}
    notes = {FALLBACK: True} if fell_back else {}
    return replace(document, events=tuple(events), metadata=metadata | notes)


def with_threshold(
    settings: ClusteringSettings, dev: Sequence[Document], probabilities: Sequence[Scores]
) -> ClusteringSettings:
    """If none is set, the threshold with the best average on dev."""

    def average(candidate: ClusteringSettings) -> float:
        found = [chained(d, own, candidate) for d, own in zip(dev, probabilities, strict=True)]
        return score_chains(dev, found).flat()["average"]

    if settings.threshold is not None:
        return settings
    return max((settings.model_copy(update={"threshold": t}) for t in THRESHOLDS), key=average)


def require_links(gold: Sequence[Document], found: Sequence[Document]) -> None:
    """Refuse a model that joins nothing on dev, since singletons alone still score well."""
    if has_coreference(gold):
        sign = "it joins no two events, so see clustering.threshold too"
        require_findings(has_coreference(found), sign)


def read_scorer(path: Path, config: ScorerConfig, vectors: Path, device: str) -> PairScorer:
    if config.model.is_rule:
        return PairScorer(config, None, {})
    network = PairNetwork(config)
    with folders.intact(vectors):
        tables = read_all_vectors(vectors)
    if missing := set(config.model.languages(config.language)) - tables.keys():
        raise CrosseventError(f"{vectors} lacks those for {min(missing)}; copy the model whole")
    folders.read_weights(path, network)
    return PairScorer(config, network.to(choose_device(device)).eval(), tables)


class Resolver(Model):
    """A pair scorer, with the translator, parser and encoder that prepare a document for it."""

    part = "chains"

    def __init__(
        self,
        config: ResolverConfig,
        scorer: PairScorer,
        vectors: Path,
        translator: Path,
        device: str = "auto",
        allow_google: bool = False,
    ) -> None:
        """The folders are the word vectors' and, if it uses one, the trained translator's."""
        self.config, self.scorer, self.languages = config, scorer, [config.shape.language]
        self._vectors, self._translator = vectors, translator
        self._device, self._allow_google = choose_device(device), allow_google
        self._has_translator = config.shape.translates and config.route.translation.needs_training
        self._expected = set(config.shape.attributes)

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        config = folders.load_description(path, KIND, ResolverConfig)
        scorer = read_scorer(path, config.shape, path / VECTORS, device)
        check_parser(config.route.parser, config.shape.model.languages(config.shape.language))
        resolver = cls(config, scorer, path / VECTORS, path / TRANSLATOR, device, allow_google)
        if resolver._has_translator:
            folders.required_part(path, TRANSLATOR)
        _ = resolver._translate, resolver._encoder  # load them now, so that errors show early
        return resolver

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            folders.write_model(draft, KIND, self.config, self.scorer.network or nn.Module())
            parts = {draft / VECTORS / each: self._vectors / each for each in self.scorer.lexicons}
            if self._has_translator:
                parts[draft / TRANSLATOR] = self._translator
            for target, source in parts.items():
                shutil.copytree(source, target, copy_function=shutil.copyfile)

    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        """Each document keeps its events, in their order, and gets new chains."""
        documents, results = [article.document for article in articles], []
        for document, source in zip(documents, self.prepare(documents), strict=True):
            found = chained(source.document, self.scorer(source), self.config.clustering)
            events = dict(zip(text_order(document), found.events, strict=True))
            as_given = tuple(events[number] for number in sorted(events))
            results.append(replace(found, events=as_given, language=document.language))
        return results

    @gpu_memory()
    def prepare(self, given: Sequence[Document]) -> list[ParsedDocument]:
        """Translate, parse and encode the documents, as the pipeline's stages do."""
        route, language = self.config.route, self.config.shape.language
        for document in given:
            if document.events and (found := chainable(document).language) != language:
                raise DocumentError(
                    document.id, f"it is in {found}, and this model chains {language}"
                )
        documents = [in_text_order(replace(document, language=language)) for document in given]
        events = [event for document in documents for event in document.events]
        if missing := events and sorted(self._expected - set(known_attributes(events))):
            logger.warning("the model learnt from %s, which these events lack", ", ".join(missing))
            self._expected -= set(missing)
        if self.config.shape.model.is_rule:
            return [ParsedDocument(document, {}) for document in documents]
        translated: Sequence[Document | None] = [None] * len(documents)
        encoded: Sequence[Tensor | None] = [None] * len(documents)
        if self._translate:
            translated = translate_documents(documents, language, self._translate)
        if self._encoder:
            pooled = encode_mentions(self._encoder, list(map(mentions, documents)))
            encoded = [each.states for each in pooled]
        both = [*documents, *filter(None, translated)]
        parses = parse_sentences(both, route.parser, str(self._device))
        return [
            ParsedDocument(
                document, parsed_mentions(document, other, parses, route.clause_words), states
            )
            for document, other, states in zip(documents, translated, encoded, strict=True)
        ]

    @cached_property
    def _translate(self) -> Translate | None:
        if not self.config.shape.translates:
            return None
        settings, device = self.config.route.translation, str(self._device)
        direction = Direction.out_of(self.config.shape.language)
        return stored_translator(settings, direction, self._translator, device, self._allow_google)

    @cached_property
    def _encoder(self) -> Encoder | None:
        shape = self.config.shape
        return Encoder(shape.encoder, self._device) if shape.encoder_size else None
