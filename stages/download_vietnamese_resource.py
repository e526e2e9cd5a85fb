"""Fetch the public archives that the plan names for one part."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.corpora.download import download_named

DATA = Path("data/vietnamese_ner")


def main(part: str) -> None:
    for name in read_json(DATA / "needs" / f"{part}.json")["fetch"] or ["none"]:
        download_named(name, DATA / "text" / part / name)


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
