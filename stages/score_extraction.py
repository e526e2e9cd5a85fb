"""Score the model's predictions, or a baseline's, and say what the scores rest on."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.core.splits import read_splits, write_splits
from crossevent.corpora.datasets.gold import note_on
from crossevent.extraction.baselines import with_baseline
from crossevent.extraction.parameters import BaselineChoice
from crossevent.scoring.tasks import score_extraction
from stages.parameters import read_parameters

DATA = Path("data/extraction")


def main() -> None:
    baseline = read_parameters(BaselineChoice, "extraction").baseline
    gold = read_splits(DATA / "corpus")
    predicted, choices = with_baseline(baseline, read_splits(DATA / "predictions"), gold)
    scores = score_extraction(gold, predicted)
    notes = {**note_on(gold["test"]), **choices}
    write_json(Path("metrics/extraction.json"), {s: e.flat() for s, e in scores.items()} | notes)
    write_json(DATA / "counts.json", {split: each.stored() for split, each in scores.items()})
    write_json(DATA / "notes.json", notes)
    write_splits(DATA / "scored", predicted)


if __name__ == "__main__":
    sys.exit(exit_status(main))
