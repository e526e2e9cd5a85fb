"""Reading the heads' sources: labelled corpora, and raw text that the teacher labels."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Self

import torch
from pydantic import PositiveInt, model_validator

from crossevent.components.model import encode_articles
from crossevent.components.sources import OWN, SourceChoice, SourceSettings
from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import FileSettings, Settings, suggestion, validate
from crossevent.core.splits import Splits
from crossevent.corpora.datasets.catalogue import catalogue, resources
from crossevent.corpora.datasets.chain_layer import read_layer, with_chains
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus, wikipedia_lines
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents
from crossevent.layers import hub
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoder
from crossevent.layers.pretrained import Precision, SharedSettings
from crossevent.text.languages import by_paragraph, declared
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


logger = logging.getLogger(__name__)

DEFAULT_PATH = Path("data/sample/zh")
SAMPLE_SIZES = {"train": 4, "dev": 2, "test": 2}  # articles for each source


class HeadsCorpus(FileSettings, SourceChoice):
    teacher: TeacherSettings
    device: str
    precision: Precision

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if self.corpora != OWN and Path(self.path) != DEFAULT_PATH:
            raise ValueError(
                f'path is "{self.path}", but corpora is {self.corpora}; set corpora to {OWN}'
            )
        for name, source in self.sources.items():
            known = [OWN, *catalogue(), *(resources() if source.labeller else ())]
            if source.corpus and source.corpus not in known:
                raise ValueError(
                    f'sources.{name}.corpus is "{source.corpus}", which is no public corpus'
                    f"{suggestion(source.corpus, known)}; for your own files, give path instead"
                )
        return self


def read_sources(settings: HeadsCorpus) -> dict[str, Splits]:
    """Each source in use, but for copies."""
    sources = {name: each for name, each in settings.in_use().items() if not each.copy_of}
    is_sample = settings.corpora == "sample"
    read: dict[str, Splits] = {}

    @cache
    def labelled(name: str) -> Splits:
        source = sources[name]
        if is_sample and source.stand_in:
            return labelled(source.stand_in)
        logger.info("reading the source %s", name)
        splits = _labelled(name, source, settings)
        return {s: splits[s][: SAMPLE_SIZES[s]] for s in splits} if is_sample else splits

    @cache
    def teacher() -> Teacher:
        return Teacher(settings.teacher, choose_device(settings.device), settings.precision)

    # Mistakes in the labelled corpora show before the teacher starts; translations come last.
    order = sorted(sources, key=lambda n: (bool(sources[n].labeller), bool(sources[n].translates)))
    for name in order:
        source = sources[name]
        if not source.labeller:
            read[name] = labelled(name)
            continue
        if is_sample and source.stand_in:
            texts = [document.text for document in labelled(source.stand_in)["dev"]]
        else:
            texts = _texts(source)
        documents = spread(name, texts, source.language, settings.teacher.texts)
        if source.translates:
            documents = list(projected(read[source.translates]["train"], documents))
        elif source.labeller == "teacher":
            documents = teacher().label(documents)
        read[name] = {"train": documents}
    return read


def _labelled(name: str, source: SourceSettings, own: FileSettings) -> Splits:
    files = (own if source.corpus == OWN else source).model_dump(
        include=set(FileSettings.model_fields)
    )
    values = files | {"corpus": source.corpus or OWN, "path": files["path"] or ""}
    corpus = validate(CorpusSettings, values, "params.yaml", f"heads.sources.{name}")
    splits = load_corpus(corpus)
    if corpus.corpus != OWN:  # a public test split is kept for scoring the whole extractor
        del splits["test"]
    elif not source.has_test:
        splits["train"] += splits.pop("test")
    if not any(document.entities or document.events for document in splits["train"]):
        raise CrosseventError(
            f"{corpus.path}: the training documents have no names or triggers to learn from; "
            "check the path and format"
        )
    if source.chains:
        layer = read_layer(Path(source.chains))
        splits = {split: [with_chains(each, layer) for each in splits[split]] for split in splits}
    return {split: _as_raw_text(splits[split], source.language) for split in splits}


def _as_raw_text(documents: Sequence[Document], language: str | None) -> list[Document]:
    """As the extractor will see them: it detects the language, and cuts its own sentences."""
    found = [
        declared(each.language) or language or next(iter(by_paragraph(each.text)), None)
        for each in documents
    ]
    [(commonest, _)] = Counter(filter(None, found)).most_common(1) or [("en", 0)]
    return [
        replace(document, language=code or commonest, sentences=(), tokens=())
        for document, code in zip(documents, found, strict=True)
    ]


def _texts(source: SourceSettings) -> list[str]:
    """A user's documents, or the lines of a public corpus's files."""
    if source.path:
        documents = read_documents(
            source.path, source.format, encoding=source.encoding, skip_bad=source.skip_bad
        )
        texts = [document.text for document in documents]
    elif source.format == "wikiextractor":
        texts = list(wikipedia_lines(downloaded(str(source.corpus))))
    else:
        files = sorted(downloaded(str(source.corpus)).glob(source.files))
        contents = (file.read_text(encoding="utf-8") for file in files if file.is_file())
        texts = [line for text in contents for line in text.removesuffix("\n").split("\n")]
    return [t for t in texts if source.min_length <= len(t) <= (source.max_length or len(t))]


def spread(name: str, texts: Sequence[str], language: str | None, count: int) -> list[Document]:
    """At most `count` documents, taken evenly from the texts."""
    if not texts:
        raise CrosseventError(f"heads.sources.{name} has no text; check its files and lengths")
    chosen = texts[:: max(1, len(texts) // count)][:count]
    return _as_raw_text([Document(str(n), text) for n, text in enumerate(chosen)], language)
