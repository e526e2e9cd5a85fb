"""Which of the system's parts the settings use, and preparing the text that those learn from."""

import logging
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_json, write_unused
from crossevent.core.settings import Located, validate
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.catalogue import (
    ENGLISH_NAMES,
    OWN,
    CorpusChoice,
    is_public,
    is_sample,
    resources,
)
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.corpora.datasets.tasks import for_entities
from crossevent.corpora.download import downloaded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.chinese_ner.settings import BILSTM, EnglishSettings, TransferSettings
from crossevent.papers.translation.settings import TranslatorChoice
from crossevent.papers.vectors.sources import write_source

logger = logging.getLogger(__name__)


class ChineseChoice(CorpusChoice):
    encoder: EncoderSettings
    vectors: Located
    english: EnglishSettings
    bilstm: Located
    transfer: TransferSettings


def needs(system: ChineseChoice, translation: TranslatorChoice, resources: str) -> dict[str, str]:
    """What each part is made from: "public", "path" or "corpus"; or "none" if it is unused."""
    transfers = system.transfer.layer is not None
    if transfers and (translation.translator, translation.aligner) == ("google", "own"):
        raise CrosseventError(
            "google gives no alignment for the transfer; set translation.aligner to convolutional"
        )

    if system.encoder.name and not is_sample(system.vectors.path):
        logger.warning("chinese_ner.vectors is not used; set chinese_ner.encoder.name to null")
    if translation.needs_training and not transfers:
        logger.info("nothing is transferred: translation.translator=dictionary saves training one")

    def source(is_needed: bool, key: str, path: str) -> str:
        if not is_needed:
            return "none"
        public = is_public("chinese_ner", system.corpus, resources, key, path)
        return "public" if public else "path"

    source(transfers and translation.needs_training, "translation.path", translation.path)
    has_bilstm = transfers and system.english.tagger == BILSTM
    return {
        "vectors": source(not system.encoder.name, "chinese_ner.vectors.path", system.vectors.path),
        "bilstm": source(has_bilstm, "chinese_ner.bilstm.path", system.bilstm.path),
        "translation": "corpus" if transfers else "none",
    }


def write_resources(data: Path, system: ChineseChoice, sources: dict[str, str]) -> None:
    """`sources` are those of `needs`."""
    write_json(data / "needs/translation.json", sources["translation"] != "none")
    write_source(data / "text/vectors", system.vectors, sources["vectors"], "zh")
    if sources["bilstm"] == "none":
        write_unused(data / "text/bilstm", "These settings train no English tagger.")
        return
    files = system.bilstm.model_dump()
    if sources["bilstm"] == "public":
        path = downloaded(ENGLISH_NAMES) / resources()[ENGLISH_NAMES].paths[0]
        files = {"path": str(path), "format": "columns", "encoding": "utf-8"}
    settings = validate(
        CorpusSettings, files | {"corpus": OWN}, "params.yaml", "chinese_ner.bilstm"
    )
    write_splits(data / "text/bilstm", for_entities(load_corpus(settings), settings.path))
