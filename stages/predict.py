"""Run a trained model on the dev and test documents, with their gold taken away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from crossevent.core.document import Document, raw
from crossevent.core.files import read_json, write_json
from crossevent.core.parameters import parameter, read
from crossevent.core.splits import read_splits, write_splits
from stages import run

SCORED = ("dev", "test")


def arguments() -> None:
    from crossevent.layers.cache import read_features
    from crossevent.papers.arguments.tagger import ArgumentTagger

    data = Path("data/arguments")
    tagger = ArgumentTagger.load(data / "model", parameter("arguments.device", str))
    _predict(
        data, lambda split, bare: tagger.predict(bare, read_features(data / "features", split))
    )


def chinese_ner() -> None:
    from crossevent.papers.chinese_ner.network import EntityNetwork
    from crossevent.papers.chinese_ner.stored import read_all_features
    from crossevent.papers.chinese_ner.tagger import EntityTagger

    data = Path("data/chinese_ner")
    tagger = EntityTagger(EntityNetwork.load(data / "model", parameter("chinese_ner.device", str)))
    features = partial(read_all_features, data / "features", data / "transferred")
    _predict(data, lambda split, bare: tagger.predict(bare, features(split)))


def vietnamese_ner() -> None:
    from crossevent.layers.cache import read_features
    from crossevent.papers.vietnamese_ner.network import Features
    from crossevent.papers.vietnamese_ner.tagger import VietnameseTagger

    data = Path("data/vietnamese_ner")
    tagger = VietnameseTagger.load(data / "model", parameter("vietnamese_ner.device", str))

    def features(split: str) -> list[Features] | None:
        encoded = read_features(data / "features", split) or ()
        return [Features("vi", tagger.lexicon, each) for each in encoded] or None

    _predict(data, lambda split, bare: tagger.predict(bare, features(split)))


def coreference() -> None:
    """It also stores the whole model, since dev may choose the clustering's threshold."""
    from crossevent.papers.coreference.clauses import ROUTE
    from crossevent.papers.coreference.inputs import read_sources
    from crossevent.papers.coreference.resolver import (
        Resolver,
        chained,
        read_scorer,
        require_links,
        with_threshold,
    )
    from crossevent.papers.coreference.settings import (
        NETWORK,
        ClusteringSettings,
        Preprocessing,
        ResolverConfig,
        ScorerConfig,
    )
    from crossevent.papers.translation.interface import Direction
    from crossevent.training.folders import load_description

    data, predictions = Path("data/coreference"), {}
    clustering = parameter("coreference.clustering", ClusteringSettings)
    shape = load_description(data / "network", NETWORK, ScorerConfig)
    scorer = read_scorer(
        data / "network", shape, data / "vectors", parameter("coreference.device", str)
    )
    for split in SCORED:
        sources = read_sources(data, "corpus", split)
        gold = [source.document for source in sources]
        bare = [replace(d, events=tuple(replace(e, chain=None) for e in d.events)) for d in gold]
        probabilities = [scorer(replace(s, document=d)) for s, d in zip(sources, bare, strict=True)]
        if split == "dev":
            clustering = with_threshold(clustering, gold, probabilities)
        predictions[split] = [
            chained(*pair, clustering) for pair in zip(bare, probabilities, strict=True)
        ]
        if split == "dev" and not shape.model.is_rule:
            require_links(gold, predictions[split])
    write_splits(data / "predictions", predictions)
    route = Preprocessing.model_validate(read_json(data / "clauses" / ROUTE))
    config = ResolverConfig(shape=shape, route=route, clustering=clustering)
    translator = Path("data/translation", Direction.out_of(shape.language), "model")
    Resolver(config, scorer, data / "vectors", translator).save(data / "model")


def extraction() -> None:
    from crossevent.extraction.extractor import load
    from crossevent.extraction.identity import located
    from crossevent.extraction.parameters import ModelChoice
    from crossevent.layers.devices import choose_device, describe

    data, choice = Path("data/extraction"), read(ModelChoice, "extraction")
    extractor = load(located(choice.model), **choice.model_dump(exclude={"model"}))
    _predict(data, lambda _, bare: list(extractor.annotate(map(raw, bare))))
    write_json(data / "device.json", {"device": describe(choose_device(choice.device))})


def _predict(data: Path, predict: Callable[[str, list[Document]], list[Document]]) -> None:
    predictions = {
        split: predict(split, [document.unlabelled() for document in gold])
        for split, gold in read_splits(data / "corpus", SCORED).items()
    }
    write_splits(data / "predictions", predictions)


if __name__ == "__main__":
    run(arguments, chinese_ner, vietnamese_ner, coreference, extraction)
