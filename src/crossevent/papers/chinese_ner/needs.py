"""Which of the system's parts the settings use, and preparing the text that those learn from."""

import logging
from pathlib import Path
from typing import NamedTuple

from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_json, write_unused
from crossevent.core.settings import SectionFiles, validate
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.catalogue import (
    ENGLISH_NAMES,
    OWN,
    CorpusChoice,
    is_public,
    is_sample,
    resources,
)
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.tasks import for_entities
from crossevent.corpora.download import downloaded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.chinese_ner.settings import BILSTM, EnglishSettings, TransferSettings
from crossevent.papers.translation.settings import TranslatorChoice
from crossevent.papers.vectors.sources import Origin, VectorFiles, write_source

logger = logging.getLogger(__name__)


class ChineseChoice(CorpusChoice):
    encoder: EncoderSettings
    vectors: VectorFiles
    english: EnglishSettings
    bilstm: SectionFiles
    transfer: TransferSettings


class Needs(NamedTuple):
    vectors: Origin
    bilstm: Origin
    translates: bool


def needs(system: ChineseChoice, translation: TranslatorChoice, resources: str) -> Needs:
    """Refuses settings that cannot work, before anything is fetched."""
    transfers = system.transfer.layer is not None
    if transfers and not translation.aligns:
        raise CrosseventError(
            f"{translation.translator} gives no alignment for the transfer; "
            "set translation.aligner to encoder"
        )

    if system.encoder.name and not is_sample(system.vectors.path):
        logger.warning("chinese_ner.vectors is not used; set chinese_ner.encoder.name to null")
    if translation.needs_training and not transfers:
        logger.info("nothing is transferred: translation.translator=dictionary saves training one")

    def origin(is_needed: bool, key: str, path: str) -> Origin:
        if not is_needed:
            return "none"
        return "public" if is_public("chinese_ner", system.corpus, resources, key, path) else "path"

    if transfers and translation.needs_training:  # this refuses the sample's parallel text
        is_public("chinese_ner", system.corpus, resources, "translation.path", translation.path)
    has_bilstm = transfers and system.english.tagger == BILSTM
    return Needs(
        origin(not system.encoder.name, "chinese_ner.vectors.path", system.vectors.path),
        origin(has_bilstm, "chinese_ner.bilstm.path", system.bilstm.path),
        transfers,
    )


def write_resources(data: Path, system: ChineseChoice, needed: Needs) -> None:
    write_json(data / "needs/translation.json", needed.translates)
    write_source(data / "text/vectors", system.vectors, needed.vectors, "zh")
    if needed.bilstm == "none":
        write_unused(data / "text/bilstm", "These settings train no English tagger.")
        return
    files = system.bilstm.model_dump()
    if needed.bilstm == "public":
        path = downloaded(ENGLISH_NAMES) / resources()[ENGLISH_NAMES].paths[0]
        files = {"path": str(path), "format": "columns", "encoding": "utf-8"}
    settings = validate(
        CorpusSettings, files | {"corpus": OWN}, "params.yaml", "chinese_ner.bilstm"
    )
    write_splits(data / "text/bilstm", for_entities(load_corpus(settings), settings.path))
