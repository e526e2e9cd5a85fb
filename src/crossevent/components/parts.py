"""The entries of `heads.parts`: how each kind of head is built, trained on sources and scored."""

import random
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeFloat

from crossevent.components.chains import ChainConfig, ChainHead, ChainSettings
from crossevent.components.events import EventConfig, EventHead, EventSettings
from crossevent.components.links import link_nearest, roles_vary
from crossevent.components.model import Article, Example, Head, Part, PartHead, StoredEncoder
from crossevent.components.names import NameConfig, NameHead, NameSettings
from crossevent.components.sources import Source
from crossevent.core.document import Document, has_coreference, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import flat_scores, is_f1
from crossevent.scoring.links import has_links
from crossevent.scoring.spans import score_spans
from crossevent.scoring.tasks import score_events
from crossevent.training.batches import mixed_batches
from crossevent.training.loop import Task, TrainingSettings, train

Sources = Mapping[str, Source]


class NothingLearntError(CrosseventError):
    """A part would be of no use, though the others may be."""


class PartSettings(Settings):
    thresholds: ClassVar[tuple[str, ...]] = ("threshold",)  # of `model`, tuned on dev in turn

    kind: Part
    sources: dict[str, NonNegativeFloat] = Field(min_length=1)  # passes over each, an epoch
    training: TrainingSettings

    @abstractmethod
    def is_labelled(self, document: Document) -> bool:
        """Whether it has anything that this kind of head learns."""

    @abstractmethod
    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], PartHead[Any]]:
        """Makes an untrained head for the sources' labels. `common` starts its config."""

    @abstractmethod
    def score(self, gold: Sequence[Document], found: Sequence[Document]) -> dict[str, float]: ...

    def examples(self, head: Any, sources: Sources) -> dict[str, list[Example[Any]]]:
        return {
            name: [example for article in source.train for example in head.examples(article)]
            for name, source in sources.items()
        }

    def inputs(self) -> Sequence[str]:
        """The parts whose predictions it learns on."""
        return ()

    def check(self, head: Head[Any], dev: Sequence[Article]) -> None:
        """Refuse a head that has failed in a way that its score hides."""


class NamesPart(PartSettings):
    model: NameSettings
    labels: list[str] | None = None  # None is all that the training documents have

    def is_labelled(self, document: Document) -> bool:
        return bool(self._wanted(document).entities)

    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], PartHead[Any]]:
        labels = self.labels or {s.label for each in documents_of(sources) for s in each.entities}
        return lambda: NameHead(NameConfig(**common, model=self.model, labels=sorted(labels)))

    def score(self, gold: Sequence[Document], found: Sequence[Document]) -> dict[str, float]:
        scores = score_spans([self._wanted(each) for each in gold], found, ["entities"])
        return flat_scores({"names": scores.documents})

    def _wanted(self, document: Document) -> Document:
        names = (span for span in document.entities if not self.labels or span.label in self.labels)
        return replace(document, entities=tuple(names))


class EventsPart(PartSettings):
    thresholds = ("trigger_threshold", "argument_threshold", "link_threshold")

    model: EventSettings

    def is_labelled(self, document: Document) -> bool:
        return bool(document.events)

    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], PartHead[Any]]:
        # A source's languages share its types.
        types: dict[str, set[str]] = defaultdict(set)
        for name, source in sources.items():
            documents = documents_of({name: source})
            seen = {event.type for document in documents for event in document.events}
            for language in {str(document.language) for document in documents}:
                types[language] |= seen
        documents, model = documents_of(sources), self.model
        if model.roles_by_link is None:
            model = model.model_copy(update={"roles_by_link": roles_vary(documents)})
        config = EventConfig(
            **common,
            model=model,
            types={language: sorted(types[language]) for language in sorted(types)},
            roles=sorted({span.label for each in documents for span in each.spans("arguments")}),
        )
        return lambda: EventHead(config)

    def score(self, gold: Sequence[Document], found: Sequence[Document]) -> dict[str, float]:
        layers, scores = set(layers_in(gold)) | {"triggers"}, score_events(gold, found)
        return flat_scores({n: s.documents for n, s in scores.items() if layers >= set(s.layers)})

    def examples(self, head: Any, sources: Sources) -> dict[str, list[Example[Any]]]:
        """Where no source says whose each argument is, it learns to take the nearest trigger."""
        is_linked = has_links([a.document for source in sources.values() for a in source.train])

        def linked(article: Article) -> Article:
            return replace(article, document=link_nearest(article.document))

        return {
            name: [
                example
                for article in (source.train if is_linked else map(linked, source.train))
                for example in head.examples(
                    article, links_only=source.links_only, model_labelled=source.model_labelled
                )
            ]
            for name, source in sources.items()
        }


