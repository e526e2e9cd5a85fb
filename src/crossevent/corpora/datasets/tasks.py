"""What training for events, and for entities, needs of a corpus."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from crossevent.core.document import Document, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.core.splits import Splits
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)


def for_arguments(splits: Splits) -> Splits:
    """Plain tagged columns have labels but no events: there, the labels are roles."""
    layers = layers_in([document for documents in splits.values() for document in documents])
    if layers == ["entities"]:
        logger.info("the corpus has no events, so its labelled spans are read as arguments")
        splits = {split: entities_as_arguments(documents) for split, documents in splits.items()}
    elif layers == ["entities", "triggers"]:
        logger.warning(
            "the corpus has no arguments, and its entities are not learnt; "
            "in tagged columns, write a role as B-Argument:Time"
        )
    for split, documents in splits.items():
        if not any(document.events or document.unlinked_arguments for document in documents):
            raise CrosseventError(f"the corpus's {split} documents have no trigger or argument")
    return splits


def entities_as_arguments(documents: list[Document]) -> list[Document]:
    return [replace(d, entities=(), unlinked_arguments=d.entities) for d in documents]


def for_entities(splits: Splits, name: str) -> Splits:
    for split, documents in splits.items():
        if not any(document.entities for document in documents):
            raise CrosseventError(
                f"the {split} documents of {name} have no entity to learn or score"
            )
    return splits


def in_language(
    splits: Mapping[str, list[Document]], language: str, scored: tuple[str, ...]
) -> Splits:
    """Check that the corpus is in `language`, and mark it so. `scored` splits must have names."""
    for split in scored:
        if not any(document.entities for document in splits[split]):
            raise CrosseventError(f'the "{language}" {split} documents have no entity')
    marked = {document.language for document in splits["train"]} - {None, language}
    text = " ".join(document.text for document in splits["train"][:200])
    if is_chinese(text) != (language == "zh") or marked - {"zh"}:
        raise CrosseventError(f'the corpus is not in "{language}"; check corpus, path and language')
    return {split: [replace(d, language=language) for d in splits[split]] for split in splits}
