"""Which names stand for one person, place or organisation, and the events of each."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from crossevent.core.document import Document, Span
from crossevent.merging.names import pinyin
from crossevent.merging.places import places_in
from crossevent.text.normalise import normalise
from crossevent.text.spelling import plain

Words = tuple[str, ...]
Name = tuple[str, Words]  # with its label
_HAN = re.compile("[一-鿿]")
_PARTS = re.compile(r"[^\W_]+")


def identities(documents: Sequence[Document], knows_places: bool) -> list[dict[Span, Name]]:
    """For each document, whom each of its names stands for.

    A part of a person's name stands for the one longer name in its document that has it. A surname
    that is left alone then stands for the one full name in all the documents that ends with it.
    """
    found = []
    for document in documents:
        own = {s: _name(s.label, document.text[s.start : s.end][:100]) for s in document.entities}
        places = places_in(document) if knows_places else {}
        own |= {span: _name(span.label, place.name) for span, place in places.items()}
        fuller = _fuller(own.values(), _parts)
        own = {span: fuller.get(name, name) for span, name in own.items()}
        for span, (label, words) in own.items():
            if label == "PER" and "某" in document.text[span.start : span.end] and not words[1:]:
                own[span] = label, (*words, document.id, "")  # another article's 王某 is another
        found.append(own)
    fuller = _fuller((name for own in found for name in own.values()), _surname)
    found = [{span: fuller.get(name, name) for span, name in own.items()} for own in found]
    spelt = defaultdict(set)
    for name in {name for own in found for name in own.values()}:
        spelt[_in_latin(name)].add(name)
    # 王建国 is Wang Jianguo, unless 王建果 is there too; and so is Hùng Hung, unless Hưng is.
    alike = {name: latin for latin, own in spelt.items() if len(own - {latin}) == 1 for name in own}
    return [{span: alike.get(name, name) for span, name in own.items()} for own in found]


@lru_cache(2**16)
def _name(label: str, written: str) -> Name:
    if label != "PER":
        return label, ("".join(_PARTS.findall(plain(written))),)
    words = _PARTS.findall(normalise(written).text.casefold())
    words = [plain(word) if _HAN.match(word) else word for word in words]
    if len(words) == 1 and len(words[0]) <= 3 and _HAN.match(words[0]):
        whole = words[0].rstrip("某") or words[0]
        words = [whole[0], whole[1:]] if whole[1:] else [whole]
    return label, tuple(words)


def _in_latin(name: Name) -> Name:
    return name[0], tuple("".join(pinyin(w)) if _HAN.match(w) else plain(w) for w in name[1])


def _parts(words: Words) -> list[Words]:
    """A father has his son's name without the "Jr."."""
    sizes = () if words and words[-1] in ("jr", "sr", "ii", "iii") else range(1, len(words))
    return [words[:1], *(words[-size:] for size in sizes)] if sizes else []


def _surname(words: Words) -> list[Words]:
    """So many share a Chinese family name, or a Vietnamese given one, that neither tells."""
    is_foreign = len(words[0]) > 1 if _HAN.match(words[0]) else words[-1].isascii()
    return [words[-1:]] if is_foreign and words[-1] and _parts(words) else []


def _fuller(names: Iterable[Name], parts: Callable[[Words], list[Words]]) -> dict[Name, Name]:
    holders = defaultdict(set)
    for label, words in (name for name in names if name[0] == "PER" and name[1][1:]):
        for part in parts(words):
            holders[label, part].add((label, words))
            if len(part) == 1 and _HAN.match(part[0]):  # 特朗普 alone reads as a whole Chinese name
                holders[_name(label, part[0])].add((label, words))
    return {part: min(own) for part, own in holders.items() if len(own) == 1}
