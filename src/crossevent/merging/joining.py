"""`merge`: documents with events go in, and come out with stories and clusters."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.merging.articles import article_profiles, index_vectors
from crossevent.merging.features import Floats
from crossevent.merging.grouping import neighbours
from crossevent.merging.model import Merger
from crossevent.merging.resolving import Engine, clustered, unmerged, with_clusters, with_stories
from crossevent.merging.store import Store
from crossevent.scoring.chains import limit_mentions
from crossevent.text.raw import checked
from crossevent.text.times import with_time_values

Location = str | os.PathLike[str]
MOST_EVENTS = 10_000  # in a document


def merge(
    documents: Iterable[Document], *, into: Location | None = None, model: Location | None = None
) -> list[Document]:
    """The same documents, in order, each with its `story`, and each event with its `cluster`.

    `into` is a store, which is made if need be: they are merged with its articles, and added to
    them. `model` is the folder of a trained merger.
    """
    given = prepared(documents)
    if into is None:
        return merged(Merger.named(model), given) if given else []
    with Store.opened(Path(into), creates=True) as store:
        return added(Merger.named(model), given, store)


def prepared(documents: Iterable[Document]) -> list[Document]:
    """Checked, and without any earlier stories and clusters."""
    found, ids = [], set()
    for document in documents:
        if not isinstance(document, Document):
            raise CrosseventError(
                f"merge takes documents, not {type(document).__name__}; extract their events first"
            )
        if document.id in ids:
            raise CrosseventError(f'two documents have the id "{document.id}"; give each its own')
        limit_mentions(checked(document), MOST_EVENTS)
        ids.add(document.id)
        found.append(with_time_values(unmerged(document)))
    return found


def merged(
    merger: Merger, documents: Sequence[Document], engine: Engine | None = None
) -> list[Document]:
    articles = article_profiles(documents, merger.subwords)
    pairs = neighbours(index_vectors(articles), merger.config.stories.neighbours)
    told = with_stories(merger, documents, articles, pairs)
    del articles, pairs
    return with_clusters(told, engine or partial(map, partial(clustered, merger)))


def added(
    merger: Merger, documents: Sequence[Document], store: Store, engine: Engine | None = None
) -> list[Document]:
    """Merge them with the store's articles, whose stories and clusters stay as they are.

    An article that is being replaced takes part until the end, so its new version can keep its ids.
    """

    def vectors(own: Sequence[Document]) -> Floats:
        return index_vectors(article_profiles(own, merger.subwords))

    with store.writing():
        documents = [replace(each, id=store.id_for(each)) for each in documents]
        if new := [each for each in documents if not store.holds(each)]:
            store.use_model(merger.digest, vectors)
            ids, stored = store.vectors_near([each.date for each in new])
            fresh = vectors(new)
            every = np.vstack([stored.reshape(-1, fresh.shape[1]), fresh])
            pairs = np.array(neighbours(every, merger.config.stories.neighbours, len(ids)))
            rows = np.union1d(pairs, np.arange(len(ids), len(every)))
            near = [*store.documents(ids[row] for row in rows[: -len(new)]), *new]
            one, other = rows.searchsorted(pairs)
            told = with_stories(merger, near, article_profiles(near, merger.subwords), (one, other))
            told = told[-len(new) :]
            earlier = store.in_stories({str(each.story) for each in told})
            done = with_clusters(
                [*earlier, *told], engine or partial(map, partial(clustered, merger))
            )
            store.put(done[len(earlier) :], fresh)
        return store.documents(each.id for each in documents)
