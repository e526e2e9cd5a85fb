"""Fetch the public parallel text and gold alignments, as far as the parameters ask for them."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import replacing, write_text
from crossevent.core.settings import Settings
from crossevent.corpora.datasets.catalogue import ALIGNMENTS, PARALLEL, is_sample, resources
from crossevent.corpora.download import download
from stages.parameters import read_parameters, read_resources


class Parameters(Settings):
    path: str


def main() -> None:
    path = read_parameters(Parameters, "translation").path
    with replacing(Path("data/translation/download")) as draft:
        if read_resources() == "public":
            for name in (ALIGNMENTS, *(PARALLEL if is_sample(path) else ())):
                download(name, resources()[name], draft / name)
        else:
            write_text(draft / "nothing.txt", "The sample's resources need no download.\n")


if __name__ == "__main__":
    sys.exit(exit_status(main))
