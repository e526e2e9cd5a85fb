"""Tag the dev and test documents, with their gold taken away."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits, write_splits
from crossevent.layers.cache import read_features
from crossevent.papers.arguments.tagger import ArgumentTagger
from stages.parameters import read_parameters

DATA = Path("data/arguments")


class Parameters(Settings):
    device: str


def main() -> None:
    tagger = ArgumentTagger.load(DATA / "model", read_parameters(Parameters, "arguments").device)
    predictions = {}
    for split, gold in read_splits(DATA / "corpus", ["dev", "test"]).items():
        features = read_features(DATA / "features", split)
        predictions[split] = tagger.predict([each.unlabelled() for each in gold], features)
    write_splits(DATA / "predictions", predictions)


if __name__ == "__main__":
    sys.exit(exit_status(main))
