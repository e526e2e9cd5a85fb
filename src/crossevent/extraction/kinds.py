"""The one table of model kinds, which is the extractor's only way into `papers/`."""

import pkgutil
from pathlib import Path

from crossevent.components import bundle
from crossevent.components.model import Model
from crossevent.core.errors import CrosseventError
from crossevent.training.folders import read_kind

# Each is imported only when it is needed: some bring in translators and parsers.
KINDS = {
    "name_head": "crossevent.components.names:NameHead",
    "event_head": "crossevent.components.events:EventHead",
    "schema_event_head": "crossevent.components.schema_events:SchemaEventHead",
    "own_event_head": "crossevent.components.own_types.head:OwnEventHead",
    "chain_head": "crossevent.components.chains:ChainHead",
    "arguments": "crossevent.papers.arguments.tagger:ArgumentTagger",
    "coreference": "crossevent.papers.coreference.resolver:Resolver",
    "entities": "crossevent.papers.chinese_ner.tagger:EntityTagger",
    "vietnamese_entities": "crossevent.papers.vietnamese_ner.tagger:VietnameseTagger",
}


def read_models(folder: Path, device: str = "auto", allow_google: bool = False) -> list[Model]:
    """A folder's model or, if it is a bundle, its heads."""
    kind = read_kind(folder)
    if kind == bundle.KIND:
        heads = bundle.read_bundle(folder).default()
        return [model for head in heads for model in read_models(folder / head, device)]
    if kind not in KINDS:
        raise CrosseventError(
            f'{folder} is a "{kind}" model, which annotates no documents; name another folder or, '
            "if a later release made it, upgrade crossevent"
        )
    return [pkgutil.resolve_name(KINDS[kind]).load(folder, device, allow_google)]
