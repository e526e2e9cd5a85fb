"""Documents in the groups that a model reads at once.

Padding moves a model's numbers a little, so equal results need equal groups in every engine.
"""

from collections.abc import Iterable, Iterator, Sequence

from crossevent.bulk.omissions import Omission, Omit
from crossevent.document import Document
from crossevent.errors import CrosseventError, DocumentError, first_line
from crossevent.extraction import Annotator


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
