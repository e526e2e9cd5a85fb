"""Train fastText's word vectors for one language, or read the user's own."""

import sys
from pathlib import Path
from typing import Any

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_text
from crossevent.core.settings import Settings, validate
from crossevent.papers.vectors.learning import WordVectorSettings, word_vectors
from crossevent.papers.vectors.table import write_vectors
from stages.parameters import read_parameters


class Parameters(Settings):
    vectors: dict[str, Any]  # by language, each checked by its own stage


def main(section: str, language: str) -> None:
    values, data = read_parameters(Parameters, section).vectors[language], Path("data", section)
    settings = validate(WordVectorSettings, values, "params.yaml", f"{section}.vectors.{language}")
    need, output = read_json(data / "needs" / f"{language}.json"), data / "vectors" / language
    if need["is_read"]:
        wikipedia = data / "text" / language if need["is_public"] else None
        write_vectors(output, word_vectors(settings, language, wikipedia, need.get("unit", "word")))
    else:
        write_text(output / "nothing.txt", "This model reads no words in this language.\n")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1], sys.argv[2])))
