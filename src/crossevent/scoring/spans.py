"""Span scores by exact match or by overlap, micro-averaged and per label."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence, Set
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import Any

from crossevent.core.document import LAYERS, Document, Layer, Span, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.scoring.counts import Counts, total


def by_id_or_position(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> list[tuple[Document, Document]] | None:
    """Pairs by id or, where the ids differ, by position. None if the numbers differ."""
    if len(gold) != len(predicted):
        return None
    by_id = {document.id: document for document in predicted}
    if len(gold) == len(by_id) and by_id.keys() == {document.id for document in gold}:
        return [(document, by_id[document.id]) for document in gold]
    return list(zip(gold, predicted, strict=True))


def same_words(one: Document, other: Document) -> bool:
    return one.text == other.text or "".join(one.text.split()) == "".join(other.text.split())


def comparable_offsets(document: Document, other: Document) -> Sequence[int]:
    """Offsets that ignore whitespace if the texts differ, since column formats lose spacing."""
    if document.text == other.text:
        return range(len(document.text) + 1)
    return list(accumulate((not character.isspace() for character in document.text), initial=0))


@dataclass(frozen=True)
class SpanScores:
    layers: tuple[Layer, ...]
    documents: list[Counts]
    labels: dict[str, Counts]

    @property
    def total(self) -> Counts:
        return total(self.documents)


def score_spans(
    gold: Sequence[Document],
    predicted: Sequence[Document],
    layers: Sequence[Layer] | None = None,
    *,
    labelled: bool = True,
    overlap: bool = False,
) -> SpanScores:
    """A span is right if its layer, both offsets and, when `labelled`, its label are.

    Every gold span counts, whether or not a model could express it. `layers` defaults to
    `shared_layers`. With `overlap`, a shared character is enough, and each gold span serves once.
    """
    layers = tuple(layers or shared_layers(gold, predicted) or LAYERS)

    def keys(document: Document, other: Document) -> dict[str, set[Hashable]]:
        offsets = comparable_offsets(document, other)
        by_label: dict[str, set[Hashable]] = defaultdict(set)
        for layer in layers:
            for span in document.spans(layer):
                key = layer, offsets[span.start], offsets[span.end]
                by_label[span.label if labelled else ""].add(key)
        return by_label

    documents, labels = score_items(gold, predicted, keys, overlap)
    return SpanScores(layers, documents, labels if labelled else {})


def confusions(
    gold: Sequence[Document], predicted: Sequence[Document], layers: Sequence[Layer], overlap: bool
) -> Counter[tuple[str | None, str | None]]:
    """How often a gold label was predicted as another. None is no span on that side."""
    counts = Counter[tuple[str | None, str | None]]()
    for pair in pairs(gold, predicted):
        for layer in layers:
            right, found = (
                {(s.label, at[s.start], at[s.end]) for s in own.spans(layer)}
                for own, at in ((a, comparable_offsets(a, b)) for a, b in (pair, pair[::-1]))
            )
            for ignores_labels in (False, True):
                for one, other in _matched(right, found, overlap, ignores_labels):
                    right.remove(one)
                    found.remove(other)
                    counts[one[0], other[0]] += ignores_labels
            counts.update(
                [*((each[0], None) for each in right), *((None, each[0]) for each in found)]
            )
    return +counts


def overlapping(gold: Sequence[Span], predicted: Sequence[Span]) -> set[Span]:
    """The predicted spans that overlap a gold one with their label. Each gold one serves once."""
    right, found = ({(s.label, s.start, s.end): s for s in side} for side in (gold, predicted))
    return {found[key] for _, key in _matched(right.keys(), found.keys(), overlap=True)}


def _matched(
    gold: Set[Any], predicted: Set[Any], overlap: bool, ignores_kinds: bool = False
) -> list[tuple[Any, Any]]:
    """Pairs of items, each in one pair at most. An item is its kind, then any starts and ends."""

    def meets(one: Any, other: Any) -> bool:
        if not overlap:
            return bool(one[1:] == other[1:])
        return all(one[n] < other[n + 1] and other[n] < one[n + 1] for n in range(1, len(one), 2))

    same = gold & predicted
    found, waiting = [(each, each) for each in same], sorted(gold - same, key=itemgetter(2, 1, 0))
    for item in sorted(predicted - same, key=itemgetter(2, 1, 0)):
        first = bisect_left(waiting, item[1], key=itemgetter(2))
        for place in range(first, len(waiting)):
            if (ignores_kinds or waiting[place][0] == item[0]) and meets(waiting[place], item):
                found.append((waiting.pop(place), item))
                break
    return found


def shared_layers(gold: Sequence[Document], predicted: Sequence[Document]) -> list[Layer]:
    """The gold's layers, without names or events if the prediction has only the other.

    brat marks each argument as an entity too. Those count only if the prediction uses their labels.
    """
    layers, found = layers_in(gold), layers_in(predicted)
    events: list[Layer] = [layer for layer in layers if layer != "entities"]
    if "entities" not in layers or not events or not found:
        return layers
    if found == ["entities"]:
        return found
    expected, given = ({s.label for d in side for s in d.entities} for side in (gold, predicted))
    return events if expected.isdisjoint(given) else layers


def score_items(
    gold: Sequence[Document],
    predicted: Sequence[Document],
    items: Callable[[Document, Document], dict[str, set[Hashable]]],
    overlap: bool = False,
) -> tuple[list[Counts], dict[str, Counts]]:
    """Counts by document and by label. `items(a, b)` gives the items of `a`, by label."""

    def counted(right: set[Hashable], found: set[Hashable]) -> Counts:
        correct = _matched(right, found, overlap) if overlap else right & found
        return Counts(len(correct), len(found), len(right))

    documents = []
    labels: dict[str, Counts] = defaultdict(Counts)
    for pair in pairs(gold, predicted):
        right, found = (defaultdict(set, items(*side)) for side in (pair, pair[::-1]))
        counts = {label: counted(right[label], found[label]) for label in {*right, *found}}
        documents.append(total(counts.values()))
        for label in counts:
            labels[label] += counts[label]
    return documents, dict(sorted(labels.items()))


def pairs(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> list[tuple[Document, Document]]:
    pairs = by_id_or_position(gold, predicted)
    if pairs is None:
        strays = sorted({d.id for d in predicted} ^ {d.id for d in gold})
        example = f'; "{strays[0]}" is in only one of them' if strays else ""
        raise CrosseventError(
            f"the gold has {len(gold)} documents and the prediction {len(predicted)}{example}"
        )
    for right, found in pairs:
        if not same_words(right, found):
            raise CrosseventError(
                f'gold document "{right.id}" and predicted document "{found.id}" differ in text, '
                "so their offsets cannot be compared"
            )
    return pairs
