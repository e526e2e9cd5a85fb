"""Each format's name, suffixes, reader and writer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from crossevent.core.document import Document
from crossevent.core.splits import write_parquet
from crossevent.corpora.formats import (
    ace,
    brat,
    casie,
    cec,
    columns,
    columns_writer,
    conll2012,
    conll2012_writer,
    delimited,
    doccano,
    ecbplus,
    event_table,
    jsonl,
    label_studio,
    markup,
    office,
    pages,
    parquet,
    plain,
    vlsp,
)
from crossevent.corpora.formats.dialects import DIALECTS
from crossevent.corpora.formats.source import Source

Writer = Callable[[Iterable[Document]], Iterator[bytes]]


@dataclass(frozen=True)
class Format:
    suffixes: tuple[str, ...]
    read: Callable[[Source], Iterator[Document]]
    write: Writer | None = None
    takes: Callable[[Path], bool] | None = None  # which of a folder's files, if not by `suffixes`


def _ending(*suffixes: str) -> Callable[[Path], bool]:
    return lambda file: unpacked_name(file).endswith(suffixes)


_write_bio = partial(columns_writer.write, scheme="bio")
_JSON = (".jsonl", ".ndjson", ".json", ".jl", ".jsonlines")
ARTICLES = ("xlsx", "docx", "pdf", "html", "feed")  # which hold no labels
_CONLL_2012 = (".conll2012", ".conll", ".key", ".response", "_conll")
FORMATS = {
    "jsonl": Format(_JSON, jsonl.read, jsonl.write),
    # A record's own keys tell these apart, so naming one only says that the file is JSON.
    **{name: Format((), jsonl.read) for name in DIALECTS},
    "doccano": Format((), jsonl.read, doccano.write),
    "label-studio": Format((), jsonl.read, label_studio.write),
    "xlsx": Format((".xlsx", ".xlsm", ".xls", ".ods"), office.read_xlsx),
    "docx": Format((".docx",), office.read_docx),
    "pdf": Format((".pdf",), office.read_pdf),
    "html": Format((".html", ".htm", ".xhtml"), pages.read_page),
    "feed": Format((".rss", ".atom"), pages.read_feed),
    "parquet": Format((".parquet",), parquet.read, write_parquet, _ending(".parquet")),
    "csv": Format((".csv",), delimited.read, event_table.write_csv, _ending(".csv", ".tsv")),
    "markup": Format((".markup",), markup.read),
    "ace": Format((ace.SUFFIX,), ace.read),
    "brat": Format((brat.SUFFIX,), brat.read, takes=_ending(brat.SUFFIX)),
    "cec": Format((".xml",), cec.read, takes=_ending(".xml")),
    "ecbplus": Format((), ecbplus.read, takes=_ending(".xml")),
    "casie": Format((), casie.read, takes=_ending(".json")),
    "conll2012": Format(
        (".conll2012",), conll2012.read, conll2012_writer.write, _ending(*_CONLL_2012)
    ),
    "vlsp": Format((), vlsp.read),
    "text": Format((".txt",), plain.read, takes=_ending(".txt")),
    "columns": Format((".conll", ".tsv", ".iob", ".iob2"), columns.read, _write_bio),
    "bio": Format((".bio",), columns.read, _write_bio),
    "iob1": Format((".iob1",), columns.read, partial(columns_writer.write, scheme="iob1")),
    "bioes": Format((".bioes",), columns.read, partial(columns_writer.write, scheme="bioes")),
    "bmes": Format((".bmes",), columns.read, partial(columns_writer.write, scheme="bmes")),
}
WRITERS: dict[str, Writer] = {
    **{name: format.write for name, format in FORMATS.items() if format.write},
    "events-csv": event_table.write_csv,
    "events-tsv": partial(event_table.write_csv, delimiter="\t"),
    "events-parquet": event_table.write_parquet,
}


def unpacked_name(path: Path) -> str:
    return path.name.lower().removesuffix(".gz")


def format_of(path: Path) -> str | None:
    name = unpacked_name(path)
    return next((key for key, each in FORMATS.items() if name.endswith(each.suffixes)), None)
