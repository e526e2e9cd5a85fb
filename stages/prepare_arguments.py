"""Read the corpus, and store its three splits as Parquet."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.papers.arguments.corpus import for_arguments
from stages.parameters import read_parameters

DATA = Path("data/arguments")


def main() -> None:
    settings = read_parameters(CorpusSettings, "arguments")
    write_splits(DATA / "corpus", for_arguments(load_corpus(settings, DATA / "download")))


if __name__ == "__main__":
    sys.exit(exit_status(main))
