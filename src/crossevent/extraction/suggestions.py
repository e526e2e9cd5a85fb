"""Choosing the sentences that are most worth labelling: those where the model is least sure."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from crossevent.core.document import Document, Event
from crossevent.text.excerpts import excerpts
from crossevent.text.normalise import key, normalise

THRESHOLD = 0.05  # the least probability of an event that is worth a look
LONGEST = 600  # characters in a sentence


class Candidate(NamedTuple):
    doubt: float
    earliness: int
    sentence: Document


def suggestions(
    found: Iterable[Document], count: int, types: Collection[str], known: Iterable[Document] = ()
) -> list[Document]:
    """The most useful first, with their events of `types`. No sentence of `known` is among them.

    A type or a trigger word counts for less each time that it is chosen, which spreads the choice.
    """
    seen = {_key(each) for document in known for each in excerpts(document)}
    groups: dict[tuple[str, str], list[Candidate]] = defaultdict(list)
    for document in found:
        own = tuple(replace(e, attributes={}) for e in document.events if e.type in types)
        for sentence in excerpts(replace(document, events=own, entities=())) if own else ():
            if sentence.events and len(sentence.text) <= LONGEST and _key(sentence) not in seen:
                seen.add(_key(sentence))
                event = max(sentence.events, key=_doubt)
                word = sentence.text[event.trigger.start : event.trigger.end].casefold()
                heapq.heappush(
                    heap := groups[event.type, word], Candidate(_doubt(event), -len(seen), sentence)
                )
                if len(heap) > count:
                    heapq.heappop(heap)
    waiting = {group: sorted(own) for group, own in groups.items()}
    chosen, taken = list[Document](), Counter[object]()

    def worth(group: tuple[str, str]) -> float:
        return waiting[group][-1].doubt / (1 + taken[group]) / (1 + taken[group[0]])

    while waiting and len(chosen) < count:
        group = max(waiting, key=worth)
        chosen.append(replace(waiting[group].pop().sentence, sentences=(), tokens=()))
        taken.update([group, group[0]])
        if not waiting[group]:
            del waiting[group]
    return chosen


def _doubt(event: Event) -> float:
    """1 at even odds. A sure event keeps some worth, since its roles may still be wrong."""
    confidence = event.trigger.confidence or 0.0
    return max(4 * confidence * (1 - confidence), confidence / 3)


def _key(sentence: Document) -> int:
    return hash(key("".join(normalise(sentence.text).text.split())))
