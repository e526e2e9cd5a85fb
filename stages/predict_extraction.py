"""Run the model on the raw text of the dev and test documents."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.core.splits import read_splits, write_splits
from crossevent.corpora.datasets.gold import raw
from crossevent.extraction.extractor import load
from crossevent.extraction.identity import located
from crossevent.extraction.parameters import ModelChoice
from crossevent.layers.devices import choose_device, describe
from stages.parameters import read_parameters

DATA = Path("data/extraction")


def main() -> None:
    choice = read_parameters(ModelChoice, "extraction")
    extractor = load(
        located(choice.model),
        device=choice.device,
        precision=choice.precision,
        allow_google=choice.allow_google,
    )
    gold = read_splits(DATA / "corpus", ("dev", "test"))
    found = {split: list(extractor.annotate(map(raw, own))) for split, own in gold.items()}
    write_splits(DATA / "predictions", found)
    write_json(DATA / "device.json", {"device": describe(choose_device(choice.device))})


if __name__ == "__main__":
    sys.exit(exit_status(main))
