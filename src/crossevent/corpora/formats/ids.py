"""Ids that tell documents apart."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

from crossevent.core.document import Document

logger = logging.getLogger(__name__)

_COUNT = "INSERT INTO ids VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1 RETURNING *"


def distinct(documents: Iterable[tuple[str, Document]]) -> Iterator[Document]:
    """Each comes after its file's name. A repeated id gains that or, in one file, a number."""
    renamed, example = 0, ""
    # A nameless database lives in a temporary file, so millions of ids take no memory.
    with closing(sqlite3.connect("", check_same_thread=False)) as ids:
        ids.execute("CREATE TABLE ids (id PRIMARY KEY, file, uses) WITHOUT ROWID")
        for file, document in documents:
            name = document.id
            while True:
                _, first, uses = ids.execute(_COUNT, (name, file)).fetchone()
                if uses == 1:
                    break
                name = f"{name}#{uses}" if first == file else f"{file}#{name}"
            if name != document.id:
                renamed, example = renamed + 1, example or f'"{document.id}" is now "{name}"'
                document = replace(document, id=name)
            yield document
    if renamed:
        logger.warning("documents that repeated an id: %d; %s", renamed, example)
