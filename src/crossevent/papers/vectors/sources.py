"""Where vectors come from: a user's file of them, or fastText on raw text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import regex
from pydantic import field_validator

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.corpora.formats import FORMATS, format_of
from crossevent.corpora.formats.inputs import Input, Reading
from crossevent.papers.vectors.files import Entry, read_bin, read_vec
from crossevent.text.normalise import normalise

Learn = Callable[[Iterable[str]], Iterator[Entry]]  # from lines of text

_VECTOR_END = regex.compile(r"(?r)(\s-?\d\.\d+(e-\d+)?){2}\s*$")
_WIKIPEDIA_TAG = re.compile(r"</?doc\b.*>")


class VectorSource(Settings):
    path: str
    format: str | None
    encoding: str | None

    @field_validator("format")
    @classmethod
    def _is_a_format(cls, name: str | None) -> str | None:
        if name not in (None, "bin", "vec", *FORMATS):
            raise ValueError(f'"{name}" is not one of bin, vec, {", ".join(FORMATS)}')
        return name


def own_entries(source: VectorSource, learn: Learn) -> Iterator[Entry]:
    """The vectors in the file at `path` or, if it is text, those learnt from it."""
    path = Path(source.path)
    kind = source.format or path.name.lower().removesuffix(".gz").rpartition(".")[2]
    if kind == "bin" and path.suffix.lower() == ".gz":
        raise CrosseventError(f"{path} is packed; unpack it, and name the .bin")
    if kind == "bin":
        return read_bin(path)
    if kind == "vec" or (kind == "txt" and path.is_file() and _are_vectors(_first_lines(path))):
        return read_vec(path, source.encoding)  # GloVe's are named .txt
    if not (source.format or path.is_dir() or format_of(path)):
        raise CrosseventError(
            f"{path}: its suffix names no format; set vectors.format to vec, bin or text"
        )
    documents = Input(path, Reading(source.format, encoding=source.encoding))
    lines = [line for document in documents for line in document.text.splitlines() if line.strip()]
    if _are_vectors(lines):
        raise CrosseventError(f"{path} holds vectors, not text; set vectors.format to vec")
    return learn(lines)


def wikipedia_lines(folder: Path) -> Iterator[str]:
    """From a folder of WikiExtractor's output, with tags or as JSON Lines."""
    for file in sorted(file for file in folder.rglob("*") if file.is_file()):
        text = file.read_text(encoding="utf-8")
        if text.startswith("{"):
            text = "\n".join(json.loads(line)["text"] for line in text.split("\n") if line)
        yield from (line for line in text.splitlines() if not _WIKIPEDIA_TAG.fullmatch(line))


class Folding(dict[int, str]):
    """The normalised view by single characters: many times faster, where no offsets are needed."""

    def __missing__(self, code: int) -> str:
        self[code] = " " if chr(code).isspace() else normalise(chr(code)).text
        return self[code]


def _first_lines(path: Path) -> list[str]:
    with path.open(encoding="latin-1") as stream:  # only the numbers matter
        return [line for line in islice(stream, 20) if line.strip()]


def _are_vectors(lines: Sequence[str]) -> bool:
    return 2 * sum(bool(_VECTOR_END.search(line)) for line in lines) > len(lines)
