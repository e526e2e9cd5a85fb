"""Training the merger on documents whose stories and clusters are known."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import PositiveInt

from crossevent.core.document import Document
from crossevent.core.settings import Settings
from crossevent.layers.pretrained import FrozenSettings
from crossevent.merging.articles import article_pairs, article_profiles, index_vectors
from crossevent.merging.chains import Chains
from crossevent.merging.features import Floats, Numbers
from crossevent.merging.grouping import Pairs, neighbours
from crossevent.merging.model import Merger, MergerConfig, PairScorer, ScorerSettings
from crossevent.merging.resolving import (
    APART,
    chain_pairs,
    named_clusters,
    named_stories,
    unmerged,
)
from crossevent.merging.subwords import Subwords, aligning_projection, rarities
from crossevent.merging.trials import without_values
from crossevent.scoring.clusters import score_clusters, score_stories
from crossevent.training.loop import Task, TrainingSettings, train

THRESHOLDS = [step / 20 for step in range(3, 16)]
LOOSE = 0.03  # a threshold that puts look-alikes in one story, so that their chains are learnt from
Sources = Mapping[str, Sequence[Document]]
Features = Callable[[Numbers, Numbers], Floats]


class MergerSettings(Settings):
    encoder: FrozenSettings
    width: PositiveInt
    stories: ScorerSettings
    clusters: ScorerSettings
    training: TrainingSettings


class Problem(NamedTuple):
    """One corpus's pairs."""

    features: Floats
    is_same: NDArray[np.float32]  # NaN where it is not known
    score: Callable[[NDArray[np.float64], float], float]  # of their probabilities and a threshold


def train_merger(
    settings: MergerSettings, training: Sources, dev: Sources, parallel: Sequence[Document]
) -> tuple[Merger, dict[str, float]]:
    """It comes with its scores on dev. In `parallel`, each text is followed by its translation."""
    subwords = Subwords(encoder := settings.encoder.pinned())
    tokens = subwords.tokens([each.text for each in parallel])
    by_language = [
        [own for own, each in zip(tokens, parallel, strict=True) if each.language == language]
        for language in sorted({str(each.language) for each in parallel})
    ]
    subwords.use(rarity := rarities(by_language, subwords.shape[0]), None)
    translations = list(zip(tokens[::2], tokens[1::2], strict=True))
    subwords.use(rarity, projection := aligning_projection(subwords, translations, settings.width))

    # Users' articles may have no dates, so the dated ones are also learnt without.
    training = {
        **training,
        **{
            f"{n}, undated": list(map(_undated, own))
            for n, own in training.items()
            if any(d.date for d in own)
        },
    }
    of_stories = partial(_story_problem, subwords, settings.stories.neighbours)
    learnt, tuned = ({n: of_stories(own) for n, own in part.items()} for part in (training, dev))
    stories, story_settings, story_scores = _fit(learnt, tuned, settings.stories, settings.training)

    def of_clusters(part: Sources, threshold: float) -> Iterator[tuple[str, Problem]]:
        for name, gold in part.items():
            if any(event.cluster for each in gold for event in each.events):
                articles = article_profiles(gold, subwords)
                pairs = neighbours(index_vectors(articles), settings.stories.neighbours)
                scores = stories.probabilities(partial(article_pairs, articles), pairs)
                told = named_stories(list(map(unmerged, gold)), pairs, scores, threshold)
                yield name, _cluster_problem(subwords, settings.clusters.neighbours, gold, told)

    learnt = dict(of_clusters(training, LOOSE))
    tuned = dict(of_clusters(dev, story_settings.threshold))
    clusters, cluster_settings, scores = _fit(learnt, tuned, settings.clusters, settings.training)
    merger = Merger(
        MergerConfig(
            encoder=encoder,
            subwords=subwords.shape[0],
            embedding_width=subwords.shape[1],
            width=projection.size(1),
            article_features=stories.direct.in_features,
            chain_features=clusters.direct.in_features,
            stories=story_settings,
            clusters=cluster_settings,
        )
    )
    merger.rarity.copy_(rarity)
    merger.projection.copy_(projection)
    merger.stories, merger.clusters = stories, clusters
    named = {f"{name}_stories_b3_f1": score for name, score in story_scores.items()}
    return merger, named | {f"{name}_conll": score for name, score in scores.items()}


