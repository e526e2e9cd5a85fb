"""Read the parallel text, and store its three splits."""

import logging
import sys
from pathlib import Path

from crossevent.core.errors import CrosseventError, exit_status
from crossevent.core.settings import Settings
from crossevent.corpora.datasets.catalogue import is_sample
from crossevent.corpora.formats.parallel import read_parallel
from crossevent.papers.translation.corpus import own_splits, public_splits, write_pairs
from stages.parameters import read_parameters, read_resources

DATA = Path("data/translation")


class Parameters(Settings):
    path: str
    encoding: str | None


def main() -> None:
    settings = read_parameters(Parameters, "translation")
    if read_resources() == "public" and is_sample(settings.path):
        splits = public_splits(DATA / "download")
    elif Path(settings.path).suffix.lower() in (".zh", ".en"):
        raise CrosseventError(
            f'translation.path is "{settings.path}", and DVC would miss a change to its other '
            "side; put both files in a folder, and name that"
        )
    else:
        splits = own_splits(read_parallel(Path(settings.path), settings.encoding))
    sizes = ", ".join(f"{len(pairs)} {split}" for split, pairs in splits.items())
    logging.getLogger("crossevent").info("parallel text: %s pairs", sizes)
    write_pairs(DATA / "corpus", splits)


if __name__ == "__main__":
    sys.exit(exit_status(main))
