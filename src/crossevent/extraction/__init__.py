"""Running trained models on raw text."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Protocol

from crossevent.document import Document

__all__ = ["Annotator", "load_model"]


class Annotator(Protocol):
    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the same documents, in order, with the model's annotations."""


def load_model(folder: str | os.PathLike[str], device: str = "auto") -> Annotator:
    """Load a folder that a training stage wrote. `device` is auto, cpu, cuda or cuda:N."""
    # These bring in torch.
    from crossevent.arguments.tagger import ArgumentTagger
    from crossevent.chinese_ner.annotator import load_tagger
    from crossevent.chinese_ner.tagger import KIND
    from crossevent.tagging.folder import read_kind
    from crossevent.vietnamese_ner import description

    if reads_events(folder):
        from crossevent.coreference.annotator import ChainAnnotator

        return ChainAnnotator(Path(folder), device)
    if read_kind(Path(folder)) == description.KIND:
        from crossevent.vietnamese_ner.tagger import VietnameseTagger

        return VietnameseTagger.load(Path(folder), device)
    if read_kind(Path(folder)) == KIND:
        return load_tagger(Path(folder), device)
    return ArgumentTagger.load(Path(folder), device)


def reads_events(folder: str | os.PathLike[str]) -> bool:
    """Whether the model chains the events that it is given, and finds none itself."""
    from crossevent.coreference.description import KIND
    from crossevent.tagging.folder import read_kind

    return read_kind(Path(folder)) == KIND