class ChainsPart(PartSettings):
    model: ChainSettings
    events_from: list[str]

    def is_labelled(self, document: Document) -> bool:
        return has_coreference([document])

    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], PartHead[Any]]:
        return lambda: ChainHead(ChainConfig(**common, model=self.model))

    def score(self, gold: Sequence[Document], found: Sequence[Document]) -> dict[str, float]:
        return {"conll": score_chains(gold, found).flat()["conll"]}

    def inputs(self) -> Sequence[str]:
        return self.events_from

    def check(self, head: Head[Any], dev: Sequence[Article]) -> None:
        """Leaving every event alone still scores well."""
        gold = [article.document for article in dev]
        if has_coreference(gold) and not has_coreference(head.annotate(dev)):
            raise NothingLearntError("its training failed: it joins no two events on dev")


def documents_of(sources: Sources) -> list[Document]:
    """The training documents that decide a head's labels and languages."""
    return [
        a.document for source in sources.values() if not source.links_only for a in source.train
    ]


class _Kind(Settings):
    model_config = ConfigDict(extra="ignore")
    kind: Part


def _of_its_kind(values: object) -> object:
    """Unlike pydantic's tagged unions, this reports a fault under the key that the user wrote."""
    if isinstance(values, PartSettings):
        return values
    kinds = {"names": NamesPart, "events": EventsPart, "chains": ChainsPart}
    kind: Any = kinds[_Kind.model_validate(values).kind]
    return kind.model_validate(values)


AnyPart = Annotated[NamesPart | EventsPart | ChainsPart, BeforeValidator(_of_its_kind)]


THRESHOLD_STEP = 0.05
LEAST_GAIN = 0.05  # in points of the mean dev score, for which a threshold moves


def train_head(
    part: PartSettings,
    sources: Sources,
    encoder: StoredEncoder,
    device: str,
    checkpoint: Path | None = None,
    finders: Sequence[Head[Any]] = (),
    is_sample: bool = False,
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
    if not is_sample:  # whose few articles are too few to learn chains from
        part.check(head, [a for source in given.values() for a in source.scored.get("dev", ())])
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
    encoder: StoredEncoder,
    device: str,
    checkpoint: Path | None,
) -> tuple[Head[Any], int]:
    states = (each for source in sources.values() for a in source.train for each in a.states)
    languages = sorted({str(document.language) for document in documents_of(sources)})
    common = {"encoder": encoder, "encoder_width": next(states).size(1), "languages": languages}
    build = part.builder(sources, common)
    examples = part.examples(build(), sources)

    def batches(generator: random.Random) -> list[list[Example[Any]]]:
        if drawn := mixed_batches(examples, part.sources, part.training.batch_size, generator):
            return drawn
        raise CrosseventError(
            f"{', '.join(sources)}: too few examples of {part.kind} to learn from; label more, "
            "or take the part out of heads.models"
        )

    task: Task[PartHead[Any]] = Task(build, batches, evaluate, monitor="mean", must_find=True)
    head, curves = train(task, part.training, choose_device(device), checkpoint)
    tune_thresholds(head, part.thresholds, lambda: evaluate(head)["mean"])
    return head, len(curves)


def tune_thresholds(head: Head[Any], thresholds: Sequence[str], score: Callable[[], float]) -> None:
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
