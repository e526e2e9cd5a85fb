"""What an entity tagger needs of a corpus."""

from crossevent.document import Document
from crossevent.errors import CrosseventError


def for_entities(splits: dict[str, list[Document]], name: str) -> dict[str, list[Document]]:
    for split, documents in splits.items():
        if not any(document.entities for document in documents):
            raise CrosseventError(
                f"the {split} documents of {name} have no entity to learn or score"
            )
    return splits