def _undated(document: Document) -> Document:
    return replace(without_values(document), date=None)


def _story_problem(subwords: Subwords, count: int, gold: Sequence[Document]) -> Problem:
    articles, bare = article_profiles(gold, subwords), list(map(unmerged, gold))
    pairs = neighbours(index_vectors(articles), count)

    def score(scores: NDArray[np.float64], threshold: float) -> float:
        return score_stories(gold, named_stories(bare, pairs, scores, threshold)).flat()["b3_f1"]

    return Problem(
        article_pairs(articles, *pairs), _are_same([d.story for d in gold], pairs), score
    )


def _cluster_problem(
    subwords: Subwords, count: int, gold: Sequence[Document], told: Sequence[Document]
) -> Problem:
    chains = Chains.of(told, subwords)
    pairs = chain_pairs(told, chains, count)
    are_apart, names = chains.are_apart(*pairs), []
    for article, numbers, _ in chains.chains:
        votes = Counter(filter(None, (gold[article].events[n].cluster for n in numbers)))
        names.append(max(votes, key=votes.__getitem__, default=None))

    def score(scores: NDArray[np.float64], threshold: float) -> float:
        found = named_clusters(told, chains, pairs, np.where(are_apart, APART, scores), threshold)
        return score_clusters(*map(partial(_only_known, gold), (gold, found))).flat()["conll"]

    return Problem(chains.pairs(*pairs), _are_same(names, pairs), score)


def _only_known(gold: Sequence[Document], found: Sequence[Document]) -> list[Document]:
    return [
        replace(
            own, events=tuple(e for e, g in zip(own.events, right.events, strict=True) if g.cluster)
        )
        for right, own in zip(gold, found, strict=True)
    ]


def _are_same(names: Sequence[str | None], pairs: Pairs) -> NDArray[np.float32]:
    sides = zip(*([names[row] for row in side] for side in pairs), strict=True)
    return np.array([a == b if a and b else np.nan for a, b in sides], np.float32)


def _fit(
    training: Mapping[str, Problem],
    dev: Mapping[str, Problem],
    settings: ScorerSettings,
    loop: TrainingSettings,
) -> tuple[PairScorer, ScorerSettings, dict[str, float]]:
    """The threshold is the one with the best mean score on dev."""
    whole = [np.column_stack([each.features, each.is_same]) for each in training.values()]
    tables = [torch.from_numpy(each[~np.isnan(each[:, -1])]) for each in whole]
    # A corpus counts by the root of its size, so that the largest does not drown the others.
    most = max(map(len, tables))
    rows = torch.cat([each.repeat(round((most / max(1, len(each))) ** 0.5), 1) for each in tables])

    def batches(_: random.Random) -> Any:
        return rows[torch.randperm(len(rows))].split(loop.batch_size)  # type: ignore[no-untyped-call]

    build = partial(PairScorer, rows.size(1) - 1, settings)
    scorer, _ = train(Task(build, batches, lambda _: {}, "epoch"), loop, torch.device("cpu"))
    with torch.no_grad():
        found = {
            n: scorer(torch.from_numpy(p.features)).sigmoid().double().numpy()
            for n, p in dev.items()
        }
    scores = {
        t: {name: each.score(found[name], t) for name, each in dev.items()} for t in THRESHOLDS
    }
    best = max(scores, key=lambda t: (fmean(scores[t].values()), -abs(t - settings.threshold)))
    return scorer, settings.model_copy(update={"threshold": best}), scores[best]
