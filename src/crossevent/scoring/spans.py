"""Exact-match span scores, micro-averaged and per label."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from crossevent.document import LAYERS, Document, Layer
from crossevent.errors import CrosseventError
from crossevent.scoring.counts import Counts, total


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

    Every gold span counts, whether or not a model could express it. `layers` defaults to those
    that the gold has.
    """
    present = [layer for layer in LAYERS if any(document.spans(layer) for document in gold)]
    layers = tuple(layers or present or LAYERS)

    def keys(document: Document) -> dict[str, set[tuple[Layer, int, int]]]:
        by_label = defaultdict(set)
        for layer in layers:
            for span in document.spans(layer):
                by_label[span.label if labelled else ""].add((layer, span.start, span.end))
        return by_label

    documents = []
    labels: dict[str, Counts] = defaultdict(Counts)
    for pair in _pairs(gold, predicted):
        right, found = map(keys, pair)
        counts = {label: Counts.of(right[label], found[label]) for label in {*right, *found}}
        documents.append(total(counts.values()))
        for label in counts:
            labels[label] += counts[label]
    return SpanScores(layers, documents, dict(sorted(labels.items())) if labelled else {})


def _pairs(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> list[tuple[Document, Document]]:
    """Pair by id or, where ids differ but the texts agree, by position."""
    by_id = {document.id: document for document in predicted}
    if len(gold) == len(predicted) == len(by_id) and by_id.keys() == {d.id for d in gold}:
        pairs = [(document, by_id[document.id]) for document in gold]
    elif len(gold) == len(predicted):
        pairs = list(zip(gold, predicted, strict=True))
    else:
        strays = sorted(by_id.keys() ^ {document.id for document in gold})
        example = f'; "{strays[0]}" is in only one of them' if strays else ""
        raise CrosseventError(
            f"the gold has {len(gold)} documents and the prediction {len(predicted)}{example}"
        )
    for right, found in pairs:
        if right.text != found.text:
            raise CrosseventError(
                f'gold document "{right.id}" and predicted document "{found.id}" differ in text, '
                "so their offsets cannot be compared"
            )
    return pairs
