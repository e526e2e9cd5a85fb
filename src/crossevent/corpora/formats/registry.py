"""Each format's name, suffixes, reader and writer, and detecting a file's format."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from crossevent.core.document import Document
from crossevent.core.splits import write_parquet
from crossevent.corpora.formats import (
    ace,
    articles,
    brat,
    cec,
    columns,
    conll2012,
    doccano,
    ecbplus,
    event_table,
    json_corpora,
    jsonl,
    label_studio,
    markup,
    parquet,
    tables,
)
from crossevent.corpora.formats.source import Source
from crossevent.text.raw import without_markup

Writer = Callable[[Iterable[Document]], Iterator[bytes]]


@dataclass(frozen=True)
class Format:
    suffixes: tuple[str, ...]
    read: Callable[[Source], Iterator[Document]]
    write: Writer | None = None
    takes: tuple[str, ...] = ()  # if given, the only suffixes that it reads in a folder


_write_bio = partial(columns.write, scheme="bio")
_JSON = (".jsonl", ".ndjson", ".json", ".jl", ".jsonlines")
ARTICLES = ("xlsx", "docx", "pdf", "html", "feed")  # formats that hold no labels
_CONLL_2012 = (".conll2012", ".conll", ".key", ".response", "_conll")
FORMATS = {
    "jsonl": Format(_JSON, jsonl.read, jsonl.write),
    # A record's own keys tell these apart, so naming one only says that the file is JSON.
    **{name: Format((), jsonl.read) for name in jsonl.TOOLS},
    "doccano": Format((), jsonl.read, doccano.write),
    "label-studio": Format((), jsonl.read, label_studio.write),
    "xlsx": Format((".xlsx", ".xlsm", ".xls", ".ods"), tables.read_xlsx),
    "docx": Format((".docx",), articles.read_docx),
    "pdf": Format((".pdf",), articles.read_pdf),
    "html": Format((".html", ".htm", ".xhtml"), articles.read_page),
    "feed": Format((".rss", ".atom"), articles.read_feed),
    "parquet": Format((".parquet",), parquet.read, write_parquet, (".parquet",)),
    "csv": Format((".csv",), tables.read_csv, event_table.write_csv, (".csv", ".tsv")),
    "markup": Format((".markup",), markup.read),
    "ace": Format((ace.SUFFIX,), ace.read),
    "brat": Format((brat.SUFFIX,), brat.read, takes=(brat.SUFFIX,)),
    "cec": Format((".xml",), cec.read, takes=(".xml",)),
    "ecbplus": Format((), ecbplus.read, takes=(".xml",)),
    "casie": Format((), json_corpora.read_casie, takes=(".json",)),
    "conll2012": Format((".conll2012",), conll2012.read, conll2012.write, _CONLL_2012),
    "vlsp": Format((), columns.read_vlsp),
    "text": Format((".txt",), articles.read_text, takes=(".txt",)),
    "columns": Format((".conll", ".tsv", ".iob", ".iob2"), columns.read, _write_bio),
    "bio": Format((".bio",), columns.read, _write_bio),
    "iob1": Format((".iob1",), columns.read, partial(columns.write, scheme="iob1")),
    "bioes": Format((".bioes",), columns.read, partial(columns.write, scheme="bioes")),
    "bmes": Format((".bmes",), columns.read, partial(columns.write, scheme="bmes")),
}
WRITERS: dict[str, Writer] = {
    **{name: format.write for name, format in FORMATS.items() if format.write},
    "events-csv": event_table.write_csv,
    "events-tsv": partial(event_table.write_csv, delimiter="\t"),
    "events-parquet": event_table.write_parquet,
}


# Formats that are refused, by their first bytes.
_AS_TEXT = "save it as .docx, .pdf or .txt"
_REFUSED = {
    rb"\{\\rtf": f"it is RTF; {_AS_TEXT}",
    rb"%!PS": f"it is PostScript; {_AS_TEXT}",
    rb"\xd0\xcf\x11\xe0": f"it is an old or encrypted Office file; {_AS_TEXT}",
    rb"From: <Saved by|MIME-Version:": "it is a web archive (MHTML); save the page as HTML",
    rb"PK\x03\x04.{26}mimetype": f"it is an OpenDocument or EPUB file; {_AS_TEXT}",
    rb"PK\x03\x04|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar[\0 ]": (
        "it is an archive; unpack it"
    ),
}
_PROLOGUE = r"\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+"
_HTML = re.compile(rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|meta|(?-i:body))[\s>]", re.I | re.S)
_FEED = re.compile(rf"{_PROLOGUE}(?:<!DOCTYPE[^>]*>\s*)?<(?:rss|feed|rdf:RDF)[\s>]", re.S)
_XML = re.compile(r"\s*(?:<\?xml|<[A-Za-z][\w:]*(?:\s[^<>]*)?>\s*<)")
_CEC = re.compile(r"<(?:Body|Content)[\s>]|(?i:<(?:denoter|body>\s*<(?:title|content)))")
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def has_suffix(path: Path, suffixes: str | tuple[str, ...]) -> bool:
    """In any letter case, and before a final `.gz`."""
    return path.name.lower().removesuffix(".gz").endswith(suffixes)


def format_of(path: Path) -> str | None:
    return next((key for key, each in FORMATS.items() if has_suffix(path, each.suffixes)), None)


def detect_format(source: Source, named: str | None) -> str | None:
    """The format that its first bytes show, or else `named`, which its suffix gives."""
    start = source.start
    if start.startswith(b"%PDF-"):
        return "pdf"
    if start.startswith(b"PAR1"):
        return "parquet"
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) and named == "xlsx":
        return named
    for part, format in ((b"word/document", "docx"), (b"xl/workbook", "xlsx")):
        if start.startswith(b"PK\x03\x04") and (part in start or named == format):
            return format
    for opening, reason in _REFUSED.items():
        if re.match(opening, start, re.DOTALL):
            raise source.fault(reason)
    if conll2012.OPENING.match(start):  # it shares .conll with tagged columns
        return "conll2012"
    return _by_text(source, named)


def _by_text(source: Source, named: str | None) -> str | None:
    head = source.head
    if named == "columns" and has_suffix(Path(source.path), ".tsv"):
        is_table = columns.is_untagged_table(head) if "\t" in head else tables.opens_table(source)
        return "csv" if source.reading.text_column or is_table else named
    if named not in (None, "text", "cec"):
        return named
    if _HTML.match(head):
        return "html"
    if _FEED.match(head):
        return "feed"
    # The tags of a fragment of HTML are dropped when a model reads it.
    if _XML.match(head if named == "cec" or _CEC.match(head.lstrip()) else without_markup(head)):
        if _CEC.search(head):
            return "cec"
        raise source.fault(
            "it is XML, but neither CEC's nor a feed; name its format with --from, "
            "or write its articles as JSON Lines or text"
        )
    if _JSON_START.match(head):
        return "jsonl"
    is_asked = named is None and source.reading.text_column
    return "csv" if is_asked or (named != "cec" and tables.opens_table(source)) else named
