"""Trials of the models that read an encoder's cached vectors: the heads, and the linker."""

from collections.abc import Callable
from typing import Any

from crossevent.components.chains import ChainConfig, ChainHead, ChainSettings
from crossevent.components.events import EventConfig, EventHead, EventSettings
from crossevent.components.head import Head
from crossevent.components.links import Linker, mentions_of
from crossevent.components.names import NameConfig, NameHead, NameSettings
from crossevent.core.document import Document
from crossevent.gpu_check.material import TYPES, Material
from crossevent.gpu_check.trial import DROPOUT, Trial
from crossevent.papers.arguments.network import LinkSettings


def name_head(material: Material) -> Trial:
    model = NameSettings(**_reader(material), threshold=0.5)
    description = NameConfig(**_common(material), model=model, labels=["LOC"])
    return _trial(material, lambda: NameHead(description), lambda found: found.spans("entities"))


def event_head(material: Material) -> Trial:
    model = EventSettings(
        **_reader(material),
        roles_by_link=False,
        epsilon=0.1,
        trigger_threshold=0.5,
        argument_threshold=0.5,
        link_threshold=0.5,
    )
    types = {"en": sorted(set(TYPES.values()))}
    description = EventConfig(**_common(material), model=model, types=types, roles=["Object"])
    return _trial(material, lambda: EventHead(description), _events)


def chain_head(material: Material) -> Trial:
    def chains(found: Document) -> object:
        return sorted([event.trigger for event in chain] for chain in found.chains())

    model = ChainSettings(hidden_size=material.width, dropout=DROPOUT, threshold=0.5)
    description = ChainConfig(**_common(material), model=model)
    return _trial(material, lambda: ChainHead(description), chains)


def linker(material: Material) -> Trial:
    model, articles = LinkSettings(**_reader(material), threshold=0.5), material.articles
    roles = ["Object", "Time"]
    shape = LinkerConfig(model=model, width=material.width, roles=roles, roles_by_link=True)
    return Trial(
        lambda: Linker(shape),
        [(a.states[0], mentions_of(a.document, a.passages[0], True)) for a in articles],
        lambda trained: [_events(trained.link(a.document, a.passages, a.states)) for a in articles],
        [_events(document) for document in material.documents],
        material.learning_rate,
    )


def _events(found: Document) -> object:
    return sorted((event.trigger, sorted(event.arguments)) for event in found.events)


def _reader(material: Material) -> dict[str, Any]:
    return {"hidden_size": material.width // 2, "layers": 1, "dropout": DROPOUT}


def _common(material: Material) -> dict[str, Any]:
    return {"encoder": material.shared_encoder, "encoder_width": material.width, "languages": []}


def _trial(
    material: Material, build: Callable[[], Head[Any]], answer: Callable[[Document], object]
) -> Trial:
    reader = build()
    return Trial(
        build,
        [example for article in material.articles for example in reader.examples(article)],
        lambda head: [answer(found) for found in head.annotate(material.articles)],
        [answer(document) for document in material.documents],
        material.learning_rate,
    )
