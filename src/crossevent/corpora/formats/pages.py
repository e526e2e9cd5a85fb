"""Saved web pages, by trafilatura, and RSS and Atom feeds, by feedparser."""

import io
from collections.abc import Iterator

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, extra
from crossevent.corpora.formats.source import Source


def read_page(source: Source) -> Iterator[Document]:
    """The article without menus and comments. Its title, date and address are metadata."""
    found = extra("trafilatura", "web", source.path).bare_extraction(
        source.text,
        include_comments=False,
        favor_precision=True,  # otherwise a short article comes with the menus around it
        with_metadata=True,
        date_extraction_params={"original_date": True, "extensive_search": False},
    )
    if found is None or not found.text.strip():
        raise CrosseventError(
            f"{source.path}: the page holds no article; save it once it has loaded"
        )
    known = {key: value for key in ("title", "date", "url") if (value := getattr(found, key))}
    lacks_headline = found.title and found.title not in found.text and "<h1" in source.text
    text = f"{found.title}\n\n{found.text}" if lacks_headline else found.text
    yield Document(source.name, text, metadata=known)


def read_feed(source: Source) -> Iterator[Document]:
    """An entry's title, and then its content or its summary."""
    # Given a string, it would fetch that as an address.
    parsed = extra("feedparser", "web", source.path).parse(
        io.BytesIO(source.text.encode()),
        response_headers={"content-type": "text/xml;charset=utf-8"},
    )
    if parsed.bozo or not parsed.version:
        cause = parsed.get("bozo_exception", "it has no channel")
        raise CrosseventError(f"{source.path}: not RSS or Atom ({cause}); fetch it again")
    for position, entry in enumerate(parsed.entries, start=1):
        bodies = [each.value for each in entry.get("content", ())] or [entry.get("summary")]
        keys = {"title": "title", "date": "published", "url": "link"}
        yield Document(
            entry.get("id") or f"{source.name}#{position}",
            "\n\n".join(filter(None, (entry.get("title"), *bodies))),
            metadata={ours: entry[theirs] for ours, theirs in keys.items() if entry.get(theirs)},
        )
