"""Fetch the public text for one part of the entity system, if it is made from that."""

import sys
from pathlib import Path

from crossevent.corpora.download import download
from crossevent.corpora.resources import CHINESE_TEXT, ENGLISH_NAMES, resources
from crossevent.errors import exit_status
from crossevent.files import write_text

DATA = Path("data/chinese_ner")


def main(part: str) -> None:
    name, target = {"vectors": CHINESE_TEXT, "bilstm": ENGLISH_NAMES}[part], DATA / "text" / part
    if (DATA / "needs" / part).read_text() == "public":
        download(name, resources()[name], target)
    else:
        write_text(target / "nothing.txt", "These settings need no download.\n")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
