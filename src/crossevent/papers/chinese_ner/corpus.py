"""What the entity system needs of its corpora, and which of its parts the settings use."""

import logging

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Located
from crossevent.corpora.datasets.catalogue import CorpusChoice, is_public, is_sample
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.chinese_ner.settings import BILSTM, EnglishSettings, TransferSettings
from crossevent.papers.translation.settings import TranslatorChoice


def for_entities(splits: dict[str, list[Document]], name: str) -> dict[str, list[Document]]:
    for split, documents in splits.items():
        if not any(document.entities for document in documents):
            raise CrosseventError(
                f"the {split} documents of {name} have no entity to learn or score"
            )
    return splits


logger = logging.getLogger(__name__)


class SystemChoice(CorpusChoice):
    encoder: EncoderSettings
    vectors: Located
    english: EnglishSettings
    bilstm: Located
    transfer: TransferSettings


def needs(system: SystemChoice, translation: TranslatorChoice, resources: str) -> dict[str, str]:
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
