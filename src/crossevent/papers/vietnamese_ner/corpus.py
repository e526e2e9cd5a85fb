"""Hiding the Vietnamese labels that training may not see."""

import hashlib
from collections.abc import Mapping

from crossevent.core.document import Document, Extent
from crossevent.core.errors import CrosseventError
from crossevent.text.passages import respelled
from crossevent.text.sentences import sentences

Splits = Mapping[str, list[Document]]
Labelled = Mapping[str, list[list[Extent]]]  # by split and document: the sentences with labels


def visible(splits: Splits, count: int | None) -> tuple[dict[str, list[Document]], Labelled]:
    """Keep the labels of `count` training sentences (None is all), and dev's unless that is 0.

    Sentences are chosen by their text's hash, so a greater count keeps those of a smaller one.
    """
    train = [respelled(document) for document in splits["train"]]
    ranked = sorted(
        (hashlib.sha256(f"{d.id} {d.text[start:end]}".encode()).digest(), number, start, end)
        for number, d in enumerate(train)
        for start, end in sentences(d)
    )
    if count is not None and count > len(ranked):
        raise CrosseventError(
            f"labelled is {count}, but there are {len(ranked)} training sentences; null is all"
        )
    chosen: list[list[Extent]] = [[] for _ in train]
    for _, number, start, end in ranked[:count]:
        chosen[number].append((start, end))
    dev = [respelled(document) for document in splits["dev"]]
    labelled = {"train": chosen, "dev": [[] if count == 0 else list(sentences(d)) for d in dev]}
    shown = {"train": train, "dev": dev}
    return {s: list(map(_with_labels_in, shown[s], labelled[s])) for s in shown}, labelled


def _with_labels_in(document: Document, extents: list[Extent]) -> Document:
    kept = (s for s in document.entities if any(a < s.end and s.start < b for a, b in extents))
    return Document(
        document.id,
        document.text,
        document.language,
        tuple(kept),
        sentences=document.sentences,
    )
