"""Train the entity tagger, or go on from where an interrupted training stopped."""

import sys
from functools import partial
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import read_splits
from crossevent.layers.cache import read_encoder
from crossevent.papers.chinese_ner.settings import Route, trained_parts
from crossevent.papers.chinese_ner.stored import read_all_features, read_route
from crossevent.papers.chinese_ner.tagger import (
    EntitySettings,
    Inputs,
    train_network,
    write_network,
)
from crossevent.papers.vectors.table import read_vectors
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_run
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


def main() -> None:
    settings = read_parameters(EntitySettings, "chinese_ner")
    features, vectors, transferred = DATA / "features", DATA / "vectors", DATA / "transferred"
    encoder, route = read_encoder(features), read_route(transferred)
    inputs = Inputs(
        encoder,
        0 if encoder.name else read_vectors(vectors),
        route=Route.model_validate(route) if route else None,
        features=partial(read_all_features, features, transferred),
    )
    splits = read_splits(DATA / "corpus")
    checkpoint = checkpoint_path(settings, DATA / "corpus", features, vectors, transferred)
    network, curves = train_network(settings, splits["train"], splits["dev"], inputs, checkpoint)
    parts = trained_parts(inputs.route, Path("data/translation/zh_en/model"), DATA / "bilstm")
    write_network(DATA / "model", network, parts)
    write_run(DATA, curves, settings.device)
    checkpoint.unlink()


if __name__ == "__main__":
    sys.exit(exit_status(main))
