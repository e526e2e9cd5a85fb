"""Tag the dev and test documents, with their gold taken away."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits, write_splits
from crossevent.layers.cache import read_features
from crossevent.papers.vietnamese_ner.network import Features
from crossevent.papers.vietnamese_ner.tagger import VietnameseTagger
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


class Parameters(Settings):
    device: str


def main() -> None:
    device = read_parameters(Parameters, "vietnamese_ner").device
    tagger, predictions = VietnameseTagger.load(DATA / "model", device), {}
    for split, gold in read_splits(DATA / "corpus", ["dev", "test"]).items():
        encoded = read_features(DATA / "features", split)
        features = (Features("vi", tagger.lexicon, each) for each in encoded) if encoded else None
        predictions[split] = tagger.predict([each.unlabelled() for each in gold], features)
    write_splits(DATA / "predictions", predictions)


if __name__ == "__main__":
    sys.exit(exit_status(main))
