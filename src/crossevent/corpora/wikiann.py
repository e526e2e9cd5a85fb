"""WikiANN, whose copy has no labelled test file: its `dev` serves as that."""

from dataclasses import replace
from pathlib import Path

from crossevent.corpora.formats import read_documents
from crossevent.document import Document

DEV_SENTENCES = 1000  # the last of `train`


def load_wikiann(folder: Path, language: str) -> dict[str, list[Document]]:
    def read(name: str) -> list[Document]:
        path = folder / f"{name}-{language}.tsv"
        documents = read_documents(path, "columns", language=language, encoding="utf-8")
        return [replace(document, language=language) for document in documents]

    train = read("train")
    return {"train": train[:-DEV_SENTENCES], "dev": train[-DEV_SENTENCES:], "test": read("dev")}
