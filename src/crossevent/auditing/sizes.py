"""How much a split holds: its sizes, its labels and the lengths of its spans."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from crossevent.auditing.findings import Case
from crossevent.document import LAYERS, Document, Layer

_PERCENTILES = {"shortest": 0, "median": 50, "p95": 95, "longest": 100}


def sizes(documents: Sequence[Document], sentences: Sequence[Case]) -> dict[str, int]:
    chains = [c for document in documents for c in document.chains() if c[0].chain is not None]
    return {
        "documents": len(documents),
        "unlabelled_documents": sum(not any(map(d.spans, LAYERS)) for d in documents),
        "sentences": len(sentences),
        "characters": sum(len(document.text) for document in documents),
        "longest_sentence": max((len(sentence.text) for sentence in sentences), default=0),
        **{layer: sum(len(d.spans(layer)) for d in documents) for layer in LAYERS},
        "events": sum(len(document.events) for document in documents),
        "chains": len(chains),
        "singleton_chains": sum(len(chain) == 1 for chain in chains),
    }


def labels(documents: Sequence[Document], layer: Layer) -> dict[str, int]:
    return dict(Counter(span.label for d in documents for span in d.spans(layer)).most_common())


def lengths(documents: Sequence[Document], layer: Layer) -> dict[str, int] | None:
    """In characters, by nearest rank."""
    ranked = sorted(span.end - span.start for d in documents for span in d.spans(layer))
    ranks = {name: max(1, ceil(len(ranked) * share / 100)) for name, share in _PERCENTILES.items()}
    return {name: ranked[rank - 1] for name, rank in ranks.items()} if ranked else None
