"""Cross-lingual event extraction. `docs/reference.md` lists the public names."""

from importlib import import_module
from typing import TYPE_CHECKING

from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError

__all__ = ["CrosseventError", "Document", "Event", "Span", "load"]

if TYPE_CHECKING:
    from crossevent.extraction.extractor import load
else:

    def __getattr__(name: str) -> object:
        """`load` brings in torch, so only when it is asked for."""
        if name != "load":
            raise AttributeError(f"module 'crossevent' has no attribute '{name}'")
        return import_module("crossevent.extraction.extractor").load
