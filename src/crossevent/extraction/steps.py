"""A model's folder as the steps of an extraction."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crossevent.components import bundle
from crossevent.components.component import Head, Part
from crossevent.components.kinds import HEADS, load_head
from crossevent.extraction import Annotator
from crossevent.text.languages import named
from crossevent.training.folders import read_kind


@dataclass(frozen=True)
class Step:
    part: Part
    model: Head[Any] | Annotator
    languages: Collection[str]  # that it serves; none is all


def read_steps(
    folder: Path, device: str, name: str = bundle.DEFAULT, allow_google: bool = False
) -> list[Step]:
    """`name` chooses among the models of a folder of heads."""
    kind = read_kind(folder)
    if kind == bundle.KIND:
        heads = bundle.read_bundle(folder).models[name]
        return [step for head in heads for step in read_steps(folder / head, device)]
    if kind in HEADS:
        head = load_head(folder, device)
        return [Step(head.part, head, head.description.languages)]
    return [_of_a_system(folder, kind, device, allow_google)]


def _of_a_system(folder: Path, kind: object, device: str, allow_google: bool) -> Step:
    """Each system is imported only when needed: some bring in translators and parsers."""
    if kind == "coreference":
        from crossevent.papers.coreference.annotator import ChainAnnotator

        chains = ChainAnnotator(folder, device, allow_google)
        return Step("chains", chains, [chains.description.shape.language])
    if kind == "vietnamese_entities":
        from crossevent.papers.vietnamese_ner.tagger import VietnameseTagger

        return Step("names", VietnameseTagger.load(folder, device), ["vi"])
    if kind == "entities":
        from crossevent.papers.chinese_ner.transfer import load_tagger

        names = load_tagger(folder, device, allow_google)
        return Step("names", names, _known(names.description.languages))
    from crossevent.papers.arguments.tagger import ArgumentTagger

    events = ArgumentTagger.load(folder, device)
    return Step("events", events, _known(events.description.languages))


def _known(tags: Collection[str]) -> list[str]:
    return [named(tag) or tag for tag in tags]
