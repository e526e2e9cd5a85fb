"""Fetch a section's public corpus. The sample and a user's own corpus need nothing."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.corpora.datasets.catalogue import CorpusChoice
from crossevent.corpora.download import download_named
from stages.parameters import read_parameters


def main(section: str) -> None:
    name = read_parameters(CorpusChoice, section).corpus
    download_named(name, Path("data", section, "download"))


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
