"""Read the labelled corpus in the source language."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.papers.vietnamese_ner.corpus import in_language

DATA = Path("data/vietnamese_ner")


def main() -> None:
    need, used = read_json(DATA / "needs/source.json"), ("train", "dev")
    settings, language = CorpusSettings(**need["corpus"]), need["language"]
    splits = load_corpus(settings, DATA / "text/source" / settings.corpus, language)
    write_splits(DATA / "source", in_language({s: splits[s] for s in used}, language, used))


if __name__ == "__main__":
    sys.exit(exit_status(main))
