"""Documents in the groups that a model reads at once, and those that are left out.

Padding moves a model's numbers a little, so equal results need equal groups in every engine.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, DocumentError, first_line
from crossevent.corpora.formats.inputs import Input, merged
from crossevent.extraction import Annotator
from crossevent.text.raw import checked

logger = logging.getLogger(__name__)

MOST_LEADING_FAULTS = 100


class Omission(NamedTuple):
    id: str | None  # a line that cannot be parsed has none, and its reason says where it is
    reason: str


Omit = Callable[[Omission], None]


def report(omission: Omission) -> None:
    name = "a document" if omission.id is None else f'document "{omission.id}"'
    logger.warning("left out %s: %s", name, omission.reason.removeprefix(f"{name}: "))


def summary(count: int, where: str) -> CrosseventError:
    documents = "1 document was" if count == 1 else f"{count} documents were"
    return CrosseventError(
        f"{documents} left out, and the rest are written; mend what is listed {where}, "
        "and extract that on its own"
    )


def sound_documents(inputs: Sequence[Input], omit: Omit) -> Iterator[Document]:
    """Where nothing is sound, the format or a column is wrong, and that is one error."""
    leading: list[Omission] = []
    has_begun = False

    def skip(name: str | None, fault: CrosseventError) -> None:
        (omit if has_begun else leading.append)(Omission(name, str(fault)))
        if len(leading) == MOST_LEADING_FAULTS:
            raise CrosseventError(leading[0].reason)

    for document in merged(inputs, skip):
        try:
            checked(document)  # here, so that a refusal does not wait for the model
        except DocumentError as fault:
            skip(document.id, fault)
            continue
        has_begun = True
        while leading:
            omit(leading.pop(0))
        yield document
    if leading:
        for omission in leading[1:]:
            if omission.id is not None:  # a file of its own, which needs its own mending
                report(omission)
        raise CrosseventError(leading[0].reason)


def groups(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """Those that `Extractor.annotate` makes."""
    from crossevent.extraction import extractor  # it brings in torch

    return extractor.groups(documents)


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
        yield from _by_halves(model, group, omit)


def _by_halves(model: Annotator, group: Sequence[Document], omit: Omit) -> list[Document]:
    try:
        return list(model.annotate(group))
    except DocumentError as error:
        reason = str(error)
    except (CrosseventError, OSError):
        raise  # such as a translator that is out of reach, which would befall the next document too
    except Exception as error:
        if not _still_works(model, group[0]):
            raise
        reason = f"the model failed on it with {type(error).__name__}: {first_line(error)}"
    if len(group) == 1:
        omit(Omission(group[0].id, reason))
        return []
    middle = len(group) // 2
    return _by_halves(model, group[:middle], omit) + _by_halves(model, group[middle:], omit)


def _still_works(model: Annotator, like: Document) -> bool:
    """After some of a GPU's faults nothing works, and then no document is to blame."""
    try:
        list(model.annotate([Document(like.id, "a", like.language)]))
    except Exception:
        return False
    return True
