"""Learn vectors with fastText, or read the user's own."""

from pathlib import Path

from crossevent.core.files import is_unused, write_unused
from crossevent.core.parameters import parameter
from crossevent.papers.vectors.learning import (
    VectorSettings,
    WordVectorSettings,
    character_vectors,
    word_vectors,
)
from crossevent.papers.vectors.table import write_vectors
from stages import run


def characters() -> None:
    source, output = Path("data/chinese_ner/text/vectors"), Path("data/chinese_ner/vectors")
    settings = parameter("chinese_ner.vectors", VectorSettings)
    if is_unused(source):
        write_unused(output, "The encoder gives the characters' vectors.")
    else:
        write_vectors(output, character_vectors(settings, source))


def words(section: str, language: str) -> None:
    source, output = (Path("data", section, name, language) for name in ("text", "vectors"))
    settings = parameter(f"{section}.vectors.{language}", WordVectorSettings)
    if is_unused(source):
        write_unused(output, "This model reads no words in this language.")
    else:
        write_vectors(output, word_vectors(settings, source, language))


if __name__ == "__main__":
    run(characters, words)
