"""Files of unlabelled articles: plain text, Word, PDF, web pages and feeds."""

import html
import io
import re
from collections.abc import Iterator

from crossevent.core.document import Document
from crossevent.core.errors import extra
from crossevent.corpora.formats.source import Source


def read_text(source: Source) -> Iterator[Document]:
    if "\0" in source.text:
        raise source.fault(
            "not a text file; it holds NUL characters. If it is UTF-16 without a "
            "byte order mark, add --encoding utf-16-le"
        )
    yield Document(source.name, source.text)


def read_docx(source: Source) -> Iterator[Document]:
    mammoth = extra("mammoth", "office", source.path)
    with source.binary("a Word file") as stream:
        # mammoth's plain-text output drops line breaks, which joins the words around them.
        marked = mammoth.convert_to_html(stream, convert_image=lambda _: []).value
    lines = re.sub(r"</(?:p|h\d|li)>", "\n\n", marked.replace("<br />", "\n"))
    yield _document(source, html.unescape(re.sub("<[^>]*>", "", lines)))


def read_pdf(source: Source) -> Iterator[Document]:
    pdfium = extra("pypdfium2", "office", source.path)
    with source.binary("a PDF") as stream, pdfium.PdfDocument(stream) as pages:
        texts = [page.get_textpage().get_text_bounded() for page in pages]
    if scanned := [str(number) for number, text in enumerate(texts, start=1) if not text.strip()]:
        source.warn(f"these pages have no text: {', '.join(scanned)}")
    # PDFium marks where it has joined a hyphenated word.
    yield _document(source, "\n".join(texts).replace("\r\n", "\n").replace("\x02", ""))


def _document(source: Source, text: str) -> Document:
    if not text.strip():
        raise source.fault("it holds no text; if it is a scan, run OCR on it")
    return Document(source.name, text.strip())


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
        raise source.fault("the page holds no article; save it once it has loaded")
    known = {key: value for key in ("title", "date", "url") if (value := getattr(found, key))}
    lacks_headline = found.title and found.title not in found.text and "<h1" in source.text
    text = f"{found.title}\n\n{found.text}" if lacks_headline else found.text
    yield Document(source.name, text, metadata=known)


def read_feed(source: Source) -> Iterator[Document]:
    """An entry's title, and then its content or its summary."""
    # feedparser would fetch a string as a URL, so it is given a stream.
    parsed = extra("feedparser", "web", source.path).parse(
        io.BytesIO(source.text.encode()),
        response_headers={"content-type": "text/xml;charset=utf-8"},
    )
    if parsed.bozo or not parsed.version:
        cause = parsed.get("bozo_exception", "it has no channel")
        raise source.fault(f"not RSS or Atom ({cause}); fetch it again")
    for position, entry in enumerate(parsed.entries, start=1):
        bodies = [each.value for each in entry.get("content", ())] or [entry.get("summary")]
        keys = {"title": "title", "date": "published", "url": "link"}
        yield Document(
            entry.get("id") or f"{source.name}#{position}",
            "\n\n".join(filter(None, (entry.get("title"), *bodies))),
            metadata={ours: entry[theirs] for ours, theirs in keys.items() if entry.get(theirs)},
        )
