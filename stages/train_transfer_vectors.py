"""Train fastText's word vectors for one language, or read the user's own."""

import sys
from pathlib import Path

from crossevent.errors import exit_status
from crossevent.files import read_json, write_text
from crossevent.settings import Settings
from crossevent.vectors.table import write_vectors
from crossevent.vectors.words import ThreeVectors, word_vectors
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


class Parameters(Settings):
    vectors: ThreeVectors


def main(language: str) -> None:
    settings = getattr(read_parameters(Parameters, "vietnamese_ner").vectors, language)
    need, output = read_json(DATA / "needs" / f"{language}.json"), DATA / "vectors" / language
    if need["is_read"]:
        wikipedia = DATA / "text" / language if need["fetch"] else None
        write_vectors(output, word_vectors(settings, language, wikipedia, need.get("unit", "word")))
    else:
        write_text(output / "nothing.txt", "This model reads no words in this language.\n")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
