"""Fetch the public text for one part of the entity system, if it is made from that."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.corpora.datasets.catalogue import CHINESE_TEXT, ENGLISH_NAMES
from crossevent.corpora.download import download_named

DATA = Path("data/chinese_ner")


def main(part: str) -> None:
    name = {"vectors": CHINESE_TEXT, "bilstm": ENGLISH_NAMES}[part]
    is_public = (DATA / "needs" / part).read_text() == "public"
    download_named(name if is_public else None, DATA / "text" / part)


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
