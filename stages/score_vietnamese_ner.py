"""Score the predicted entities, on all sentences and on the unseen ones."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import read_splits
from crossevent.scoring.tasks import score_vietnamese_entities, write_reports

DATA = Path("data/vietnamese_ner")


def main() -> None:
    gold, predictions = read_splits(DATA / "corpus"), read_splits(DATA / "predictions")
    earlier = {"dev": gold["train"], "test": gold["train"] + gold["dev"]}
    scores = {
        s: score_vietnamese_entities(gold[s], own, earlier[s]) for s, own in predictions.items()
    }
    write_reports(scores, Path("metrics/vietnamese_ner.json"), DATA / "counts.json")


if __name__ == "__main__":
    sys.exit(exit_status(main))
