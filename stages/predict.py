"""Run a trained model on the dev and test documents, with their gold taken away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from crossevent.core.document import Document, raw
from crossevent.core.files import read_json, write_json
from crossevent.core.parameters import parameter, read
from crossevent.core.schema import OTHER, AboutGold
from crossevent.core.splits import read_corpora, read_splits, write_corpora, write_splits
from crossevent.core.tables import read_route
from crossevent.layers.cache import read_features
from crossevent.layers.devices import choose_device, describe
from stages import run

SCORED = ("dev", "test")


def arguments() -> None:
    from crossevent.papers.arguments.tagger import ArgumentTagger

    data = Path("data/arguments")
    tagger = ArgumentTagger.load(data / "model", parameter("arguments.device", str))
    _predict(
        data, lambda split, bare: tagger.predict(bare, read_features(data / "features", split))
    )


def chinese_ner() -> None:
    from crossevent.papers.chinese_ner.network import EntityNetwork
    from crossevent.papers.chinese_ner.tagger import EntityTagger
    from crossevent.papers.chinese_ner.transfer import read_all_features

    data = Path("data/chinese_ner")
    tagger = EntityTagger(EntityNetwork.load(data / "model", parameter("chinese_ner.device", str)))
    _predict(data, lambda split, bare: tagger.predict(bare, read_all_features(data, split)))


def vietnamese_ner() -> None:
    from crossevent.papers.vietnamese_ner.network import Features
    from crossevent.papers.vietnamese_ner.tagger import VietnameseTagger

    data = Path("data/vietnamese_ner")
    tagger = VietnameseTagger.load(data / "model", parameter("vietnamese_ner.device", str))

    def predict(split: str, bare: list[Document]) -> list[Document]:
        encoded = read_features(data / "features", split)
        return tagger.predict(bare, [Features("vi", tagger.lexicon, each) for each in encoded])

    _predict(data, predict)


def coreference() -> None:
    """It also stores the whole model, since dev may choose the clustering's threshold."""
    from crossevent.papers.coreference import resolver, settings
    from crossevent.papers.coreference.tensors import read_sources
    from crossevent.papers.translation.interface import Direction
    from crossevent.training.folders import load_description

    data, device = Path("data/coreference"), parameter("coreference.device", str)
    clustering, predictions = parameter("coreference.clustering", settings.ClusteringSettings), {}
    shape = load_description(data / "network", settings.NETWORK, settings.ScorerConfig)
    scorer = resolver.read_scorer(data / "network", shape, data / "vectors", device)
    for split in SCORED:
        sources = read_sources(data, "corpus", split)
        gold = [source.document for source in sources]
        bare = [replace(d, events=tuple(replace(e, chain=None) for e in d.events)) for d in gold]
        probabilities = [scorer(replace(s, document=d)) for s, d in zip(sources, bare, strict=True)]
        if split == "dev":
            clustering = resolver.with_threshold(clustering, gold, probabilities)
        pairs = zip(bare, probabilities, strict=True)
        predictions[split] = [resolver.chained(*pair, clustering) for pair in pairs]
        if split == "dev" and not shape.model.is_rule:
            resolver.require_links(gold, predictions[split])
    write_splits(data / "predictions", predictions)
    route = settings.Preprocessing.model_validate(read_route(data / "clauses"))
    config = settings.ResolverConfig(shape=shape, route=route, clustering=clustering)
    translator = Path("data/translation", Direction.out_of(shape.language), "model")
    resolver.Resolver(config, scorer, data / "vectors", translator).save(data / "model")


def extraction() -> None:
    from crossevent.extraction.extractor import load
    from crossevent.extraction.identity import ModelChoice, resolve_model

    data, choice = Path("data/extraction"), read(ModelChoice, "extraction")
    options = choice.model_dump(exclude={"model"})
    is_untyped = AboutGold(**read_json(data / "gold.json")).types == [OTHER]
    extractor = load(resolve_model(choice.model), **options, all_events=is_untyped)
    _predict(data, lambda _, bare: list(extractor.annotate(map(raw, bare))))
    write_json(data / "device.json", {"device": describe(choose_device(choice.device))})


def own_types() -> None:
    from crossevent.extraction.few_examples import TrialSettings, predicted
    from crossevent.text.schemas import read_schema

    data, settings = Path("data/own_types"), read(TrialSettings, "own_types")
    schema, pool = (
        read_schema(read_json(data / "schema.json")),
        read_splits(data / "corpus")["train"],
    )
    _predict(data, lambda _, bare: predicted(settings, schema, pool, bare))
    write_json(data / "training.json", {"device": describe(choose_device(settings.device))})


def merged_events() -> None:
    """The names and events of every corpus that the merger learns from or is scored on."""
    from crossevent.extraction.extractor import load
    from crossevent.extraction.identity import ModelChoice, resolve_model
    from crossevent.extraction.selection import Selection
    from crossevent.merging.trials import as_extracted

    choice = read(ModelChoice, "merging")
    extractor = load(resolve_model(choice.model), **choice.model_dump(exclude={"model"}))

    def extract(documents: Sequence[Document], all_events: bool) -> list[Document]:
        return list(extractor.asked(Selection(all_events)).annotate(documents))

    write_corpora(
        Path("data/merging/found"), as_extracted(read_corpora(Path("data/merging/corpus")), extract)
    )


def merging() -> None:
    from crossevent.merging import trials

    data, choice = Path("data/merging"), read(trials.TrialChoice, "merging")
    write_splits(data / "predictions", trials.predicted(choice, data / "found", data / "model"))


def _predict(data: Path, predict: Callable[[str, list[Document]], list[Document]]) -> None:
    predictions = {
        split: predict(split, [document.unlabelled() for document in gold])
        for split, gold in read_splits(data / "corpus", SCORED).items()
    }
    write_splits(data / "predictions", predictions)


if __name__ == "__main__":
    run(
        arguments,
        chinese_ner,
        vietnamese_ner,
        coreference,
        extraction,
        own_types,
        merged_events,
        merging,
    )
