"""A stored model on new documents, with the translator, parser and encoder that it names."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from torch import Tensor

from crossevent.core.document import Document
from crossevent.core.errors import DocumentError, gpu_memory
from crossevent.layers.devices import choose_device
from crossevent.papers.coreference.articles import Source
from crossevent.papers.coreference.augment import translate_documents
from crossevent.papers.coreference.clauses import parse_sentences, readings
from crossevent.papers.coreference.encoded import MentionEncoder
from crossevent.papers.coreference.matches import known_attributes
from crossevent.papers.coreference.mentions import chainable, in_text_order, mentions, text_order
from crossevent.papers.coreference.resolver import chained, read_scorer
from crossevent.papers.coreference.settings import KIND, TRANSLATOR, VECTORS, ResolverConfig
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import stored_translator
from crossevent.text.parses import check_parser
from crossevent.training import folders
from crossevent.training.folders import required_part

logger = logging.getLogger(__name__)

CHUNK = 64  # documents that are translated and parsed together


class ChainAnnotator:
    def __init__(self, path: Path, device: str = "auto", allow_google: bool = False) -> None:
        self.description = own = folders.load_description(path, KIND, ResolverConfig)
        self.scorer = read_scorer(path, own.shape, path / VECTORS, device)
        self.device, self.translate, self.encoder = str(choose_device(device)), None, None
        check_parser(own.route.parser, own.shape.model.languages(own.shape.language))
        self._expected = set(own.shape.attributes)
        if own.shape.translates:
            settings, direction = own.route.translation, Direction.out_of(own.shape.language)
            if settings.needs_training:
                required_part(path, TRANSLATOR)
            self.translate = stored_translator(
                settings, direction, path / TRANSLATOR, device, allow_google
            )
        if own.shape.encoder_size:
            self.encoder = MentionEncoder(own.shape.encoder, choose_device(device))

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield each document with its own events, in new chains."""
        waiting = iter(documents)
        while chunk := list(islice(waiting, CHUNK)):
            for document, source in zip(chunk, self._sources(chunk), strict=True):
                found = chained(source.document, self.scorer(source), self.description.clustering)
                events = dict(zip(text_order(document), found.events, strict=True))
                as_given = tuple(events[number] for number in sorted(events))
                yield replace(found, events=as_given, language=document.language)

    def _note_missing_attributes(self, documents: Sequence[Document]) -> None:
        events = [event for document in documents for event in document.events]
        if missing := events and sorted(self._expected - set(known_attributes(events))):
            logger.warning("the model learnt from %s, which these events lack", ", ".join(missing))
            self._expected -= set(missing)

    @gpu_memory()
    def _sources(self, given: Sequence[Document]) -> Iterator[Source]:
        route, language = self.description.route, self.description.shape.language
        for document in given:
            if document.events and (found := chainable(document).language) != language:
                raise DocumentError(
                    document.id, f"it is in {found}, and this model chains {language}"
                )
        documents = [in_text_order(replace(document, language=language)) for document in given]
        self._note_missing_attributes(documents)
        translated: Sequence[Document | None] = [None] * len(documents)
        encoded: Sequence[Tensor | None] = [None] * len(documents)
        if self.translate:
            translated = translate_documents(documents, language, self.translate)
        if self.encoder:
            encoded = self.encoder([mentions(document) for document in documents])
        if self.description.shape.model.is_rule:
            return (Source(document, {}) for document in documents)
        parses = parse_sentences([*documents, *filter(None, translated)], route.parser, self.device)
        return (
            Source(document, readings(document, other, parses, route.clause_words), states)
            for document, other, states in zip(documents, translated, encoded, strict=True)
        )
