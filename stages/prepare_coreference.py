"""Read the corpus of chains, and store its three splits as Parquet."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.splits import split_for_fold
from crossevent.papers.coreference.corpus import ChainCorpus, load_chains
from crossevent.papers.coreference.settings import Fold
from stages.parameters import read_parameters

DATA = Path("data/coreference")


class Parameters(ChainCorpus):
    fold: Fold


def main() -> None:
    settings = read_parameters(Parameters, "coreference")
    splits = load_chains(settings, DATA / "download", "coreference")
    write_splits(
        DATA / "corpus", split_for_fold(splits, settings.fold) if settings.fold else splits
    )


if __name__ == "__main__":
    sys.exit(exit_status(main))
