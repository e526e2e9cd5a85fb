"""Aligning with a text: spans whose offsets are off, and corpora that have only tokens."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from crossevent.core.document import Document, Extent, Layer, Record, Span
from crossevent.core.errors import CrosseventError

REACH = 40  # characters to either side in which a span's words are looked for

# Kinds of repair. A document's metadata counts the first two under these keys.
MOVED = "moved_spans"  # onto the words that they quote
JOINED = "joined_spans"  # given in pieces, and read from the first piece to the last
UNPLACED = "unplaced_spans"  # their words were not found; only an audit reads on past these
REPAIRS = "misplaced_spans"  # in metadata, for an audit only: the list of `Repair`s


def realign(text: str, start: int, end: int, quoted: str) -> Extent | None:
    """The nearest occurrence of `quoted`, ignoring spaces and a final full stop."""
    if text[start:end] == quoted:
        return start, end
    for words in (quoted, quoted.rstrip(". ")):
        letters = r"\s*".join(map(re.escape, "".join(words.split())))
        matches = re.compile(f"(?=({letters}))").finditer(text, max(0, start - REACH), end + REACH)
        if letters and (places := [match.span(1) for match in matches]):
            return min(places, key=lambda place: abs(place[0] - start))
    return None


def placed(text: str, start: int, end: int, quoted: str) -> Extent:
    if (found := realign(text, start, end, quoted)) is None:
        raise CrosseventError(f"{quoted!r} is not at or near {start}; correct the offsets")
    return found


def trimmed(text: str, span: Span) -> Span:
    """Without outer spaces, which a selection with the mouse often includes."""
    if not 0 <= span.start <= span.end <= len(text):
        message = f"{span.start}-{span.end} is not a span of its {len(text)} characters"
        raise CrosseventError(message)
    words = text[span.start : span.end]
    start = span.end - len(words.lstrip())
    return replace(span, start=start, end=start + len(words.strip())) if words.strip() else span


@dataclass(frozen=True)
class Repair:
    kind: str
    layer: Layer
    span: Span  # as the document has it
    stated: Extent  # as the file has it
    quoted: str


@dataclass
class Repairs:
    """The spans of one document that are not where its file says."""

    text: str
    are_listed: bool  # for an audit; otherwise they are only counted
    made: list[Repair] = field(default_factory=list)

    def span(
        self, layer: Layer, label: str, stated: Extent, quoted: str, found: Extent | None
    ) -> Span:
        """The span where its words were `found`, or else a placeholder near `stated`."""
        start, end = found or sorted(min(max(offset, 0), len(self.text)) for offset in stated)
        span = Span(*(found or realign(self.text, start, end, quoted) or (start, end)), label)
        if found != stated:
            self.made.append(Repair(MOVED if found else UNPLACED, layer, span, stated, quoted))
        return span

    def metadata(self) -> Record:
        counts = Counter(repair.kind for repair in self.made)
        listed = {REPAIRS: self.made} if self.are_listed and self.made else {}
        return {kind: counts[kind] for kind in (MOVED, JOINED) if counts[kind]} | listed


def repair_counts(document: Document) -> Counter[str]:
    """The counts in its metadata. A user's own value under those keys may be anything."""
    counts = {kind: document.metadata.get(kind) for kind in (MOVED, JOINED)}
    return Counter({kind: n for kind, n in counts.items() if type(n) is int and n > 0})


Joined = tuple[str, tuple[Extent, ...], tuple[Extent, ...]]  # a text, its sentences and its tokens


def join(
    sentences: Iterable[Sequence[str]], is_spaced: Callable[[str, str], bool] | None = None
) -> Joined:
    """A text with a sentence a line. `is_spaced` says which tokens have a space between them."""
    pieces: list[str] = []
    extents, tokens, end = [], list[Extent](), 0
    for sentence in sentences:
        for position, token in enumerate(sentence):
            if position:
                gap = " " if is_spaced is None or is_spaced(sentence[position - 1], token) else ""
            else:
                gap = "\n" if pieces else ""
            pieces.append(gap + token)
            end += len(pieces[-1])
            tokens.append((end - len(token), end))
        extents.append((tokens[-len(sentence)][0], end))
    return "".join(pieces), tuple(extents), tuple(tokens)
