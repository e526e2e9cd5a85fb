"""Train a model, stopping early on dev, or go on from where an interrupted training stopped."""

import shutil
from functools import partial
from pathlib import Path

from safetensors.torch import load_file
from torch import nn

from crossevent.core.files import is_unused, read_json, write_json, write_text, write_unused
from crossevent.core.pairs import read_pairs
from crossevent.core.parameters import parameter, read
from crossevent.core.splits import read_corpora, read_splits
from crossevent.core.tables import read_route
from crossevent.layers.cache import read_encoder, read_features
from crossevent.layers.devices import choose_device, describe
from crossevent.layers.pretrained import EncoderSettings, FrozenSettings
from crossevent.training.checkpoints import checkpoint_path, write_curves, write_run
from crossevent.training.folders import write_model
from stages import run


def arguments() -> None:
    from crossevent.papers.arguments import tagger as paper
    from crossevent.papers.vectors.table import read_vectors

    data, settings = Path("data/arguments"), read(paper.ArgumentSettings, "arguments")
    links, splits = read(paper.LinkingSettings, "links"), read_splits(data / "corpus")
    inputs = splits["train"], splits["dev"], data / "features"
    checkpoint = checkpoint_path(settings, data / "corpus", data / "features", data / "vectors")
    vectors = read_vectors(data / "vectors") if settings.model.pretrained_words else None
    tagger, curves = paper.train_tagger(settings, *inputs, checkpoint, vectors)
    second = checkpoint.with_stem(f"{checkpoint.stem}-{checkpoint_path(links).stem}")
    tagger.linker = paper.train_linker(links, tagger, *inputs, second)
    tagger.save(data / "model")
    write_run(data, curves, settings.device)
    checkpoint.unlink()
    second.unlink(missing_ok=True)


def translator(direction: str) -> None:
    from crossevent.papers.translation.convolutional import training
    from crossevent.papers.translation.interface import Direction

    data, output = Path("data/translation"), Path("data/translation", direction)
    settings = parameter("translation.convolutional", training.ConvolutionalSettings)
    if not read_json(data / "needs_training.json"):
        write_unused(output / "model", "The chosen translator needs no training.")
        write_text(output / "curves.csv", "epoch,perplexity\n")
        return
    pairs, dev = (read_pairs(data / "corpus", split) for split in ("train", "dev"))
    checkpoint = checkpoint_path(settings, data / "corpus").with_suffix(f".{direction}.pt")
    device, model = choose_device(parameter("translation.device", str)), output / "model"
    curves = training.train_translator(
        settings, Direction(direction), pairs, dev, device, model, checkpoint
    )
    write_curves(output / "curves.csv", curves)
    checkpoint.unlink()


def english_tagger() -> None:
    from crossevent.papers.chinese_ner.tagger import BiLSTMSettings, train_bilstm

    corpus, output = Path("data/chinese_ner/text/bilstm"), Path("data/chinese_ner/bilstm")
    settings = parameter("chinese_ner.bilstm", BiLSTMSettings)
    if is_unused(corpus):
        write_unused(output, "These settings train no English tagger.")
        return
    device, checkpoint = parameter("chinese_ner.device", str), checkpoint_path(settings, corpus)
    train_bilstm(settings, read_splits(corpus), device, checkpoint)[0].save(output)
    checkpoint.unlink()


def chinese_ner() -> None:
    from crossevent.papers.chinese_ner import tagger as paper
    from crossevent.papers.chinese_ner.settings import TransferPipeline
    from crossevent.papers.chinese_ner.transfer import read_all_features
    from crossevent.papers.vectors.table import read_vectors

    data, settings = Path("data/chinese_ner"), read(paper.EntitySettings, "chinese_ner")
    features, vectors, transferred = data / "features", data / "vectors", data / "transferred"
    encoder, route = read_encoder(features, EncoderSettings), read_route(transferred)
    inputs = paper.Inputs(
        encoder,
        0 if encoder.name else read_vectors(vectors),
        route=TransferPipeline.model_validate(route) if route else None,
        features=partial(read_all_features, data),
    )
    train, dev = (read_splits(data / "corpus", [split])[split] for split in ("train", "dev"))
    checkpoint = checkpoint_path(settings, data / "corpus", features, vectors, transferred)
    network, curves = paper.train_network(settings, train, dev, inputs, checkpoint)
    tagger = paper.EntityTagger(network, Path("data/translation/zh_en/model"), data / "bilstm")
    tagger.save(data / "model")
    write_run(data, curves, settings.device)
    checkpoint.unlink()


