"""What vectors are made from: a user's file of them, or raw text for fastText.

This runs in the `prepare` stages, so that `learning` needs none of the corpus readers.
"""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Literal

import regex
from pydantic import field_validator

from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing, write_json, write_text, write_unused
from crossevent.core.settings import SectionFiles
from crossevent.corpora.datasets.loading import wikipedia_lines
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import FORMATS, Input, Reading, format_of
from crossevent.papers.vectors.learning import LINES, SOURCE

_VECTOR_END = regex.compile(r"(?r)(\s-?\d\.\d+(e-\d+)?){2}\s*$")


Origin = Literal["public", "path", "none"]  # a public resource, the files at `path`, or unused


class VectorFiles(SectionFiles):
    @field_validator("format")
    @classmethod
    def _is_a_format(cls, name: str | None) -> str | None:
        if name not in (None, "bin", "vec", *FORMATS):
            raise ValueError(f'"{name}" is not one of bin, vec, {", ".join(FORMATS)}')
        return name


def write_source(
    folder: Path, files: VectorFiles, origin: Origin, language: str, unit: str = "word"
) -> None:
    """Write the text to learn from, which is Wikipedia's if public, or note a file of vectors."""
    if origin == "none":
        write_unused(folder, "This model reads no such vectors.")
        return
    kind = "text" if origin == "public" else _kind(files)
    with replacing(folder) as draft:
        write_json(draft / SOURCE, {"kind": kind, "unit": unit})
        if origin == "public":
            lines = wikipedia_lines(downloaded(f"wikipedia-{language}"))
            write_text(draft / LINES, "\n".join(lines))
        elif kind == "text":
            write_text(draft / LINES, "\n".join(_lines(files)))


def _kind(files: VectorFiles) -> str:
    """One of bin, vec and text."""
    path = Path(files.path)
    kind = files.format or path.name.lower().removesuffix(".gz").rpartition(".")[2]
    if kind == "bin" and path.suffix.lower() == ".gz":
        raise CrosseventError(f"{path} is packed; unpack it, and name the .bin")
    if kind in ("bin", "vec"):
        return kind
    if kind == "txt" and path.is_file() and _are_vectors(_first_lines(path)):
        return "vec"  # GloVe's are named .txt
    if not (files.format or path.is_dir() or format_of(path)):
        raise CrosseventError(
            f"{path}: its suffix names no format; set vectors.format to vec, bin or text"
        )
    return "text"


def _lines(files: VectorFiles) -> list[str]:
    documents = Input(Path(files.path), Reading(files.format, encoding=files.encoding))
    lines = [line for document in documents for line in document.text.splitlines() if line.strip()]
    if _are_vectors(lines):
        raise CrosseventError(f"{files.path} holds vectors, not text; set vectors.format to vec")
    return lines


def _first_lines(path: Path) -> list[str]:
    with path.open(encoding="latin-1") as stream:  # only the numbers matter
        return [line for line in islice(stream, 20) if line.strip()]


def _are_vectors(lines: Sequence[str]) -> bool:
    return 2 * sum(bool(_VECTOR_END.search(line)) for line in lines) > len(lines)
