"""What a file is, where its first bytes say more than its name."""

import re

from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import columns, conll2012, delimited
from crossevent.corpora.formats.source import Source
from crossevent.text.raw import without_markup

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
REFUSED_SUFFIXES = (".rtf", ".doc", ".odt", ".mht", ".mhtml")  # articles, so never passed over
_PROLOGUE = r"\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+"
_HTML = re.compile(rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|meta|(?-i:body))[\s>]", re.I | re.S)
_FEED = re.compile(rf"{_PROLOGUE}(?:<!DOCTYPE[^>]*>\s*)?<(?:rss|feed|rdf:RDF)[\s>]", re.S)
_XML = re.compile(r"\s*(?:<\?xml|<[A-Za-z][\w:]*(?:\s[^<>]*)?>\s*<)")
_CEC = re.compile(r"<(?:Body|Content)[\s>]|(?i:<(?:denoter|body>\s*<(?:title|content)))")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def format_in(source: Source, named: str | None) -> str | None:
    """`named` is the format that its suffix, or the command's default, gives it."""
    start = source.start
    if start.startswith(b"%PDF-"):
        return "pdf"
    if start.startswith(b"PAR1"):
        return "parquet"
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) and named == "xlsx":
        return named
    if start.startswith(b"PK\x03\x04"):
        for part, format in ((b"word/document", "docx"), (b"xl/workbook", "xlsx")):
            if part in start or named == format:
                return format
    for opening, reason in _REFUSED.items():
        if re.match(opening, start, re.DOTALL):
            raise CrosseventError(f"{source.path}: {reason}")
    if conll2012.OPENING.match(start):  # it shares .conll with tagged columns
        return "conll2012"
    return _by_text(source, named)


def _by_text(source: Source, named: str | None) -> str | None:
    head = source.head
    if named == "columns" and source.path.lower().removesuffix(".gz").endswith(".tsv"):
        is_table = (
            columns.is_untagged_table(head) if "\t" in head else delimited.opens_table(source)
        )
        return "csv" if source.text_column or is_table else named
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
        raise CrosseventError(
            f"{source.path}: it is XML, but neither CEC's nor a feed; name its format with --from, "
            "or write its articles as JSON Lines or text"
        )
    if _JSON.match(head):
        return "jsonl"
    is_asked = named is None and source.text_column
    return "csv" if is_asked or (named != "cec" and delimited.opens_table(source)) else named