def coreference() -> None:
    from crossevent.papers.coreference import training as paper
    from crossevent.papers.coreference.augment import require_survival
    from crossevent.papers.coreference.mentions import SURVIVAL
    from crossevent.papers.coreference.settings import NETWORK
    from crossevent.papers.coreference.tensors import read_all_vectors, read_sources

    data, settings = Path("data/coreference"), read(paper.CoreferenceSettings, "coreference")
    training, dev = (read_sources(data, "corpus", split) for split in ("train", "dev"))
    encoder = read_encoder(data / "encoded", FrozenSettings)
    vectors = read_all_vectors(data / "vectors")
    shape = paper.config_for(settings, training, vectors, encoder)
    if settings.model.is_rule:
        write_model(data / "network", NETWORK, shape, nn.Module())
        write_run(data, [], settings.device)
        return
    shares, least = read_json(data / "clauses" / SURVIVAL), settings.examples.least_survival
    if shape.translates:
        require_survival(shares["corpus"], least, "corpus")
    if settings.examples.augment:
        require_survival(shares["partner"], least, "partner")
        training += read_sources(data, "partner", "train")
    inputs = (data / name for name in ("corpus", "partner", "clauses", "encoded", "vectors"))
    checkpoint = checkpoint_path(settings, *inputs)
    network, curves = paper.train_network(settings, shape, vectors, training, dev, checkpoint)
    network.save(data / "network")
    write_run(data, curves, settings.device)
    checkpoint.unlink()


def vietnamese_ner() -> None:
    from crossevent.papers.vietnamese_ner.alignment import numbered
    from crossevent.papers.vietnamese_ner.examples import Inputs
    from crossevent.papers.vietnamese_ner.lexicon import lexicons, read_spaces
    from crossevent.papers.vietnamese_ner.tagger import TransferTraining, train_tagger

    data, settings = Path("data/vietnamese_ner"), read(TransferTraining, "vietnamese_ner")
    features, known = data / "features", {}
    if spaces := read_spaces(data):
        pairs = numbered(read_json(data / "dictionary.json"), spaces.source, spaces.target)
        maps = load_file(data / "maps.safetensors")
        known = lexicons(spaces, pairs, maps, settings.model.alignment)
    inputs = Inputs(
        read_splits(data / "visible"),
        read_json(data / "visible/labelled.json"),
        read_splits(data / "source"),
        known,
        read_encoder(features, EncoderSettings),
        partial(read_features, features),
    )
    parts = ("visible", "source", "features", "vectors", "dictionary.json", "maps.safetensors")
    checkpoints = checkpoint_path(settings, *(data / part for part in parts)).with_suffix("")
    tagger, curves = train_tagger(settings, inputs, checkpoints)
    tagger.save(data / "model")
    write_run(data, curves, settings.device)
    shutil.rmtree(checkpoints)


def heads() -> None:
    from crossevent.components.building import (
        Continuing,
        HeadsTraining,
        continue_model,
        train_parts,
    )

    data, settings = Path("data/heads"), read(HeadsTraining, "heads")
    if settings.start_from:
        continue_model(read(Continuing, "heads"), data)
    else:
        train_parts(settings, data)


def news_model() -> None:
    from crossevent.components.news_model.training import Tuning, tune

    tune(read(Tuning, "news_model"), Path("data/news_model"))


def merging() -> None:
    from crossevent.merging.training import MergerSettings, train_merger
    from crossevent.scoring.clusters import TIMES

    data, settings = Path("data/merging"), read(MergerSettings, "merging")
    found = read_corpora(data / "found", ["train", "dev"])
    training, dev = (
        {name: own[split] for name, own in found.items() if own and not name.startswith(TIMES)}
        for split in ("train", "dev")
    )
    merger, scores = train_merger(settings, training, dev, read_splits(data / "parallel")["train"])
    merger.save(data / "model")
    run = {"device": describe(choose_device("cpu")), "epochs": settings.training.max_epochs}
    write_json(data / "training.json", run)
    write_json(Path("metrics/merger.json"), {"dev": scores})


if __name__ == "__main__":
    run(
        arguments,
        translator,
        english_tagger,
        chinese_ner,
        coreference,
        vietnamese_ner,
        heads,
        news_model,
        merging,
    )
