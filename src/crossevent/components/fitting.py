"""Training one head on a mixture of sources."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import Field, NonNegativeFloat

from crossevent.components.chains import ChainDescription, ChainHead, ChainSettings
from crossevent.components.component import Example, Head
from crossevent.components.encoder import Article, SharedSettings
from crossevent.components.events import LINKS_ONLY, EventDescription, EventHead, EventSettings
from crossevent.components.names import LABELS, NameDescription, NameHead, NameSettings
from crossevent.core.document import Document
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.spans import score_spans
from crossevent.scoring.tasks import score_events
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, train


def score_head(
    head: Head[Any], articles: Sequence[Article], key: Sequence[Article] | None = None
) -> dict[str, float]:
    """`key` holds the gold where `articles` hold the events that another head found."""
    gold, found = [each.document for each in key or articles], head.annotate(articles)
    if head.part == "chains":
        return {"conll": score_chains(gold, found).flat()["conll"]}
    if head.part == "names":
        gold = [
            replace(d, entities=tuple(s for s in d.entities if s.label in LABELS)) for d in gold
        ]
        return flat_scores({"names": score_spans(gold, found, ["entities"]).documents})
    return flat_scores({name: each.documents for name, each in score_events(gold, found).items()})


def as_found(articles: Sequence[Article], finder: Head[Any]) -> list[Article]:
    """With the finder's labels. An event takes the chain of a gold trigger that it overlaps."""

    def with_chains(found: Document, gold: Document) -> Document:
        chains = {n: e.chain for e in gold.events for n in range(e.trigger.start, e.trigger.end)}
        events = []
        for event in found.events:
            met = (chains[n] for n in range(event.trigger.start, event.trigger.end) if n in chains)
            events.append(replace(event, chain=next(met, None)))
        return replace(found, events=tuple(events))

    return [
        replace(article, document=with_chains(found, article.document))
        for article, found in zip(articles, finder.annotate(articles), strict=True)
    ]


THRESHOLD_STEP = 0.05
LEAST_GAIN = 0.05  # in points of the mean dev score, for which a threshold moves


@dataclass(frozen=True)
class Source:
    train: Sequence[Article]
    scored: Mapping[str, tuple[Sequence[Article], Sequence[Article]]]  # by split: input, and gold


class PartSettings(Settings):
    sources: dict[str, NonNegativeFloat] = Field(min_length=1)  # the passes over each, an epoch
    model: NameSettings | EventSettings | ChainSettings
    training: TrainingSettings


def train_head(
    settings: PartSettings,
    sources: Mapping[str, Source],
    encoder: SharedSettings,
    device: str,
    checkpoint: Path | None = None,
) -> tuple[Head[Any], list[dict[str, float]]]:
    """It stops on the mean of every dev score of every source."""
    examples: dict[str, list[Example]] = {}
    untrained = _untrained(settings, [a for own in sources.values() for a in own.train], encoder)

    def build() -> Head[Any]:
        head = untrained()
        for name, source in sources.items():
            examples[name] = [each for article in source.train for each in head.examples(article)]
        return head

    def batches(generator: random.Random) -> list[list[Example]]:
        drawn = []
        for name, own in examples.items():
            whole, rest = divmod(settings.sources[name], 1)
            drawn += own * int(whole) + generator.sample(own, round(rest * len(own)))
        return shuffled_batches(drawn, [*map(len, drawn)], settings.training.batch_size, generator)

    def evaluate(head: Head[Any]) -> dict[str, float]:
        scores = {
            f"{name}/{metric}": value
            for name, source in sources.items()
            if "dev" in source.scored
            for metric, value in score_head(head, *source.scored["dev"]).items()
            if metric.endswith(("_f1", "conll"))
        }
        return scores | {"mean": round(fmean(scores.values()), 2)}

    task = Task(build, batches, evaluate, monitor="mean", must_find=True)
    head, curves = train(task, settings.training, choose_device(device), checkpoint)
    _tune_thresholds(head, lambda: evaluate(head)["mean"])
    return head, curves


def _tune_thresholds(head: Head[Any], score: Callable[[], float]) -> None:
    """Move each in turn, a step at a time, for as long as that clearly helps."""
    best = score()
    for name in type(head.description.model).model_fields:
        for step in (-THRESHOLD_STEP, THRESHOLD_STEP) if name.endswith("threshold") else ():
            start = kept = head.description
            while 0 < (value := round(getattr(kept.model, name) + step, 2)) < 1:
                model = kept.model.model_copy(update={name: value})
                head.description = kept.model_copy(update={"model": model})
                if (found := score()) < best + LEAST_GAIN:
                    break
                best, kept = found, head.description
            head.description = kept
            if kept is not start:
                break


def _untrained(
    settings: PartSettings, articles: Sequence[Article], encoder: SharedSettings
) -> Callable[[], Head[Any]]:
    documents = [a.document for a in articles if LINKS_ONLY not in a.document.metadata]
    shared: dict[str, Any] = {
        "encoder": encoder,
        "encoder_width": next(states.size(1) for each in articles for states in each.states),
        "languages": sorted({str(document.language) for document in documents}),
        "model": settings.model,
    }
    if isinstance(settings.model, NameSettings):
        return lambda: NameHead(NameDescription(**shared, labels=list(LABELS)))
    if isinstance(settings.model, ChainSettings):
        return lambda: ChainHead(ChainDescription(**shared))
    types: dict[str, set[str]] = defaultdict(set)
    for document in documents:
        types[str(document.language)].update(event.type for event in document.events)
    description = EventDescription(
        **shared,
        types={language: sorted(own) for language, own in sorted(types.items())},
        roles=sorted({span.label for each in documents for span in each.spans("arguments")}),
    )
    return lambda: EventHead(description)
