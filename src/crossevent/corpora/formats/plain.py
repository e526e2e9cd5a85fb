"""Raw text: a file is one document."""

from collections.abc import Iterator

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.source import Source


def read(source: Source) -> Iterator[Document]:
    if "\0" in source.text:
        raise CrosseventError(
            f"{source.path}: not a text file; it holds NUL characters. If it is UTF-16 without a "
            "byte order mark, add --encoding utf-16-le"
        )
    yield Document(source.name, source.text)
