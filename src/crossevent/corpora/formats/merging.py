"""Several inputs as one stream of documents, with ids that tell them apart."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from crossevent.core.document import Document
from crossevent.corpora.formats.ids import distinct
from crossevent.corpora.formats.inputs import Input
from crossevent.corpora.formats.malformed import Skip

_NAMED_BY_FILE = ("text", "docx", "pdf", "html", None)
_REMEMBER = "INSERT OR IGNORE INTO ids VALUES (?, ?)"
_IS_SHARED = "SELECT 1 FROM ids WHERE id = ? AND input != ?"


def merged(inputs: Sequence[Input], skip: Skip | None = None) -> Iterator[Document]:
    """Every input's documents, in order. An id that two inputs share gains its input's path."""
    named = inputs[0].by_file(skip) if len(inputs) == 1 else _by_input(inputs, skip)
    return distinct(named)


def _by_input(inputs: Sequence[Input], skip: Skip | None) -> Iterator[tuple[str, Document]]:
    # A nameless database lives in a temporary file, so millions of ids take no memory.
    with closing(sqlite3.connect("", check_same_thread=False)) as ids:
        ids.execute("CREATE TABLE ids (id TEXT, input INT, PRIMARY KEY (id, input)) WITHOUT ROWID")
        for number, each in enumerate(inputs):
            ids.executemany(_REMEMBER, ((name, number) for name in _foreseen_ids(each, skip)))
        for number, each in enumerate(inputs):
            for file, document in each.by_file(skip):
                ids.execute(_REMEMBER, (document.id, number))
                is_shared = ids.execute(_IS_SHARED, (document.id, number)).fetchone()
                yield (
                    file,
                    replace(document, id=f"{each.path}#{document.id}") if is_shared else document,
                )


def count(inputs: Sequence[Input]) -> int | None:
    """How many documents there are, if that is known without reading them."""
    return sum(len(each.files) for each in inputs) if all(map(_is_raw_text, inputs)) else None


def _is_raw_text(each: Input) -> bool:
    return all(each.format(file) in _NAMED_BY_FILE for file in each.files.values())


def _foreseen_ids(each: Input, skip: Skip | None) -> Iterator[str]:
    if _is_raw_text(each):
        yield from each.files
    elif not each.is_pipe:
        readers = logging.getLogger("crossevent")
        level = readers.level
        readers.setLevel(logging.ERROR)  # their notes come with the second reading
        try:
            read = each.by_file(None if skip is None else lambda _name, _fault: None)
            yield from (document.id for _, document in read)
        finally:
            readers.setLevel(level)
