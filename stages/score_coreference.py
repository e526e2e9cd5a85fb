"""Score the predicted chains, and say what the scores rest on."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_json
from crossevent.core.splits import read_splits
from crossevent.papers.coreference.clauses import ROUTE, SURVIVAL
from crossevent.papers.coreference.settings import FALLBACK
from crossevent.scoring.chains import labels_of, score_chains

DATA = Path("data/coreference")


def main() -> None:
    gold, predictions = read_splits(DATA / "corpus"), read_splits(DATA / "predictions")
    scores = {split: score_chains(gold[split], own) for split, own in predictions.items()}
    translator = read_json(DATA / "clauses" / ROUTE)["translation"]["translator"]
    is_used = read_json(DATA / "needs/translation.json")
    notes = {
        **labels_of(gold["test"]),
        "translator": translator if is_used else "none",
        "triggers": read_json(DATA / "clauses" / SURVIVAL),
        FALLBACK: {s: sum(FALLBACK in d.metadata for d in own) for s, own in predictions.items()},
    }
    write_json(Path("metrics/coreference.json"), {s: e.flat() for s, e in scores.items()} | notes)
    write_json(DATA / "counts.json", {split: each.stored() for split, each in scores.items()})
    write_json(DATA / "notes.json", notes)


if __name__ == "__main__":
    sys.exit(exit_status(main))
