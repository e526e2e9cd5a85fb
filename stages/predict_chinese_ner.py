"""Tag the dev and test documents, with their gold taken away."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits, write_splits
from crossevent.papers.chinese_ner.stored import read_all_features
from crossevent.papers.chinese_ner.tagger import EntityTagger, read_network
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


class Parameters(Settings):
    device: str


def main() -> None:
    device = read_parameters(Parameters, "chinese_ner").device
    tagger, predictions = EntityTagger(read_network(DATA / "model", device)), {}
    for split, gold in read_splits(DATA / "corpus", ["dev", "test"]).items():
        features = read_all_features(DATA / "features", DATA / "transferred", split)
        predictions[split] = tagger.predict([each.unlabelled() for each in gold], features)
    write_splits(DATA / "predictions", predictions)


if __name__ == "__main__":
    sys.exit(exit_status(main))
