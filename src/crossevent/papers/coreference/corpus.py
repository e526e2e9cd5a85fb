"""What coreference needs of a corpus: one language, and chains."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, DocumentError
from crossevent.core.settings import validate
from crossevent.corpora.datasets.catalogue import CorpusChoice, is_sample
from crossevent.corpora.datasets.chain_layer import (
    CEC_LAYER,
    LABELS,
    MODEL_LABELLED,
    read_layer,
    with_chains,
)
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.papers.coreference.settings import LANGUAGES
from crossevent.scoring.chains import limit_mentions
from crossevent.text.normalise import is_chinese

MOST_MENTIONS = 1000  # in a document, since every pair of them is scored

Splits = dict[str, list[Document]]


class ChainCorpus(CorpusChoice):
    path: str
    format: str | None
    encoding: str | None
    skip_bad: bool = False


def load_chains(choice: ChainCorpus, downloaded: Path, key: str) -> Splits:
    """`key` is where the choice stands in params.yaml."""
    values = {name: getattr(choice, name) for name in ChainCorpus.model_fields}
    splits = load_corpus(validate(CorpusSettings, values, "params.yaml", key), downloaded)
    layer = read_layer(CEC_LAYER) if choice.corpus == "cec" else None
    is_ours = layer or (choice.corpus in ("sample", "own") and is_sample(choice.path))

    def prepared(document: Document) -> Document:
        document = in_text_order(chainable(with_chains(document, layer) if layer else document))
        notes = {LABELS: MODEL_LABELLED} if is_ours else {}
        return replace(document, metadata={**document.metadata, **notes})

    splits = {split: list(map(prepared, documents)) for split, documents in splits.items()}
    for split, documents in splits.items():
        if all(event.chain is None for document in documents for event in document.events):
            raise CrosseventError(f"the {split} documents of {key}.corpus have no event chains")
    if not any(len(chain) > 1 for document in splits["train"] for chain in document.chains()):
        raise CrosseventError(f"no two events corefer in the train documents of {key}.corpus")
    language = language_of(splits)
    return {s: [replace(d, language=language) for d in own] for s, own in splits.items()}


def load_partner(need: Mapping[str, Any], downloaded: Path) -> list[Document]:
    """The training documents of the partner that the plan chose, if it chose one."""
    if need["corpus"] is None:
        return []
    choice = ChainCorpus(**{name: need[name] for name in ChainCorpus.model_fields})
    splits = load_chains(choice, downloaded, "coreference.partner")
    if language_of(splits) != need["language"]:
        raise CrosseventError(
            f"coreference.partner must be in the other language, {need['language']}, and is not"
        )
    return splits["train"]


def chainable(document: Document) -> Document:
    """With its language as en or zh. One in another, or with too many events, is refused."""
    limit_mentions(document, MOST_MENTIONS)
    language = (document.language or ("zh" if is_chinese(document.text) else "en")).lower()[:2]
    if language not in LANGUAGES:
        raise DocumentError(
            document.id, f'it is in "{document.language}"; only en and zh are chained'
        )
    return replace(document, language=language)


def text_order(document: Document) -> list[int]:
    return sorted(range(len(document.events)), key=lambda number: document.events[number].trigger)


def in_text_order(document: Document) -> Document:
    """A file may list events chain by chain, and the distance between mentions would tell."""
    return replace(document, events=tuple(document.events[n] for n in text_order(document)))


def language_of(splits: Mapping[str, list[Document]]) -> str:
    examples = {d.language: d.id for documents in splits.values() for d in documents if d.events}
    if len(examples) > 1:
        raise CrosseventError(
            f'"{examples["en"]}" is English and "{examples["zh"]}" Chinese; a corpus has one '
            "language, and the other belongs under coreference.partner"
        )
    return str(next(iter(examples)))
