"""Score the predictions: totals for Git, and counts by label and document for studies."""

import sys
from pathlib import Path

from crossevent.arguments.metrics import score_arguments
from crossevent.corpora.stored import read_splits
from crossevent.errors import exit_status
from crossevent.scoring.report import write_reports

DATA = Path("data/arguments")


def main() -> None:
    gold = read_splits(DATA / "corpus")
    scores = {
        split: score_arguments(gold[split], predicted)
        for split, predicted in read_splits(DATA / "predictions").items()
    }
    write_reports(scores, Path("metrics/arguments.json"), DATA / "counts.json")


if __name__ == "__main__":
    sys.exit(exit_status(main))
