"""Cross-lingual event extraction. `docs/reference.md` lists the public names."""

from importlib import import_module
from typing import TYPE_CHECKING

from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError

__all__ = ["CrosseventError", "Document", "Event", "Span", "load", "merge"]

if TYPE_CHECKING:
    from crossevent.extraction.extractor import load
    from crossevent.merging.joining import merge
else:

    def __getattr__(name: str) -> object:
        """`load` and `merge` bring in torch, so only when they are asked for."""
        modules = {"load": "extraction.extractor", "merge": "merging.joining"}
        if name not in modules:
            raise AttributeError(f"module 'crossevent' has no attribute '{name}'")
        return getattr(import_module(f"crossevent.{modules[name]}"), name)
