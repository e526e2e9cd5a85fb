"""Running trained models on raw text."""

import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Protocol

from crossevent.core.document import Document

__all__ = ["Annotator", "load_model"]


class Annotator(Protocol):
    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the same documents, in order, with the model's annotations."""


def load_model(
    folder: str | os.PathLike[str], device: str = "auto", *, allow_google: bool = False
) -> Annotator:
    """Load a folder that a training stage wrote. `device` is auto, cpu, cuda or cuda:N."""
    # By name, or every stage that uses this package would depend on torch and on every model.
    extractor = import_module("crossevent.extraction.extractor")
    model: Annotator = extractor.load_folder(folder, device, allow_google)
    return model
