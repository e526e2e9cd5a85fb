"""WikiANN, whose copy has no labelled test file: its `dev` serves as that."""

import re
from dataclasses import replace
from pathlib import Path

from crossevent.core.document import Document
from crossevent.corpora.formats import columns
from crossevent.corpora.formats.source import Source

DEV_SENTENCES = 1000  # the last of `train`


def load_wikiann(folder: Path, language: str) -> dict[str, list[Document]]:
    def read(name: str) -> list[Document]:
        path = folder / f"{name}-{language}.tsv"
        data = path.read_bytes()
        if language == "zh":  # a space is written as #, and is tagged O even inside a name
            data = re.sub(rb"(?m)^#\tO\n", b"", data)
        source = Source(str(path), path.name, data, "utf_8", language)
        return [replace(document, language=language) for document in columns.read(source)]

    train = read("train")
    return {"train": train[:-DEV_SENTENCES], "dev": train[-DEV_SENTENCES:], "test": read("dev")}
