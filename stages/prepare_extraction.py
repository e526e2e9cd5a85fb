"""Fetch and read the corpus that extraction is scored on, and store its splits as Parquet."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import own_cache
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.gold import ScoredCorpus, load_gold
from stages.parameters import read_parameters


def main() -> None:
    settings = read_parameters(ScoredCorpus, "extraction")
    splits = load_gold(settings, own_cache() / "downloads")
    write_splits(Path("data/extraction/corpus"), splits)


if __name__ == "__main__":
    sys.exit(exit_status(main))
