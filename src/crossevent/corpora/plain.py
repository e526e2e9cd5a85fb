"""Raw text: a file is one document."""

from collections.abc import Iterator

from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError


def read(source: Source) -> Iterator[Document]:
    if "\0" in source.text:
        raise CrosseventError(
            f"{source.path}: not a text file; it holds NUL characters. If it is UTF-16 without a "
            "byte order mark, add --encoding utf-16-le"
        )
    yield Document(source.name, source.text)
