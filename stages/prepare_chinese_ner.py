"""Read the entity corpus, and store its three splits as Parquet."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.papers.chinese_ner.corpus import for_entities
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


def main() -> None:
    settings = read_parameters(CorpusSettings, "chinese_ner")
    splits = load_corpus(settings, DATA / "download")
    write_splits(DATA / "corpus", for_entities(splits, f"the corpus {settings.corpus}"))


if __name__ == "__main__":
    sys.exit(exit_status(main))
