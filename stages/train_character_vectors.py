"""Train fastText's character vectors, or read the user's own."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_text
from crossevent.core.settings import Settings
from crossevent.papers.vectors.learning import VectorSettings, own_vectors, wikipedia_vectors
from crossevent.papers.vectors.table import write_vectors
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


class Parameters(Settings):
    vectors: VectorSettings


def main() -> None:
    settings, output = read_parameters(Parameters, "chinese_ner").vectors, DATA / "vectors"
    source = (DATA / "needs/vectors").read_text()
    if source == "none":
        write_text(output / "nothing.txt", "The encoder gives the characters' vectors.\n")
    elif source == "public":
        write_vectors(output, wikipedia_vectors(DATA / "text/vectors", settings))
    else:
        write_vectors(output, own_vectors(settings))


if __name__ == "__main__":
    sys.exit(exit_status(main))
