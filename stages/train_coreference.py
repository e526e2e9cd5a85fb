"""Train the pair scorer, or go on from where an interrupted training stopped."""

import sys
from pathlib import Path

from torch import nn

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.papers.coreference.augment import require_survival
from crossevent.papers.coreference.clauses import SURVIVAL
from crossevent.papers.coreference.inputs import read_all_vectors, read_encoder, read_sources
from crossevent.papers.coreference.settings import NETWORK
from crossevent.papers.coreference.training import CoreferenceSettings, shape_for, train_network
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_run
from crossevent.training.folders import write_model
from stages.parameters import read_parameters

DATA = Path("data/coreference")


def main() -> None:
    settings = read_parameters(CoreferenceSettings, "coreference")
    training, dev = (read_sources(DATA, "corpus", split) for split in ("train", "dev"))
    vectors = read_all_vectors(DATA / "vectors")
    shape = shape_for(settings, training, vectors, read_encoder(DATA))
    if settings.model.is_rule:
        write_model(DATA / "network", NETWORK, shape, nn.Module())
        write_run(DATA, [], settings.device)
        return
    shares, least = read_json(DATA / "clauses" / SURVIVAL), settings.examples.least_survival
    if shape.translates:
        require_survival(shares["corpus"], least, "corpus")
    if settings.examples.augment:
        require_survival(shares["partner"], least, "partner")
        training += read_sources(DATA, "partner", "train")
    inputs = (DATA / name for name in ("corpus", "partner", "clauses", "encoded", "vectors"))
    checkpoint = checkpoint_path(settings, *inputs)
    network, curves = train_network(settings, shape, vectors, training, dev, checkpoint)
    write_model(DATA / "network", NETWORK, network.shape, network)
    write_run(DATA, curves, settings.device)
    checkpoint.unlink()


if __name__ == "__main__":
    sys.exit(exit_status(main))
