"""Putting a stand-off span back on the words that it quotes."""

import re

from crossevent.core.document import Extent
from crossevent.core.errors import CrosseventError

REACH = 40  # characters to either side
MOVED = "moved_spans"  # a document's metadata counts them
JOINED = "joined_spans"  # likewise, spans in pieces that run from the first to the last


def realign(text: str, start: int, end: int, quoted: str) -> Extent | None:
    """The nearest place that reads as `quoted`, spaces and a last full stop aside."""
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
