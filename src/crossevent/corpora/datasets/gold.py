"""The corpora that extraction is scored on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Literal

from crossevent.core.document import Document, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import MODEL_LABELLED, AboutGold
from crossevent.core.splits import SPLITS, Splits
from crossevent.corpora.datasets.catalogue import ENGLISH_NAMES, OWN, SAMPLE, is_sample, resources
from crossevent.corpora.datasets.chain_layer import CEC_LAYER, read_layer, with_chains
from crossevent.corpora.datasets.event_corpora import read_m2e2, read_worldwide_names
from crossevent.corpora.datasets.label_maps import label_maps
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.news_layer import read_set
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents
from crossevent.text.languages import LANGUAGES
from crossevent.text.spelling import respelt

BY_LANGUAGE = {f"news-{language}": language for language in LANGUAGES}
STATUS, PARALLEL = "news-status", "news-parallel"
READERS = {"m2e2": read_m2e2, "worldwide-newswire": read_worldwide_names}
_WRITTEN = f"The articles are model-written and {MODEL_LABELLED}."
_REAL = f"Real news, {MODEL_LABELLED}."


class ScoredCorpus(CorpusSettings):
    further_corpora = (ENGLISH_NAMES, *READERS, *BY_LANGUAGE, STATUS, PARALLEL)
    spelling: Literal["lower", "title", "upper", "unaccented"] | None = None


def load_gold(settings: ScoredCorpus, downloads: Path | None = None) -> tuple[Splits, AboutGold]:
    """Some corpora have only test."""
    splits, note = _load(settings, downloads)
    if how := settings.spelling:
        splits = {s: [replace(d, text=respelt(d.text, how)) for d in splits[s]] for s in splits}
    about = AboutGold(note=note, is_parallel=settings.corpus == PARALLEL)
    if labels := label_maps().get(settings.corpus):
        marked = {"types": labels.marked_types(), "roles": labels.marked_roles()}
        about = about.model_copy(update=marked)
    return splits, about


def in_schema(corpus: str, splits: Splits) -> Splits:
    """With its labels mapped onto the news schema. Empty if it has no such map."""
    labels = label_maps().get(corpus)
    return {split: list(map(labels.mapped, splits[split])) for split in splits} if labels else {}


def _load(settings: ScoredCorpus, downloads: Path | None) -> tuple[Splits, str]:
    name = settings.corpus
    if name in (*BY_LANGUAGE, STATUS, PARALLEL):
        return _our_news(name, downloads), _REAL
    folder = None if name in (SAMPLE, OWN) else downloaded(name, downloads)
    if folder and name in READERS:
        return READERS[name](folder), ""
    if folder and name == ENGLISH_NAMES:
        articles = read_documents(folder / resources()[name].paths[0], "columns", language="en")
        test = [
            replace(d, entities=tuple(span for span in d.entities if span.label != "MISC"))
            for d in articles
        ]
        return {"test": test}, "All of it is test, and only PER, LOC and ORG are scored."
    splits = load_corpus(settings, folder)
    if not layers_in(splits["test"]):
        raise CrosseventError(
            "the test documents of extraction.corpus have no labels; check its path and format"
        )
    if name == "cec":
        layer = read_layer(CEC_LAYER)
        splits = {split: [with_chains(d, layer) for d in splits[split]] for split in splits}
        return splits, f"The chains are {MODEL_LABELLED}."
    return splits, _WRITTEN if name in (SAMPLE, OWN) and is_sample(settings.path) else ""


def _our_news(name: str, downloads: Path | None) -> Splits:
    """Some English passages have no names of ours, so no names are scored where they are."""
    wanted = SPLITS if name in BY_LANGUAGE else ("dev", "test")
    splits = {split: read_set(split, downloads) for split in wanted}
    if name == STATUS:
        splits["test"] += read_set("cued", downloads)

    def chosen(documents: list[Document]) -> list[Document]:
        if name == PARALLEL:
            return list(translated_lines(documents))
        own = [d for d in documents if name == STATUS or d.language == BY_LANGUAGE[name]]
        return (
            own if BY_LANGUAGE.get(name) in ("zh", "vi") else [replace(d, entities=()) for d in own]
        )

    return {split: chosen(documents) for split, documents in splits.items()}


def translated_lines(passages: Sequence[Document]) -> Iterator[Document]:
    """Each line of English, unlabelled, and then its translation. Their passages are neighbours."""
    for english, other in pairwise(passages):
        is_same_article = english.id.partition(":")[0] == other.id.partition(":")[0]
        if is_same_article and english.language == "en" != other.language:
            lines = zip(english.text.split("\n"), other.text.split("\n"), strict=True)
            for number, pair in enumerate(lines, start=1):
                for passage, line in zip((english, other), pair, strict=True):
                    yield Document(f"{passage.id}#{number}", line, passage.language)
