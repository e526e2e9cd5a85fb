"""Train the tagger and its linker, or go on from where an interrupted training stopped."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import read_splits
from crossevent.papers.arguments.tagger import (
    ArgumentSettings,
    LinkingSettings,
    train_linker,
    train_tagger,
)
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_run
from stages.parameters import read_parameters

DATA = Path("data/arguments")


def main() -> None:
    settings = read_parameters(ArgumentSettings, "arguments")
    splits, features = read_splits(DATA / "corpus"), DATA / "features"
    checkpoint = checkpoint_path(settings, DATA / "corpus", features)
    tagger, curves = train_tagger(settings, splits["train"], splits["dev"], features, checkpoint)
    links = read_parameters(LinkingSettings, "links")
    second = checkpoint.with_stem(f"{checkpoint.stem}-{checkpoint_path(links).stem}")
    tagger.linker = train_linker(links, tagger, splits["train"], splits["dev"], features, second)
    tagger.save(DATA / "model")
    write_run(DATA, curves, settings.device)
    checkpoint.unlink()
    second.unlink(missing_ok=True)


if __name__ == "__main__":
    sys.exit(exit_status(main))
