"""What the argument tagger needs of a corpus."""

import logging
from dataclasses import replace

from crossevent.document import Document
from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)


def for_arguments(splits: dict[str, list[Document]]) -> dict[str, list[Document]]:
    """Plain tagged columns have labels but no events: there, the labels are roles."""
    if not any(_is_labelled(documents) for documents in splits.values()):
        logger.info("the corpus has no events, so its labelled spans are read as arguments")
        splits = {
            split: [replace(d, entities=(), unlinked_arguments=d.entities) for d in documents]
            for split, documents in splits.items()
        }
    for split, documents in splits.items():
        if not _is_labelled(documents):
            raise CrosseventError(f"the corpus's {split} documents have no trigger or argument")
    return splits


def _is_labelled(documents: list[Document]) -> bool:
    return any(document.events or document.unlinked_arguments for document in documents)
