"""A document in several languages, as one document for each, and back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from crossevent.core.document import Document, Event, Extent


def by_language(document: Document, extents: Mapping[str, Sequence[Extent]]) -> list[Document]:
    """In each, the other languages' paragraphs are empty lines, so no offset moves."""
    pieces = []
    for language, paragraphs in extents.items():
        text, done = [], 0
        for start, end in paragraphs:
            gap = document.text[done:start]
            text += [gap if gap.isspace() else "\n" * len(gap), document.text[start:end]]
            done = end
        whole = "".join(text).ljust(len(document.text), "\n")
        pieces.append(replace(document.unlabelled(), text=whole, language=language))
    return pieces


def joined(given: Document, pieces: Sequence[Document], parts: Collection[str]) -> Document:
    """`given`, with those `parts` that were found in its pieces. No chain crosses languages."""
    if "names" in parts:
        given = replace(given, entities=tuple(sorted(s for each in pieces for s in each.entities)))
    if "events" not in parts:
        return given
    numbered = ((number, event) for number, each in enumerate(pieces) for event in each.events)
    chains: dict[tuple[int, int], int] = {}
    events: list[Event] = []
    for number, event in sorted(numbered, key=lambda each: each[1].trigger):
        if event.chain is not None:
            event = replace(event, chain=chains.setdefault((number, event.chain), len(chains)))
        events.append(event)
    unlinked = sorted(span for each in pieces for span in each.unlinked_arguments)
    return replace(given, events=tuple(events), unlinked_arguments=tuple(unlinked))
