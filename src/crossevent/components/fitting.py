"""Training one head on a mixture of sources, and scoring it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from crossevent.components.head import Example, Head
from crossevent.components.model import Article
from crossevent.components.parts import PartSettings, Sources, documents_of
from crossevent.components.sources import Source
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import SharedSettings
from crossevent.scoring.counts import is_f1
from crossevent.training.batches import mixed_batches
from crossevent.training.loop import Task, train

THRESHOLD_STEP = 0.05
LEAST_GAIN = 0.05  # in points of the mean dev score, for which a threshold moves


def train_head(
    part: PartSettings,
    sources: Sources,
    encoder: SharedSettings,
    device: str,
    checkpoint: Path | None = None,
    finders: Sequence[Head[Any]] = (),
) -> tuple[Head[Any], dict[str, Any]]:
    """The head, and its scores on each source. It stops on the mean of every dev F1.

    It learns and is scored on the events that `finders` predict, as it will be used.
    """
    unlabelled = {name: source for name, source in sources.items() if source.is_unlabelled}
    given = {
        name: replace(
            source,
            train=_with_found_events(source.train, finders),
            scored={s: _with_found_events(each, finders) for s, each in source.scored.items()},
        )
        for name, source in sources.items()
        if name not in unlabelled
    }

    def score(head: Head[Any], name: str, split: str) -> dict[str, float]:
        gold = [article.document for article in sources[name].scored[split]]
        return part.score(gold, head.annotate(given[name].scored[split]))

    def evaluate(head: Head[Any]) -> dict[str, float]:
        scores = {
            f"{name}/{metric}": value
            for name, source in given.items()
            if "dev" in source.scored
            for metric, value in score(head, name, "dev").items()
            if is_f1(metric)
        }
        return scores | {"mean": round(fmean(scores.values()), 2)}

    head, epochs = _fit(part, given, evaluate, encoder, device, checkpoint)
    if unlabelled:  # self-training: once more, with the first head's labels on raw text
        given |= {name: Source(as_found(raw.train, head)) for name, raw in unlabelled.items()}
        second = checkpoint and checkpoint.with_suffix(".2")
        head, epochs = _fit(part, given, evaluate, encoder, device, second)
    scores = {
        name: {split: score(head, name, split) for split in source.scored}
        for name, source in given.items()
        if source.scored
    }
    return head, {"epochs": epochs, "sources": scores}


def _fit(
    part: PartSettings,
    sources: Sources,
    evaluate: Callable[[Head[Any]], dict[str, float]],
    encoder: SharedSettings,
    device: str,
    checkpoint: Path | None,
) -> tuple[Head[Any], int]:
    states = (each for source in sources.values() for a in source.train for each in a.states)
    common = {
        "encoder": encoder,
        "encoder_width": next(states).size(1),
        "languages": sorted({str(document.language) for document in documents_of(sources)}),
    }
    untrained = part.builder(sources, common)
    examples: dict[str, list[Example[Any]]] = {}

    def build() -> Head[Any]:  # the loop calls it once the seed is set
        head = untrained()
        examples.update(part.examples(head, sources))
        return head

    def batches(generator: random.Random) -> list[list[Example[Any]]]:
        if drawn := mixed_batches(examples, part.sources, part.training.batch_size, generator):
            return drawn
        raise CrosseventError(
            f"{', '.join(sources)}: too few examples of {part.kind} to learn from; label more, "
            "or take the part out of heads.models"
        )

    task = Task(build, batches, evaluate, monitor="mean", must_find=True)
    head, curves = train(task, part.training, choose_device(device), checkpoint)
    _tune(head, part.thresholds, lambda: evaluate(head)["mean"])
    return head, len(curves)


def _tune(head: Head[Any], thresholds: Sequence[str], score: Callable[[], float]) -> None:
    """Move each threshold in turn, down or else up, for as long as that clearly helps."""
    best = score()
    for name in thresholds:
        for step in (-THRESHOLD_STEP, THRESHOLD_STEP):
            start = kept = head.config
            while 0 < (value := round(getattr(kept.model, name) + step, 2)) < 1:
                model = kept.model.model_copy(update={name: value})
                head.config = kept.model_copy(update={"model": model})
                if (found := score()) < best + LEAST_GAIN:
                    break
                best, kept = found, head.config
            head.config = kept
            if kept is not start:
                break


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


def _with_found_events(articles: Sequence[Article], finders: Sequence[Head[Any]]) -> list[Article]:
    """Each article goes to the first finder that knows its language, or else keeps its gold."""
    found: dict[int, Article] = {}
    for finder in finders:
        served = {
            number: article
            for number, article in enumerate(articles)
            if number not in found and article.document.language in finder.languages
        }
        found.update(zip(served, as_found(list(served.values()), finder), strict=True))
    return [found.get(number, article) for number, article in enumerate(articles)]
