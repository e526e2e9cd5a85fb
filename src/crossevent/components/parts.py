"""The entries of `heads.parts`: how each kind of head is built, taught and scored."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeFloat

from crossevent.components.chains import ChainConfig, ChainHead, ChainSettings
from crossevent.components.events import EventConfig, EventHead, EventSettings
from crossevent.components.head import Example, Head
from crossevent.components.links import link_nearest, roles_vary
from crossevent.components.model import Article, Part
from crossevent.components.names import NameConfig, NameHead, NameSettings
from crossevent.components.sources import Source
from crossevent.core.document import Document, layers_in
from crossevent.core.settings import Settings
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.links import has_links
from crossevent.scoring.spans import score_spans
from crossevent.scoring.tasks import score_events
from crossevent.training.loop import TrainingSettings

Sources = Mapping[str, Source]


class PartSettings(Settings):
    thresholds: ClassVar[tuple[str, ...]] = ("threshold",)  # of `model`, tuned on dev in turn

    kind: Part
    sources: dict[str, NonNegativeFloat] = Field(min_length=1)  # passes over each, an epoch
    training: TrainingSettings

    @abstractmethod
    def is_labelled(self, document: Document) -> bool:
        """Whether it has anything that this kind of head learns."""

    @abstractmethod
    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], Head[Any]]:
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


class NamesPart(PartSettings):
    model: NameSettings
    labels: list[str] | None = None  # None is all that the training documents have

    def is_labelled(self, document: Document) -> bool:
        return bool(self._wanted(document).entities)

    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], Head[Any]]:
        labels = self.labels or {
            span.label for each in documents_of(sources) for span in each.entities
        }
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

    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], Head[Any]]:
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
            gold = article.document
            return replace(article, document=link_nearest(gold))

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
        # Some formats give every event a chain of its own, though nobody looked for chains.
        return any(len(chain) > 1 for chain in document.chains())

    def builder(self, sources: Sources, common: dict[str, Any]) -> Callable[[], Head[Any]]:
        return lambda: ChainHead(ChainConfig(**common, model=self.model))

    def score(self, gold: Sequence[Document], found: Sequence[Document]) -> dict[str, float]:
        return {"conll": score_chains(gold, found).flat()["conll"]}

    def inputs(self) -> Sequence[str]:
        return self.events_from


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
    kinds: dict[Part, type[PartSettings]] = {
        "names": NamesPart,
        "events": EventsPart,
        "chains": ChainsPart,
    }
    return kinds[_Kind.model_validate(values).kind].model_validate(values)


AnyPart = Annotated[NamesPart | EventsPart | ChainsPart, BeforeValidator(_of_its_kind)]
