"""Faults in reading, all named in one pass and skipped if asked, and what a writer leaves out."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from crossevent.core.document import Document, Extent
from crossevent.core.errors import CrosseventError
from crossevent.text.normalise import is_chinese

logger = logging.getLogger(__name__)

MOST_NAMED = 100  # faults in a file with no valid document; more suggest the wrong format

T = TypeVar("T")
R = TypeVar("R")

# A callback for a malformed document's id, if it has one, and its fault. Reading then goes on.
Skip = Callable[[str | None, CrosseventError], None]


class Faults(CrosseventError):
    """Several faults of one document or file."""

    def __init__(self, messages: Sequence[str]) -> None:
        self.messages = messages
        super().__init__(messages)

    def __str__(self) -> str:
        return " | ".join(_abridged(self.messages))


@contextmanager
def skipping(skip: Skip | None, name: object) -> Iterator[None]:
    """Pass one document's fault to `skip`, or raise it if there is none."""
    try:
        yield
    except CrosseventError as error:
        if skip is None:
            raise
        skip(str(name) if isinstance(name, str | int) else None, error)


def read_all(read: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Like `map`, but it collects the faults and raises them together."""
    results, messages = [], list[str]()
    for item in items:
        try:
            results.append(read(item))
        except CrosseventError as error:
            messages += _messages(error)
    if messages:
        raise Faults(messages)
    return results


class FaultLog:
    """Collects one input's faults, and counts its bad files and documents."""

    def __init__(self, path: str, skip_bad: bool | None) -> None:
        self.path, self.skip_bad = path, skip_bad
        self.bad: Counter[str] = Counter()
        self.valid = 0
        self.messages: list[str] = []

    def add_document(self, _name: str | None, error: CrosseventError) -> None:
        self.bad["document"] += 1
        self.messages += _messages(error)

    @contextmanager
    def file(self) -> Iterator[None]:
        """Record a fault that ends the reading of one file."""
        valid, first = self.valid, len(self.messages)
        try:
            yield
        except (CrosseventError, OSError) as error:
            self.bad["file" if self.valid == valid else "file's remainder"] += 1
            self.messages += _messages(error)
        if self.valid == valid:
            self.messages[first:] = _abridged(self.messages[first:])

    def report(self) -> None:
        """Name every fault, and fail unless they are to be skipped and something is left."""
        if not self.messages:
            return
        is_skipped = self.skip_bad and self.valid > 0
        if is_listed := is_skipped or len(self.messages) > 1:
            for message in dict.fromkeys(self.messages):
                logger.warning("%s", message)
        bad = " and ".join(f"{n} bad {kind}{'s' * (n > 1)}" for kind, n in self.bad.items())
        if is_skipped:
            logger.warning("%s: skipped %s; documents read: %d", self.path, bad, self.valid)
            return
        fault = self.messages[0]
        if is_listed:
            fault = f"{self.path}: {bad}, with each fault listed above; the first is {fault}"
        offer = "; to leave out what is bad, add --skip-bad (skip_bad in params.yaml)"
        raise CrosseventError(fault + (offer if self.valid and self.skip_bad is not None else ""))


def _messages(error: Exception) -> Sequence[str]:
    return error.messages if isinstance(error, Faults) else [str(error)]


def _abridged(messages: Sequence[str]) -> list[str]:
    if len(messages) <= MOST_NAMED:
        return list(messages)
    return [f"{messages[0]} (and {len(messages) - 1} more faults; is the format right?)"]


class Losses(Counter[str]):
    """How many of each kind of thing were lost in writing a file."""

    def compare(self, given: Document, read_back: Document) -> None:
        """Count what a round trip lost, except labels: each writer counts those itself."""
        language = read_back.language or ("zh" if is_chinese(read_back.text) else None)
        is_same_text = _letters(given.text) == _letters(read_back.text)
        self["texts' spacing"] += is_same_text and given.text != read_back.text
        self["texts' exact wording"] += not is_same_text
        self["documents' ids as they are"] += given.id != read_back.id
        self["documents' languages"] += given.language not in (None, language)
        self["documents' dates"] += given.date != read_back.date
        self["documents' stories"] += given.story != read_back.story
        for name in ("sentences", "tokens"):
            original, kept = (_pieces(each, getattr(each, name)) for each in (given, read_back))
            self[f"documents' own {name}"] += bool(original) and original != kept
        self["metadata fields"] += len(given.metadata.keys() - read_back.metadata.keys())
        self["events' attributes"] += sum(len(event.attributes) for event in given.events)
        self["events' statuses"] += sum(event.status is not None for event in given.events)
        self["events' clusters"] += sum(event.cluster is not None for event in given.events)
        spans = [*given.entities, *given.unlinked_arguments]
        spans += [span for event in given.events for span in (event.trigger, *event.arguments)]
        self["confidences"] += sum(span.confidence is not None for span in spans)
        self["spans' values"] += sum(span.value is not None for span in spans)

    def report(self, opening: str) -> None:
        if summary := ", ".join(f"{what} ({count})" for what, count in (+self).items()):
            logger.warning("%s %s", opening, summary)


def _pieces(document: Document, extents: Iterable[Extent]) -> list[str]:
    return [_letters(document.text[start:end]) for start, end in extents]


def _letters(text: str) -> str:
    return "".join(text.split())
