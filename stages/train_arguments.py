"""Train the tagger, or go on from where an interrupted training stopped."""

import sys
from pathlib import Path

from crossevent.arguments.training import ArgumentSettings, train_tagger
from crossevent.corpora.stored import read_splits
from crossevent.errors import exit_status
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_run
from stages.parameters import read_parameters

DATA = Path("data/arguments")


def main() -> None:
    settings = read_parameters(ArgumentSettings, "arguments")
    splits, features = read_splits(DATA / "corpus"), DATA / "features"
    checkpoint = checkpoint_path(settings, DATA / "corpus", features)
    tagger, curves = train_tagger(settings, splits["train"], splits["dev"], features, checkpoint)
    tagger.save(DATA / "model")
    write_run(DATA, curves, settings.device)
    checkpoint.unlink()


if __name__ == "__main__":
    sys.exit(exit_status(main))
