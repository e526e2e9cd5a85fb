"""The corpora that extraction is scored on."""

from dataclasses import replace
from pathlib import Path

from crossevent.core.document import layers_in
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import MODEL_LABELLED
from crossevent.core.splits import Splits
from crossevent.corpora.datasets.catalogue import ENGLISH_NAMES, OWN, SAMPLE, is_sample, resources
from crossevent.corpora.datasets.chain_layer import CEC_LAYER, read_layer, with_chains
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.splits import without_copies
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import Input, Reading, read_documents

NEWS = {"news-en": "en", "news-vi": "vi"}
NEWS_FOLDER = Path("data/news")
_PROVENANCE = f"The articles are model-written and {MODEL_LABELLED}."


class ScoredCorpus(CorpusSettings):
    further_corpora = (ENGLISH_NAMES, *NEWS)


def load_gold(settings: ScoredCorpus, downloads: Path | None = None) -> tuple[Splits, str]:
    """The splits (some corpora have only test), and a note for reports on who made the labels."""
    name = settings.corpus
    if language := NEWS.get(name):
        splits = {
            split: list(Input(NEWS_FOLDER / split / language, Reading(language=language)))
            for split in ("train", "test")
        }
        return without_copies(splits), _PROVENANCE
    folder = None if name in (SAMPLE, OWN) else downloaded(name, downloads)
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
    return splits, _PROVENANCE if name in (SAMPLE, OWN) and is_sample(settings.path) else ""
