"""Annotating documents a group at a time, and leaving out those that fail.

Padding changes a model's output slightly, so every engine must use the extractor's own groups.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, DocumentError, first_line
from crossevent.corpora.formats.inputs import Input, merged
from crossevent.extraction import Annotator, groups
from crossevent.text.raw import checked

logger = logging.getLogger(__name__)

MAX_LEADING_FAULTS = 100  # before the first valid document


class Omission(NamedTuple):
    id: str | None  # a line that cannot be parsed has none, and its reason says where it is
    reason: str


Omit = Callable[[Omission], None]


def report(*omissions: Omission) -> None:
    for id, reason in omissions:
        name = "a document" if id is None else f'document "{id}"'
        logger.warning("left out %s: %s", name, reason.removeprefix(f"{name}: "))


def valid_documents(inputs: Sequence[Input], omit: Omit) -> Iterator[Document]:
    """Omit invalid documents. If none is valid, the format or a column is wrong: one error."""
    leading: list[Omission] = []
    has_begun = False

    def skip(name: str | None, fault: CrosseventError) -> None:
        (omit if has_begun else leading.append)(Omission(name, str(fault)))
        if len(leading) == MAX_LEADING_FAULTS:
            raise CrosseventError(leading[0].reason)

    for document in merged(inputs, skip):
        try:
            checked(document)  # here, so that the error does not wait for the model to load
        except DocumentError as fault:
            skip(document.id, fault)
            continue
        has_begun = True
        while leading:
            omit(leading.pop(0))
        yield document
    if leading:
        report(*(each for each in leading[1:] if each.id is not None))  # separate files and causes
        raise CrosseventError(leading[0].reason)


def shards(documents: Iterable[Document], size: int) -> Iterator[list[Document]]:
    """Whole groups, until there are `size` documents or more."""
    shard: list[Document] = []
    for group in groups(documents):
        shard += group
        if len(shard) >= size:
            yield shard
            shard = []
    if shard:
        yield shard


def annotated(model: Annotator, documents: Iterable[Document], omit: Omit) -> Iterator[Document]:
    """In order, without those that the model fails on."""
    for group in groups(documents):
        yield from _bisect_failures(model, group, omit)


def _bisect_failures(model: Annotator, group: Sequence[Document], omit: Omit) -> list[Document]:
    try:
        return list(model.annotate(group))
    except DocumentError as error:
        reason = str(error)
    except (CrosseventError, OSError):
        raise  # not about this document: an unreachable translator, say
    except Exception as error:
        if not _still_works(model, group[0]):
            raise
        reason = f"the model failed on it with {type(error).__name__}: {first_line(error)}"
    if len(group) == 1:
        omit(Omission(group[0].id, reason))
        return []
    halves = group[: len(group) // 2], group[len(group) // 2 :]
    return [document for half in halves for document in _bisect_failures(model, half, omit)]


def _still_works(model: Annotator, like: Document) -> bool:
    """After some CUDA errors every call fails, and then the document is not the cause."""
    try:
        list(model.annotate([Document(like.id, "a", like.language)]))
    except Exception:
        return False
    return True
