"""Fetch the partner corpus, or a language's raw text, if the plan names a public one."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.corpora.download import download_named

DATA = Path("data/coreference")


def main(part: str) -> None:
    need = read_json(DATA / "needs" / f"{part}.json")
    download_named(need["corpus"], DATA / "text" / part)


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
