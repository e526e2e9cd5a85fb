"""Running trained models on raw text."""

import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Protocol

from crossevent.core.document import Document

DOCUMENTS_AT_ONCE, CHARACTERS_AT_ONCE = 64, 30_000


class Annotator(Protocol):
    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the same documents, in order, with the model's annotations."""


def load_model(
    folder: str | os.PathLike[str], device: str = "auto", *, allow_google: bool = False
) -> Annotator:
    """Load a folder that a training stage wrote. `device` is auto, cpu, cuda or cuda:N."""
    # Imported by name, so that stages which use this package do not depend on every model.
    extractor = import_module("crossevent.extraction.extractor")
    model: Annotator = extractor.load_folder(folder, device, allow_google)
    return model


def is_model_folder(model: str | os.PathLike[str]) -> bool:
    """A trained model's folder takes precedence over a shipped model of the same name."""
    return Path(model, "model.json").is_file()


def groups(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """The batches that an extractor annotates at once."""
    group, size = [], 0
    for document in documents:
        group.append(document)
        size += len(document.text)
        if len(group) == DOCUMENTS_AT_ONCE or size >= CHARACTERS_AT_ONCE:
            yield group
            group, size = [], 0
    if group:
        yield group
