"""Preparing a corpus of chains in one language, its partner in the other, and text for vectors."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from crossevent.core.document import Document, has_coreference
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import CHAIN_LABELS, MODEL_LABELLED
from crossevent.core.settings import Settings, validate
from crossevent.core.splits import Splits
from crossevent.corpora.datasets.catalogue import (
    ACE,
    OWN,
    SAMPLE,
    CorpusChoice,
    is_public,
    is_sample,
)
from crossevent.corpora.datasets.chain_layer import CEC_LAYER, read_layer, with_chains
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.layers.pretrained import FrozenSettings
from crossevent.papers.coreference.mentions import OTHER, chainable, in_text_order
from crossevent.papers.coreference.settings import (
    LANGUAGES,
    ExampleSettings,
    Fold,
    ModelSettings,
    PartnerSettings,
)
from crossevent.papers.translation.settings import TranslatorChoice
from crossevent.papers.vectors.sources import Origin, VectorFiles
from crossevent.scoring.chains import ChainScores
from crossevent.scoring.coreference import tally

# CASIE would teach Chinese the opposite rule: there, events of one type mostly corefer.
PUBLIC_PARTNERS = {"en": "ecbplus", "zh": "cec"}


class ChainCorpus(CorpusChoice):
    path: str
    format: str | None
    encoding: str | None
    skip_bad: bool = False


class VectorPaths(Settings):
    en: VectorFiles
    zh: VectorFiles


class CoreferenceChoice(ChainCorpus):
    fold: Fold
    partner: PartnerSettings
    vectors: VectorPaths
    examples: ExampleSettings
    encoder: FrozenSettings
    model: ModelSettings


class Needs(NamedTuple):
    partner: ChainCorpus | None
    translates: bool
    vectors: dict[str, Origin]  # by language


def load_chains(choice: ChainCorpus, key: str, files: Path | None = None) -> Splits:
    """`key` is the choice's key in params.yaml."""
    values = {name: getattr(choice, name) for name in ChainCorpus.model_fields}
    splits = load_corpus(validate(CorpusSettings, values, "params.yaml", key), files)
    layer = read_layer(CEC_LAYER) if choice.corpus == "cec" else None
    is_model_labelled = layer or (choice.corpus in (SAMPLE, OWN) and is_sample(choice.path))

    def prepared(document: Document) -> Document:
        document = in_text_order(chainable(with_chains(document, layer) if layer else document))
        notes = {CHAIN_LABELS: MODEL_LABELLED} if is_model_labelled else {}
        return replace(document, metadata={**document.metadata, **notes})

    splits = {split: list(map(prepared, documents)) for split, documents in splits.items()}
    for split, documents in splits.items():
        if all(event.chain is None for document in documents for event in document.events):
            raise CrosseventError(f"the {split} documents of {key}.corpus have no event chains")
    if not has_coreference(splits["train"]):
        raise CrosseventError(f"no two events corefer in the train documents of {key}.corpus")
    language = language_of(splits)
    return {split: [replace(d, language=language) for d in splits[split]] for split in splits}


def language_of(splits: Mapping[str, list[Document]]) -> str:
    examples = {d.language: d.id for documents in splits.values() for d in documents if d.events}
    if len(examples) > 1:
        raise CrosseventError(
            f'"{examples["en"]}" is English and "{examples["zh"]}" Chinese; a corpus has one '
            "language, and the other belongs under coreference.partner"
        )
    return str(next(iter(examples)))


def needs(
    system: CoreferenceChoice, translation: TranslatorChoice, resources: str, language: str
) -> Needs:
    """`language` is the corpus's. Refuses settings that cannot work."""
    public = partial(is_public, "coreference", system.corpus, resources)
    model = system.model
    if system.encoder.name and not model.is_network:
        raise CrosseventError(
            f"{model.kind} reads no encoder; set coreference.encoder.name to null"
        )
    augments = system.examples.augment and not model.is_rule
    partner = _partner(system, resources, OTHER[language])
    if augments and partner is None:
        raise CrosseventError(
            "coreference.examples.augment needs a corpus in the other language; set resources to "
            "public or name one under coreference.partner, or set augment to false"
        )
    translates = augments or model.languages(language) != [language]
    if translates and translation.needs_training:  # this refuses the sample's parallel text
        public("translation.path", translation.path)

    origins: dict[str, Origin] = dict.fromkeys(LANGUAGES, "none")
    for each, vectors in system.vectors:
        if each in model.languages(language) and not model.is_rule:
            is_wikipedia = public(f"coreference.vectors.{each}.path", vectors.path)
            origins[each] = "public" if is_wikipedia else "path"
    return Needs(partner, translates, origins)


def _partner(system: CoreferenceChoice, resources: str, language: str) -> ChainCorpus | None:
    values = system.partner.model_dump()
    if system.partner.corpus == "auto":
        if system.corpus in ACE:
            values |= {"corpus": f"ace2005-{language}", "path": system.path}
        elif resources == "public":
            values["corpus"] = PUBLIC_PARTNERS[language]
        else:
            values["corpus"] = SAMPLE if system.corpus == SAMPLE else None
    if values["corpus"] == SAMPLE and values["path"].rstrip("/") == "data/sample":
        values["path"] = f"data/sample/{language}"
    if values["corpus"] is None:
        return None
    return validate(ChainCorpus, values, "params.yaml", "coreference.partner")


def load_partner(choice: ChainCorpus | None, language: str) -> list[Document]:
    """The training documents of the corpus in `language`, if there is one."""
    if choice is None:
        return []
    splits = load_chains(choice, "coreference.partner")
    if language_of(splits) != language:
        raise CrosseventError(
            f"coreference.partner must be in the other language, {language}, and is not"
        )
    return splits["train"]


def cec_agreement() -> dict[str, Any]:
    """The second labelling of CEC's chains, scored against the first."""
    first, second = read_layer(CEC_LAYER), read_layer(CEC_LAYER.with_name("second.tsv"))
    tallies = [tally(dict(enumerate(first[f])), dict(enumerate(second[f]))) for f in second]
    return {
        "labels": MODEL_LABELLED,
        "documents": len(second),
        "mentions": sum(map(len, second.values())),
        "agreement": ChainScores(np.array(tallies), "zh").flat(),
    }
