"""Exact-match span scores, micro-averaged and per label."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from crossevent.core.document import LAYERS, Document, Layer, layers_in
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
) -> SpanScores:
    """A span is right if its layer, both offsets and, when `labelled`, its label are.

    Every gold span counts, whether or not a model could express it. `layers` defaults to
    `shared_layers`.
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

    documents, labels = score_items(gold, predicted, keys)
    return SpanScores(layers, documents, labels if labelled else {})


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
) -> tuple[list[Counts], dict[str, Counts]]:
    """Counts by document and by label. `items(a, b)` gives the items of `a`, by label."""
    documents = []
    labels: dict[str, Counts] = defaultdict(Counts)
    for pair in pairs(gold, predicted):
        right, found = (defaultdict(set, items(*side)) for side in (pair, pair[::-1]))
        counts = {label: Counts.of(right[label], found[label]) for label in {*right, *found}}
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
