"""Saying what a format cannot hold."""

import logging
from collections import Counter
from collections.abc import Iterable

from crossevent.core.document import Document, Extent
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)


class Losses(Counter[str]):
    """How many of each kind of thing were lost in writing a file."""

    def compare(self, given: Document, read_back: Document) -> None:
        """All but the labels, of which each format keeps a different part."""
        language = read_back.language or ("zh" if is_chinese(read_back.text) else None)
        is_same_text = _letters(given.text) == _letters(read_back.text)
        self["texts' spacing"] += is_same_text and given.text != read_back.text
        self["texts' exact wording"] += not is_same_text
        self["documents' ids as they are"] += given.id != read_back.id
        self["documents' languages"] += given.language not in (None, language)
        for name in ("sentences", "tokens"):
            own, kept = (_pieces(each, getattr(each, name)) for each in (given, read_back))
            self[f"documents' own {name}"] += bool(own) and own != kept
        self["metadata fields"] += len(given.metadata.keys() - read_back.metadata.keys())
        self["events' attributes"] += sum(len(event.attributes) for event in given.events)
        spans = [*given.entities, *given.unlinked_arguments]
        spans += [span for event in given.events for span in (event.trigger, *event.arguments)]
        self["confidences"] += sum(span.confidence is not None for span in spans)

    def report(self, opening: str) -> None:
        if summary := ", ".join(f"{what} ({count})" for what, count in (+self).items()):
            logger.warning("%s %s", opening, summary)


def _pieces(document: Document, extents: Iterable[Extent]) -> list[str]:
    return [_letters(document.text[start:end]) for start, end in extents]


def _letters(text: str) -> str:
    return "".join(text.split())
