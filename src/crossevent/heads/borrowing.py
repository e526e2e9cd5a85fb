"""Links borrowed from a corpus whose triggers and roles are of another scheme."""

from collections.abc import Sequence
from dataclasses import replace

from crossevent.document import Document, Span
from crossevent.heads.events import LINKS_ONLY

BORROWED = {"bkee-links": "bkee", "cec-links": "cec"}
# BKEE's roles, as near as CEC's come. Its crimes, sentences and posts are all things.
_CEC_ROLES = {
    **{role: role for role in ("Time", "Location", "Object")},
    **dict.fromkeys(("Place", "Origin", "Destination"), "Location"),
    **dict.fromkeys(
        ("Artifact", "Crime", "Instrument", "Money", "Position", "Price", "Sentence", "Vehicle"),
        "Object",
    ),
}


def links_only(document: Document) -> Document:
    """A document for a head with CEC's roles to learn its links from."""

    def as_cec(spans: Sequence[Span]) -> tuple[Span, ...]:
        return tuple(replace(s, label=_CEC_ROLES.get(s.label, "Participant")) for s in spans)

    events = tuple(replace(event, arguments=as_cec(event.arguments)) for event in document.events)
    return replace(document, events=events, metadata={LINKS_ONLY: True})
