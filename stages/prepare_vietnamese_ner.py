"""Read the Vietnamese corpus, and store its three splits as Parquet."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.papers.vietnamese_ner.corpus import in_language
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


def main() -> None:
    splits = load_corpus(read_parameters(CorpusSettings, "vietnamese_ner"), DATA / "download")
    write_splits(DATA / "corpus", in_language(splits, "vi", ("test",)))


if __name__ == "__main__":
    sys.exit(exit_status(main))
