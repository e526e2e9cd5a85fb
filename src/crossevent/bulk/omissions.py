"""The documents that are left out of the output, and why."""

import logging
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from crossevent.corpora.inputs import Input
from crossevent.corpora.merging import merged
from crossevent.document import Document
from crossevent.errors import CrosseventError, DocumentError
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
