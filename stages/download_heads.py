"""Fetch all that the shipped heads learn from. The sample needs nothing."""

import sys
from pathlib import Path
from typing import Literal

from crossevent.core.errors import exit_status
from crossevent.core.files import replacing
from crossevent.core.settings import Settings
from crossevent.corpora.download import download_named
from stages.parameters import read_parameters

PUBLIC = ("cec", "uner-zh", "ecbplus", "casie", "bkee", "alt-en-vi", "wikipedia-en", "wmt-news")


class Parameters(Settings):
    corpora: Literal["sample", "public"]


def main() -> None:
    is_public = read_parameters(Parameters, "heads").corpora == "public"
    with replacing(Path("data/heads/download")) as draft:
        for name in PUBLIC if is_public else ["sample"]:
            download_named(name, draft / name)


if __name__ == "__main__":
    sys.exit(exit_status(main))
