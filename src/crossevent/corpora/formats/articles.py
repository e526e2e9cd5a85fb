"""Files of unlabelled articles: plain text, Word, PDF, web pages and feeds."""

import html
import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from zipfile import ZipFile, is_zipfile

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError, extra, first_line
from crossevent.corpora.formats.source import Source, refuse_huge
from crossevent.corpora.formats.tables import HEADER_LINES, documents_in, has_text


def read_text(source: Source) -> Iterator[Document]:
    if "\0" in source.text:
        raise CrosseventError(
            f"{source.path}: not a text file; it holds NUL characters. If it is UTF-16 without a "
            "byte order mark, add --encoding utf-16-le"
        )
    yield Document(source.name, source.text)


logger = logging.getLogger(__name__)


def read_docx(source: Source) -> Iterator[Document]:
    mammoth = extra("mammoth", "office", source.path)
    with _reading(source, "a Word file") as stream:
        # Its raw text would drop a line break, and join the words on either side.
        marked = mammoth.convert_to_html(stream, convert_image=lambda _: []).value
    lines = re.sub(r"</(?:p|h\d|li)>", "\n\n", marked.replace("<br />", "\n"))
    yield _document(source, html.unescape(re.sub("<[^>]*>", "", lines)))


def read_pdf(source: Source) -> Iterator[Document]:
    pdfium = extra("pypdfium2", "office", source.path)
    with _reading(source, "a PDF") as stream, pdfium.PdfDocument(stream) as pages:
        texts = [page.get_textpage().get_text_bounded() for page in pages]
    if scanned := [str(number) for number, text in enumerate(texts, start=1) if not text.strip()]:
        logger.warning("%s: these pages have no text: %s", source.path, ", ".join(scanned))
    # PDFium marks where it has joined a hyphenated word.
    yield _document(source, "\n".join(texts).replace("\r\n", "\n").replace("\x02", ""))


def read_xlsx(source: Source) -> Iterator[Document]:
    """Every sheet that has the text column."""
    calamine = extra("python_calamine", "office", source.path)
    with _reading(source, "an Excel workbook") as stream:
        book = calamine.CalamineWorkbook.from_filelike(stream)
        sheets = {
            name: [[*map(_cell, row)] for row in book.get_sheet_by_name(name).to_python(False)]
            for name in book.sheet_names
        }
    sheets = {name: rows for name, rows in sheets.items() if any(map(any, rows))}
    headers = {name: _header(source, rows) for name, rows in sheets.items()}
    tables = {name: header for name, header in headers.items() if header is not None}
    if sheets and not tables:  # so that the message lists the columns
        name, rows = next(iter(sheets.items()))
        tables = {name: max(range(min(len(rows), 5)), key=lambda n: sum(map(bool, rows[n])))}
    for name, rows in sheets.items():
        if name not in tables:
            logger.warning(
                '%s: passed over the sheet "%s", which has no text column', source.path, name
            )
            continue
        numbered = list(enumerate(rows, start=1))[tables[name] :]
        (number, header), place = numbered[0], f"{source.name}#{name}" if len(tables) > 1 else None
        yield from documents_in(source, number, header, numbered[1:], place)


def _header(source: Source, rows: list[list[str]]) -> int | None:
    """Only narrower rows may stand above it, since `text` may also be a cell's value."""
    widest = 0
    for number, row in enumerate(rows[:HEADER_LINES]):
        if has_text(source, row) and (sum(map(bool, row)) > widest or widest == 1):
            return number
        widest = max(widest, sum(map(bool, row)))
    return None


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():  # Excel has no whole numbers
        return str(int(value))
    return value.isoformat() if isinstance(value, date) else str(value)


def _document(source: Source, text: str) -> Document:
    if not text.strip():
        raise CrosseventError(f"{source.path}: it holds no text; if it is a scan, run OCR on it")
    return Document(source.name, text.strip())


@contextmanager
def _reading(source: Source, what: str) -> Iterator[io.BytesIO]:
    stream = io.BytesIO(source.data)
    try:
        if is_zipfile(stream):
            refuse_huge(source.path, sum(each.file_size for each in ZipFile(stream).infolist()))
        stream.seek(0)
        yield stream
    except CrosseventError:
        raise
    except Exception as error:  # what a damaged file raises depends on the damage
        raise CrosseventError(
            f"{source.path}: cannot be read as {what} ({first_line(error)}); save it anew, with "
            "no password"
        ) from error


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
