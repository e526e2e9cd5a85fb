"""A text for a corpus that has only tokens."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from crossevent.core.document import Extent


class Joined(NamedTuple):
    text: str
    sentences: tuple[Extent, ...]
    tokens: tuple[Extent, ...]


def join(
    sentences: Iterable[Sequence[str]], is_spaced: Callable[[str, str], bool] | None = None
) -> Joined:
    """A sentence a line. `is_spaced` says whether a space parts two tokens; by default one does."""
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
    return Joined("".join(pieces), tuple(extents), tuple(tokens))
