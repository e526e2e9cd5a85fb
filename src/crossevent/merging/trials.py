"""The merger's corpora as the extractor sees them, its predictions, and a baseline."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from simplemma import lemmatize

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import OTHER
from crossevent.core.settings import Settings
from crossevent.core.splits import Splits, read_splits
from crossevent.merging.joining import merged, prepared
from crossevent.merging.model import Merger
from crossevent.merging.resolving import unmerged
from crossevent.scoring import clusters
from crossevent.scoring.clusters import RAW, TIMES
from crossevent.text.times import with_time_values

Documents = Sequence[Document]
Extract = Callable[[Documents, bool], list[Document]]  # the flag asks for `Other` events too


class TrialChoice(Settings):
    scored: str
    baseline: Literal["lemma"] | None


def predicted(choice: TrialChoice, found: Path, model: Path) -> Splits:
    """For dev and test. Only the baseline sees any gold: dev's stories."""
    if choice.scored not in (known := sorted(each.name for each in found.iterdir())):
        raise CrosseventError(
            f'merging.scored is "{choice.scored}", but the corpora are {", ".join(known)}'
        )
    splits = read_splits(found / choice.scored, ["dev", "test"])
    if choice.scored.startswith(TIMES):
        return {s: [with_time_values(without_values(d)) for d in splits[s]] for s in splits}
    if choice.baseline:
        if "dev" not in splits:
            raise CrosseventError(
                f"{choice.scored} has no dev split for the baseline to be tuned on"
            )
        return {s: by_lemma(list(map(unmerged, splits[s])), splits["dev"]) for s in splits}
    merger = Merger.named(model)
    return {split: merged(merger, prepared(own)) for split, own in splits.items()}


def as_extracted(corpora: Mapping[str, Splits], extract: Extract) -> Iterator[tuple[str, Splits]]:
    """With the model's events, and the gold's stories and clusters.

    A corpus of untyped events is given twice: with its own mentions, and as NAME_raw.
    """
    for name, splits in corpora.items():
        if name.startswith(TIMES):
            yield name, splits
            continue
        is_untyped = any(e.type == OTHER for each in splits["test"] for e in each.events)
        bare = {
            s: [replace(d.unlabelled(), sentences=(), tokens=()) for d in splits[s]] for s in splits
        }
        found = {split: extract(own, is_untyped) for split, own in bare.items()}
        if is_untyped:
            yield name, {s: list(map(_with_gold_mentions, splits[s], found[s])) for s in splits}
        told = {s: list(map(_with_gold_clusters, splits[s], found[s])) for s in splits}
        yield name + RAW * is_untyped, told


def _with_gold_clusters(gold: Document, found: Document) -> Document:
    met = clusters.met_events(gold, found)
    return replace(
        found, events=tuple(replace(e, cluster=g.cluster if g else None) for e, g in met)
    )


def _with_gold_mentions(gold: Document, found: Document) -> Document:
    """Each takes the arguments of the event that the model found there."""
    met = clusters.met_events(found, gold)
    return replace(
        found, events=tuple(replace(e, arguments=f.arguments if f else ()) for e, f in met)
    )


def without_values(document: Document) -> Document:
    events = (
        replace(event, arguments=tuple(replace(span, value=None) for span in event.arguments))
        for event in document.events
    )
    return replace(document, events=tuple(events))


def by_lemma(documents: Documents, dev: Documents) -> list[Document]:
    """Triggers with one lemma, in stories that are made by TF-IDF with a cut-off chosen on dev."""

    def b3(cutoff: float) -> float:
        return clusters.score_stories(dev, _by_words(dev, cutoff)).flat()["b3_f1"]

    def named(document: Document) -> Document:
        words = (document.text[e.trigger.start : e.trigger.end] for e in document.events)
        names = (f"{document.story}/{_lemma(each, document.language or 'en')}" for each in words)
        return replace(
            document,
            events=tuple(
                replace(e, cluster=n) for e, n in zip(document.events, names, strict=True)
            ),
        )

    return list(map(named, _by_words(documents, max(np.arange(0.7, 1, 0.02), key=b3))))


@cache
def _lemma(words: str, language: str) -> str:
    return lemmatize(words.lower().split()[0], "en") if language == "en" else words.lower()


def _by_words(documents: Documents, cutoff: float) -> list[Document]:
    from sklearn.cluster import AgglomerativeClustering
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_distances

    vectors = TfidfVectorizer(stop_words="english").fit_transform(each.text for each in documents)
    joining = AgglomerativeClustering(
        None, metric="precomputed", linkage="average", distance_threshold=cutoff
    )
    stories = joining.fit_predict(cosine_distances(vectors))
    return [replace(each, story=str(story)) for each, story in zip(documents, stories, strict=True)]
