"""The corpora that extraction is scored on, and their documents as raw text."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from crossevent.core.document import Document, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.catalogue import ENGLISH_NAMES, OWN, SAMPLE, is_sample, resources
from crossevent.corpora.datasets.chain_layer import (
    CEC_LAYER,
    MODEL_LABELLED,
    read_layer,
    with_chains,
)
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.corpora.datasets.splits import without_copies
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents
from crossevent.corpora.formats.inputs import Input, Reading

Splits = dict[str, list[Document]]

NEWS = {"news-en": "en", "news-vi": "vi"}
NEWS_FOLDER = Path("data/news")
NOTE = "gold_note"  # in a document's metadata: what a report must say of its labels
_OUR_OWN = f"The articles are model-written and {MODEL_LABELLED}."


class ScoredCorpus(CorpusSettings):
    further_corpora = (ENGLISH_NAMES, *NEWS)


def load_gold(settings: ScoredCorpus, downloads: Path) -> Splits:
    """Test, with train and dev where the corpus has them. `downloads` keeps what is fetched."""
    name = settings.corpus
    if language := NEWS.get(name):
        splits = {
            split: list(Input(NEWS_FOLDER / split / language, Reading(language=language)))
            for split in ("train", "test")
        }
        return _noted(without_copies(splits), _OUR_OWN)
    folder = downloaded(name, downloads)
    if name == ENGLISH_NAMES:
        articles = read_documents(folder / resources()[name].paths[0], "columns", language="en")
        test = [
            replace(d, entities=tuple(span for span in d.entities if span.label != "MISC"))
            for d in articles
        ]
        return _noted({"test": test}, "All of it is test, and only PER, LOC and ORG are scored.")
    splits = load_corpus(settings, folder)
    if not layers_in(splits["test"]):
        raise CrosseventError(
            "the test documents of extraction.corpus have no labels; check its path and format"
        )
    if name == "cec":
        layer = read_layer(CEC_LAYER)
        splits = {split: [with_chains(d, layer) for d in own] for split, own in splits.items()}
        return _noted(splits, f"The chains are {MODEL_LABELLED}.")
    if name in (SAMPLE, OWN) and is_sample(settings.path):
        return _noted(splits, _OUR_OWN)
    return splits


def raw(document: Document) -> Document:
    """With nothing gold: no labels, sentences, tokens or metadata."""
    return Document(document.id, document.text, document.language)


def note_on(documents: Sequence[Document]) -> dict[str, str]:
    """What a report must say of the labels, under the key "gold", or nothing."""
    notes = sorted({str(d.metadata[NOTE]) for d in documents if NOTE in d.metadata})
    return {"gold": " ".join(notes)} if notes else {}


def _noted(splits: Splits, note: str) -> Splits:
    return {
        split: [replace(d, metadata={**d.metadata, NOTE: note}) for d in own]
        for split, own in splits.items()
    }
