"""VLSP 2016's columns: word, part of speech, chunk, name and nested name."""

import re
from collections.abc import Iterator
from dataclasses import replace

from crossevent.core.document import Document
from crossevent.corpora.formats import columns
from crossevent.corpora.formats.source import Source

_MARKUP = re.compile(r"\s*(</?s>|<(title|editor)>.*)\s*", re.IGNORECASE)


def read(source: Source) -> Iterator[Document]:
    """The outer names, in text whose syllables are joined by spaces."""
    lines = ["" if _MARKUP.fullmatch(line) else line for _, line in source.lines()]
    data = "\n".join(lines).encode()
    plain = replace(source, start=data, rest=None, encoding="utf_8", language="vi")
    for document in columns.read(plain, nests=True):
        text = re.sub(r"(?<=\S)_(?=\S)", " ", document.text)
        yield replace(document, text=text, language="vi")
