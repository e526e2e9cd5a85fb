"""What the argument tagger needs of a corpus."""

import logging
from dataclasses import replace

from crossevent.core.document import Document, layers_in
from crossevent.core.errors import CrosseventError

logger = logging.getLogger(__name__)


def for_arguments(splits: dict[str, list[Document]]) -> dict[str, list[Document]]:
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
