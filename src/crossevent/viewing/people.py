"""Which names stand for one person, place or organisation, and the events of each."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from crossevent.core.document import Document, Span
from crossevent.merging.names import pinyin
from crossevent.merging.places import places_in
from crossevent.text.spelling import plain

Name = tuple[str, tuple[str, ...]]  # its label, and its words
_PARTS = re.compile(r"[^\W_]+")


def identities(documents: Sequence[Document], knows_places: bool) -> list[dict[Span, Name]]:
    """For each document, whom each of its names stands for.

    A person's surname or given name alone stands for the one longer name that has it: in its own
    document, or else in all of them.
    """
    found = []
    for document in documents:
        own = {s: _name(s.label, document.text[s.start : s.end][:100]) for s in document.entities}
        places = places_in(document) if knows_places else {}
        own |= {span: _name(span.label, place.name) for span, place in places.items()}
        fuller = _fuller(own.values())
        found.append({span: fuller.get(name, name) for span, name in own.items()})
    fuller = _fuller(name for own in found for name in own.values())
    return [{span: fuller.get(name, name) for span, name in own.items()} for own in found]


@lru_cache(2**16)
def _name(label: str, written: str) -> Name:
    """A Chinese person's is spelt as English would: the family name, and then the given name."""
    words = _PARTS.findall(plain(written))
    if label == "PER" and len(words) == 1 and len(words[0]) <= 3 and not words[0].isascii():
        family, *given = pinyin(words[0].removesuffix("某") or words[0])
        words = [family, "".join(given)] if given else [family]
    return label, tuple(words) if label == "PER" else ("".join(words),)


def _fuller(names: Iterable[Name]) -> dict[Name, Name]:
    holders = defaultdict(set)
    for label, words in (name for name in names if name[0] == "PER"):
        for size in range(1, len(words)):
            for part in (words[:size], words[-size:]):
                holders[label, part].add((label, words))
    return {part: min(own) for part, own in holders.items() if len(own) == 1}
