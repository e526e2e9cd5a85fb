"""Exact-match span scores, micro-averaged and per label."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from crossevent.document import LAYERS, Document, Layer, layers_in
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
    layers = tuple(layers or layers_in(gold) or LAYERS)

    def keys(document: Document, is_respaced: bool) -> dict[str, set[tuple[Layer, int, int]]]:
        # Tagged columns do not keep a text's spacing, so then only other characters are counted.
        steps = (not (is_respaced and character.isspace()) for character in document.text)
        offsets = list(accumulate(steps, initial=0))
        by_label = defaultdict(set)
        for layer in layers:
            for span in document.spans(layer):
                key = layer, offsets[span.start], offsets[span.end]
                by_label[span.label if labelled else ""].add(key)
        return by_label

    documents = []
    labels: dict[str, Counts] = defaultdict(Counts)
    for pair in _pairs(gold, predicted):
        right, found = (keys(document, pair[0].text != pair[1].text) for document in pair)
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
        if "".join(right.text.split()) != "".join(found.text.split()):
            raise CrosseventError(
                f'gold document "{right.id}" and predicted document "{found.id}" differ in text, '
                "so their offsets cannot be compared"
            )
    return pairs
