"""Chain the dev and test mentions, and store the model with the clustering that did it."""

import sys
from dataclasses import replace
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.core.settings import Settings
from crossevent.core.splits import write_splits
from crossevent.papers.coreference.clauses import ROUTE
from crossevent.papers.coreference.inputs import read_sources
from crossevent.papers.coreference.resolver import (
    chained,
    read_scorer,
    require_links,
    with_threshold,
    write_folder,
)
from crossevent.papers.coreference.settings import (
    NETWORK,
    ClusteringSettings,
    ResolverConfig,
    Route,
    Shape,
)
from crossevent.papers.translation.interface import Direction
from crossevent.training.folders import load_description
from stages.parameters import read_parameters

DATA = Path("data/coreference")


class Parameters(Settings):
    device: str
    clustering: ClusteringSettings


def main() -> None:
    settings = read_parameters(Parameters, "coreference")
    shape = load_description(DATA / "network", NETWORK, Shape)
    scorer = read_scorer(DATA / "network", shape, DATA / "vectors", settings.device)
    clustering, predictions = settings.clustering, {}
    for split in ("dev", "test"):
        sources = read_sources(DATA, "corpus", split)
        gold = [source.document for source in sources]
        bare = [replace(d, events=tuple(replace(e, chain=None) for e in d.events)) for d in gold]
        chances = [scorer(replace(s, document=d)) for s, d in zip(sources, bare, strict=True)]
        if split == "dev":
            clustering = with_threshold(clustering, gold, chances)
        predictions[split] = [
            chained(*pair, clustering) for pair in zip(bare, chances, strict=True)
        ]
        if split == "dev" and not shape.model.is_rule:
            require_links(gold, predictions[split])
    write_splits(DATA / "predictions", predictions)
    route = Route.model_validate(read_json(DATA / "clauses" / ROUTE))
    description = ResolverConfig(shape=shape, route=route, clustering=clustering)
    translator = Path("data/translation", Direction.out_of(shape.language), "model")
    write_folder(DATA / "model", description, scorer, DATA / "vectors", translator)


if __name__ == "__main__":
    sys.exit(exit_status(main))
