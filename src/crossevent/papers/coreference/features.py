"""Rich features, after Liu et al. 2014: of a pair, and of each mention alone."""

from collections.abc import Collection, Hashable, Sequence

import numpy as np

from crossevent.core.document import Document, Span
from crossevent.papers.coreference.clauses import Reading
from crossevent.papers.coreference.matches import (
    Matrix,
    agreement,
    attributes,
    same_attributes,
    same_stem,
)
from crossevent.papers.coreference.mentions import sentence_numbers
from crossevent.text.normalise import UNIT, normalise
from crossevent.text.stems import stem

CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
NEAR = 4  # words to either side of a trigger
_BLANK = Reading([""], ["X"], (0, 1), 0, (0, 1))


def rich_features(
    document: Document, own: Sequence[Reading | None], roles: Sequence[str], triggers: Matrix
) -> list[Matrix]:
    """`triggers` is (mentions, size): each trigger's word vector."""
    readings = [reading or _BLANK for reading in own]
    stems = [[stem(word) for word in reading.words] for reading in readings]

    def words(
        tags: Collection[str], places: Sequence[Sequence[int]] | None = None
    ) -> list[set[str]]:
        return [
            {own[n] for n in range(len(own))[slice(*place)] if reading.tags[n] in tags}
            for own, reading, place in zip(
                stems, readings, places or [(0, len(own)) for own in stems], strict=True
            )
        ]

    near = [(max(0, r.trigger[0] - NEAR), r.trigger[1] + NEAR) for r in readings]
    spelt = ["".join(r.words[slice(*r.trigger)]).lower() for r in readings]
    arguments = arguments_of(document)
    units = {a: _units(document, a) for own in arguments for a in own}
    bags: list[Sequence[Collection[Hashable]]] = [
        [set(own[slice(*r.trigger)]) for own, r in zip(stems, readings, strict=True)],
        [set(text) for text in spelt],
        [{text[n : n + 3] for n in range(len(text))} for text in spelt],
        words(CONTENT),
        words(CONTENT, near),
        words(CONTENT, [reading.clause for reading in readings]),
        words(["PROPN"]),
        words(["NUM"]),
        words(["NUM"], near),
        arguments,
        [{unit for a in own for unit in units[a]} for own in arguments],
    ]
    features = [feature for bag in bags for feature in _overlaps(bag)]
    for role in roles:
        fillers = [{u for a in own if a.label == role for u in units[a]} for own in arguments]
        features += _overlaps(fillers)[1:]
    directions = triggers / (np.linalg.norm(triggers, axis=1, keepdims=True) + 1e-9)
    heads = agreement([own[r.head] for own, r in zip(stems, readings, strict=True)])
    kinds, alike = same_attributes(document), same_stem(document)
    features += [directions @ directions.T, heads, *_company(kinds), *_company(alike)]
    # What tells pairs of one kind apart differs from what tells the rest.
    return [kinds, *features, *(kinds * feature for feature in features)]


def traits(document: Document, own: Sequence[Reading | None]) -> list[set[str]]:
    """What may be said of each mention alone, such as that "the" stands before it."""
    found = []
    for event, each, number in zip(document.events, own, sentence_numbers(document), strict=True):
        reading, values = each or _BLANK, attributes(event)
        (first, last), words = reading.trigger, [word.lower() for word in reading.words]
        before = range(max(0, reading.head - 3), reading.head)
        tag = reading.tags[reading.head]
        found.append(
            {
                *(f"{name}={value}" for name, value in values.items() if value),
                *(f"role={argument.label}" for argument in event.arguments),
                *(f"opens={words[n]}" for n in before if reading.tags[n] in ("DET", "PRON", "AUX")),
                *(f"before={word}" for word in words[max(0, first - 1) : first]),
                *(f"after={word}" for word in words[last : last + 1]),
                f"kind={values['subtype']}/{values['modality']}",
                f"head={words[reading.head]}",
                f"tag={tag}",
                f"plural={tag == 'NOUN' and words[reading.head][-1:] == 's'}",
                f"arguments={min(len(event.arguments), 4)}",
                f"sentence={number.bit_length()}",
            }
        )
    return found


def arguments_of(document: Document) -> list[set[Span]]:
    """An event's own, and those of its sentence that the corpus links to no event."""
    unlinked: dict[int, set[Span]] = {}
    spans = document.unlinked_arguments
    for span, number in zip(spans, sentence_numbers(document, spans), strict=True):
        unlinked.setdefault(number, set()).add(span)
    return [
        unlinked.get(number, set()).union(event.arguments)
        for event, number in zip(document.events, sentence_numbers(document), strict=True)
    ]


def _units(document: Document, span: Span) -> set[str]:
    units = UNIT.findall(normalise(document.text, (span.start, span.end)).text)
    return {stem(unit) for unit in units if unit.isalnum()} - {"the", "a", "an", "of", "的"}


def _overlaps(bags: Sequence[Collection[Hashable]]) -> list[Matrix]:
    """The cosine with rarer items weighted up, the share of the smaller bag, and a clash."""
    columns: dict[Hashable, int] = {}
    cells = [[columns.setdefault(x, len(columns)) for x in sorted(bag, key=repr)] for bag in bags]
    holds = np.zeros((len(bags), len(columns)), np.float32)
    for row, own in enumerate(cells):
        holds[row, own] = 1
    weighted = holds * np.log((1 + len(bags)) / np.maximum(holds.sum(0), 1))
    weighted /= np.linalg.norm(weighted, axis=1, keepdims=True) + 1e-9
    shared, smaller = holds @ holds.T, np.minimum.outer(holds.sum(1), holds.sum(1))
    clash = (smaller > 0) & (shared == 0)
    return [weighted @ weighted.T, shared / np.maximum(smaller, 1), clash.astype(np.float32)]


def _company(same: Matrix) -> list[Matrix]:
    """How many mentions are like the later one: in all, before each of the two, and between."""
    before = np.cumsum(same, axis=0) - same  # [i, j]: those like j that come before i
    everywhere, latest = (
        np.broadcast_to(row, same.shape) for row in (same.sum(0), before.diagonal())
    )
    counts = [everywhere, latest, before, np.abs(latest - before)]
    return [
        *(np.log1p(count) / 2 for count in counts),
        (everywhere / len(same)).astype(np.float32),
        same * (before == 0),
    ]
