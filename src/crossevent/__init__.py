"""Cross-lingual event extraction. `docs/reference.md` lists the public names."""

from crossevent.document import Document, Event, Span
from crossevent.errors import CrosseventError

__all__ = ["CrosseventError", "Document", "Event", "Span"]
