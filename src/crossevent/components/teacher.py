"""Labelling the names in raw text with a pretrained tagger, and in its translations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from pydantic import PositiveInt

from crossevent.components.model import encode_articles
from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.layers import hub
from crossevent.layers.encoder import Encoder
from crossevent.layers.pretrained import Precision, SharedSettings
from crossevent.text.schemes import tags_to_spans


class TeacherSettings(Settings):
    name: str
    revision: str | None
    labels: list[str]
    texts: PositiveInt


class Teacher:
    def __init__(
        self, settings: TeacherSettings, device: torch.device, precision: Precision
    ) -> None:
        name, revision = hub.locate("teacher", settings.name, settings.revision)
        _, model = hub.load("teacher", "AutoModelForTokenClassification", name, revision)
        self.classifier, self.tags = model.classifier, model.config.id2label
        self.labels = settings.labels
        depth = model.config.num_hidden_layers
        whole = SharedSettings(name=name, revision=revision, depth=depth, pooled_layers=1)
        self.encoder = Encoder(whole, device, precision)

    @torch.no_grad()
    def label(self, documents: Sequence[Document]) -> list[Document]:
        labelled = []
        for article in encode_articles(self.encoder, documents):
            names: list[Span] = []
            for passage, states in zip(article.passages, article.states, strict=True):
                tags = [self.tags[n] for n in self.classifier(states.float()).argmax(1).tolist()]
                spans = (span for span in tags_to_spans(tags) if span.label in self.labels)
                names += passage.to_document(spans)
            labelled.append(replace(article.document, entities=tuple(names)))
        return labelled


def projected(english: Sequence[Document], translations: Sequence[Document]) -> Iterator[Document]:
    """Project names onto the translations that spell every one of them as the English does."""
    if len(english) != len(translations):
        raise CrosseventError(
            f"{len(english)} texts have {len(translations)} translations; "
            "a source that `translates` another needs one text for each of that one's"
        )
    for source, target in zip(english, translations, strict=True):
        labels = {source.text[name.start : name.end]: name.label for name in source.entities}
        spellings = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
        matches = list(re.finditer(rf"\b(?:{spellings})\b", target.text)) if labels else []
        rest = re.sub(spellings, "", target.text) if labels else target.text
        # Any other capital may mark a name that English had as an adjective ("Italian").
        if len(matches) == len(source.entities) > 0 and rest[1:] == rest[1:].lower():
            names = (Span(*match.span(), labels[match[0]]) for match in matches)
            yield replace(target, entities=tuple(names))
