"""A pair's features: the paper's matches (equation 2), and rich ones after Liu et al. 2014."""

from collections.abc import Collection, Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from crossevent.core.document import Document, Event, Span
from crossevent.papers.coreference.mentions import ParsedMention, sentence_numbers
from crossevent.text.normalise import UNIT, normalise
from crossevent.text.words import stem, trigger_stems

Matrix = NDArray[np.float32]  # (mentions, mentions)

ATTRIBUTES = ("type", "subtype", "modality", "polarity", "genericity", "tense")
STEPS = (1, 2, 3, 5, 8, 13)


def attributes(event: Event) -> dict[str, str | None]:
    """A type reads `Type.Subtype`. Realis, as CASIE has it, gives modality and genericity."""
    own = {name.lower(): str(v).lower() for name, v in event.attributes.items() if v is not None}
    if realis := own.get("realis"):
        own.setdefault("modality", realis)
        own.setdefault("genericity", "generic" if realis.startswith("gener") else "specific")
    own["type"] = event.type.partition(".")[0]
    own["subtype"] = f"{event.type}.{own['subtype']}" if "subtype" in own else event.type
    return {name: own.get(name) for name in ATTRIBUTES}


def known_attributes(events: Iterable[Event]) -> list[str]:
    return sorted({name for event in events for name, value in attributes(event).items() if value})


def mixed_pairs(document: Document) -> NDArray[np.bool_]:
    """Whether each pair, in the order of `np.triu_indices`, differs in type."""
    types = agreement([attributes(event)["type"] for event in document.events])
    return types[np.triu_indices(len(types), 1)] < 0


def agreement(values: Sequence[Hashable]) -> Matrix:
    """1 where two values are the same, -1 where they differ, and 0 where either is None."""
    numbers: dict[Hashable, int] = {None: 0}
    codes = np.array([numbers.setdefault(value, len(numbers)) for value in values])
    known = (codes[:, None] > 0) & (codes > 0)
    return np.asarray(np.where(codes[:, None] == codes, 1, -1) * known, np.float32)


def match_features(document: Document) -> list[Matrix]:
    """The seven matches, then the distance in sentences and in mentions."""
    own = [attributes(event) for event in document.events]
    matches = [agreement([each[name] for each in own]) for name in ATTRIBUTES]
    matches.append(agreement(trigger_stems(document)))
    for places in (np.array(sentence_numbers(document)), np.arange(len(own))):
        gap = np.abs(places[:, None] - places).astype(np.float32)
        matches += [np.log1p(gap) / 2, *((gap < step).astype(np.float32) for step in STEPS)]
    return matches


def rule_scores(rule: str, document: Document) -> Matrix:
    """1 where two mentions have the `same_stem`, or the `same_attributes`, and otherwise 0."""
    if rule == "same_stem":
        return agreement(trigger_stems(document)).clip(0)
    return agreement([tuple(attributes(event).values()) for event in document.events]).clip(0)


CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
NEAR = 4  # words to either side of a trigger
_BLANK = ParsedMention([""], ["X"], (0, 1), 0, (0, 1))


def rich_features(
    document: Document, own: Sequence[ParsedMention | None], roles: Sequence[str], triggers: Matrix
) -> list[Matrix]:
    """`triggers` is (mentions, size): each trigger's word vector."""
    mentions = [parsed or _BLANK for parsed in own]
    stems = [[stem(word) for word in parsed.words] for parsed in mentions]

    def words(tags: Collection[str], places: Sequence[Sequence[int]]) -> list[set[str]]:
        return [
            {own[n] for n in range(len(own))[slice(*place)] if parsed.tags[n] in tags}
            for own, parsed, place in zip(stems, mentions, places, strict=True)
        ]

    whole = [(0, len(own)) for own in stems]
    near = [(max(0, r.trigger[0] - NEAR), r.trigger[1] + NEAR) for r in mentions]
    spelt = ["".join(r.words[slice(*r.trigger)]).lower() for r in mentions]
    arguments = arguments_of(document)
    units = {a: _units(document, a) for own in arguments for a in own}
    bags: list[Sequence[Collection[Hashable]]] = [
        [set(own[slice(*r.trigger)]) for own, r in zip(stems, mentions, strict=True)],
        [set(text) for text in spelt],
        [{text[n : n + 3] for n in range(len(text))} for text in spelt],
        words(CONTENT, whole),
        words(CONTENT, near),
        words(CONTENT, [parsed.clause for parsed in mentions]),
        words(["PROPN"], whole),
        words(["NUM"], whole),
        words(["NUM"], near),
        arguments,
        [{unit for a in own for unit in units[a]} for own in arguments],
    ]
    features = [feature for bag in bags for feature in _overlaps(bag)]
    for role in roles:
        fillers = [{u for a in own if a.label == role for u in units[a]} for own in arguments]
        features += _overlaps(fillers)[1:]
    directions = triggers / (np.linalg.norm(triggers, axis=1, keepdims=True) + 1e-9)
    heads = agreement([own[r.head] for own, r in zip(stems, mentions, strict=True)])
    kinds, alike = rule_scores("same_attributes", document), rule_scores("same_stem", document)
    features += [directions @ directions.T, heads, *_counts_alike(kinds), *_counts_alike(alike)]
    # Interaction terms: features weigh differently for pairs whose attributes all match.
    return [kinds, *features, *(kinds * feature for feature in features)]


def traits(document: Document, own: Sequence[ParsedMention | None]) -> list[set[str]]:
    """Each mention's own binary features, such as `before=the`."""
    found = []
    for event, each, number in zip(document.events, own, sentence_numbers(document), strict=True):
        parsed, values = each or _BLANK, attributes(event)
        (first, last), words = parsed.trigger, [word.lower() for word in parsed.words]
        before = range(max(0, parsed.head - 3), parsed.head)
        tag = parsed.tags[parsed.head]
        found.append(
            {
                *(f"{name}={value}" for name, value in values.items() if value),
                *(f"role={argument.label}" for argument in event.arguments),
                *(f"opens={words[n]}" for n in before if parsed.tags[n] in ("DET", "PRON", "AUX")),
                *(f"before={word}" for word in words[max(0, first - 1) : first]),
                *(f"after={word}" for word in words[last : last + 1]),
                f"kind={values['subtype']}/{values['modality']}",
                f"head={words[parsed.head]}",
                f"tag={tag}",
                f"plural={tag == 'NOUN' and words[parsed.head][-1:] == 's'}",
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
    """The IDF-weighted cosine, the overlap coefficient, and whether non-empty bags are disjoint."""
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


def _counts_alike(same: Matrix) -> list[Matrix]:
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
