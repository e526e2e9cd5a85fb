"""Which partner and which text serve a corpus, and whether they can."""

from functools import partial
from typing import Any

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Located, Settings, validate
from crossevent.corpora.datasets.catalogue import ACE, SAMPLE, is_public
from crossevent.papers.coreference.corpus import ChainCorpus
from crossevent.papers.coreference.mentions import OTHER
from crossevent.papers.coreference.settings import (
    ExampleSettings,
    MentionEncoderSettings,
    ModelSettings,
    PartnerSettings,
)
from crossevent.papers.translation.settings import TranslatorChoice

PUBLIC_PARTNERS = {"en": "casie", "zh": "cec"}


class VectorPaths(Settings):
    en: Located
    zh: Located


class SystemChoice(ChainCorpus):
    partner: PartnerSettings
    vectors: VectorPaths
    examples: ExampleSettings
    encoder: MentionEncoderSettings
    model: ModelSettings


def needs(
    system: SystemChoice, translation: TranslatorChoice, resources: str, language: str
) -> dict[str, Any]:
    """What to fetch and read for the partner and the vectors, and whether translations are used."""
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
    if translates and translation.needs_training:
        public("translation.path", translation.path)

    chosen = partner.model_dump() if partner else {"corpus": None}
    found = {"partner": chosen | {"language": OTHER[language]}, "translation": translates}
    for each, vectors in system.vectors:
        is_read = each in model.languages(language) and not model.is_rule
        fetches = is_read and public(f"coreference.vectors.{each}.path", vectors.path)
        corpus = f"wikipedia-{each}" if fetches else None
        found[each] = {"corpus": corpus, "is_read": is_read, "is_public": fetches}
    return found


def _partner(system: SystemChoice, resources: str, language: str) -> ChainCorpus | None:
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
