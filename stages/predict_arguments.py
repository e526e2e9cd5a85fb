"""Tag the dev and test documents, with their gold taken away."""

import sys
from dataclasses import replace
from pathlib import Path

from crossevent.arguments.tagger import ArgumentTagger
from crossevent.corpora.stored import read_splits, write_splits
from crossevent.errors import exit_status
from crossevent.settings import Settings
from crossevent.tagging.features import read_features
from stages.parameters import read_parameters

DATA = Path("data/arguments")


class Parameters(Settings):
    device: str


def main() -> None:
    tagger = ArgumentTagger.load(DATA / "model", read_parameters(Parameters, "arguments").device)
    gold = read_splits(DATA / "corpus")
    predictions = {}
    for split in ("dev", "test"):
        bare = [replace(d, entities=(), events=(), unlinked_arguments=()) for d in gold[split]]
        predictions[split] = tagger.predict(bare, read_features(DATA / "features", split))
    write_splits(DATA / "predictions", predictions)


if __name__ == "__main__":
    sys.exit(exit_status(main))
