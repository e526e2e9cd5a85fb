"""Fetch a section's public corpus. The sample and a user's own corpus need nothing."""

import sys
from pathlib import Path

from crossevent.corpora.catalogue import CorpusChoice, catalogue
from crossevent.corpora.download import download
from crossevent.errors import exit_status
from crossevent.files import write_text
from stages.parameters import read_parameters


def main(section: str) -> None:
    name = read_parameters(CorpusChoice, section).corpus
    target = Path("data", section, "download")
    if entry := catalogue().get(name):
        download(name, entry, target)
    else:
        # DVC warns of an empty folder at every later stage.
        write_text(target / "nothing.txt", "This corpus needs no download.\n")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
