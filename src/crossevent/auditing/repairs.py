"""Labels that a reader moved, joined, could not place or did not understand."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from crossevent.auditing.findings import Case, Found
from crossevent.corpora.misplaced import MISPLACED, UNPLACED, Misplaced
from crossevent.corpora.realign import JOINED, MOVED
from crossevent.corpora.unread import UNREAD, Unread, unread_labels
from crossevent.document import Document

NEAR = 2  # characters: as far as a miscounted line end or byte order mark shifts a span
_KINDS = {UNPLACED: "unplaced", MOVED: "moved", JOINED: "joined"}


def repairs(document: Document) -> Iterator[Found]:
    for each in _listed(document):
        (start, end), span = each.stated, each.span
        detail = f"the file quotes {each.quoted!r} at {start}-{end}"
        if each.kind != JOINED and start >= 0:
            detail += f", where the text has {document.text[start:end]!r}"
        case = Case.of(document, each.layer, span, detail)
        yield _KINDS[each.kind], case
        shift = span.start - start
        if each.kind == MOVED and (abs(shift) > NEAR or span.end - end != shift):
            yield "moved_far", case
    for event in document.events:
        if "parts" in event.attributes:  # as the reader of ECB+ marks a trigger in pieces
            yield "joined", Case.of(document, "triggers", event.trigger)


def unread(document: Document) -> Iterator[Found]:
    own = document.metadata
    details = [f'"{k}" is {json.dumps(own[k], ensure_ascii=False)}' for k in unread_labels(own)]
    for detail in [str(own[UNREAD])] if isinstance(own.get(UNREAD), Unread) else details:
        yield UNREAD, Case(document.id, 0, len(document.text), document.text, detail=detail)


def only_counted(documents: Sequence[Document]) -> Counter[str]:
    """A stored document says how many of its spans were moved or joined, but not which."""
    counts: Counter[str] = Counter()
    for document in documents:
        for key in () if _listed(document) else (MOVED, JOINED):
            if type(count := document.metadata.get(key)) is int:
                counts[_KINDS[key]] += count
    return counts


def _listed(document: Document) -> list[Misplaced]:
    # Any other value under this key is the user's own.
    listed = document.metadata.get(MISPLACED)
    return [each for each in listed if isinstance(each, Misplaced)] if type(listed) is list else []
