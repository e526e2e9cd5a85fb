"""Running trained models on raw text."""

import os
from collections.abc import Iterable, Iterator
from typing import Protocol

from crossevent.document import Document

__all__ = ["Annotator", "load_model"]


class Annotator(Protocol):
    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the same documents, in order, with the model's annotations."""


def load_model(folder: str | os.PathLike[str], device: str = "auto") -> Annotator:
    """Load a folder that a training stage wrote. `device` is auto, cpu, cuda or cuda:N."""
    from crossevent.extraction.extractor import load_folder  # it brings in torch

    return load_folder(folder, device)
