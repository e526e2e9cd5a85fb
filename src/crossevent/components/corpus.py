"""Reading the heads' sources: labelled corpora, and raw text that the teacher labels."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import model_validator

from crossevent.components.sources import OWN, SourceChoice, SourceSettings
from crossevent.components.teacher import Teacher, TeacherSettings, projected
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import FileSettings, suggestion, validate
from crossevent.corpora.datasets.catalogue import catalogue, resources
from crossevent.corpora.datasets.chain_layer import read_layer, with_chains
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus, wikipedia_lines
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import Precision
from crossevent.text.languages import by_paragraph, declared

logger = logging.getLogger(__name__)

Splits = dict[str, list[Document]]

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
        documents = _spread(name, texts, source.language, settings.teacher.texts)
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


def _spread(name: str, texts: Sequence[str], language: str | None, count: int) -> list[Document]:
    """At most `count` documents, taken evenly from the texts."""
    if not texts:
        raise CrosseventError(f"heads.sources.{name} has no text; check its files and lengths")
    chosen = texts[:: max(1, len(texts) // count)][:count]
    return _as_raw_text([Document(str(n), text) for n, text in enumerate(chosen)], language)
