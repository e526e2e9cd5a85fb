"""Take away every Vietnamese label that training may not see."""

import sys
from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits, write_splits
from crossevent.papers.vietnamese_ner.corpus import visible
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


class Parameters(Settings):
    labelled: NonNegativeInt | None


def main() -> None:
    count = read_parameters(Parameters, "vietnamese_ner").labelled
    write_splits(DATA / "visible", visible(read_splits(DATA / "corpus", ["train", "dev"]), count))


if __name__ == "__main__":
    sys.exit(exit_status(main))
