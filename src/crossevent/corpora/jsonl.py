"""JSON Lines: one document a line."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from crossevent.corpora.malformed import skipping
from crossevent.corpora.misplaced import Listing
from crossevent.corpora.records import from_record, to_record, unkept_keys
from crossevent.corpora.rows import Layout, names_columns
from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)

_ARRAY = re.compile(r"\s*\[\s*(?:\{|$)")


def read(source: Source) -> Iterator[Document]:
    lines = ((n, line) for n, line in enumerate(source.streamed_lines(), start=1) if line.strip())
    unkept: set[str] = set()
    for position, (number, line) in enumerate(lines, start=1):
        if position == 1 and _ARRAY.match(line):
            message = "this is a JSON array; write one document a line, as `jq -c '.[]'` does"
            raise source.fault(number, message)
        try:
            record = _parse(source, number, line)
        except CrosseventError as error:
            # A file that breaks off within a line has lost more than one document.
            if source.skip is None or not line.endswith(("\n", "\r")):
                raise
            source.skip(None, error)
            continue
        name = record.get(source.id_column or "id") if isinstance(record, dict) else None
        with skipping(source.skip, name):
            yield _document(source, record, number, position, unkept)
    if unkept:
        logger.warning("%s: spans do not keep the keys %s", source.path, ", ".join(sorted(unkept)))


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    for document in documents:
        yield (json.dumps(to_record(document), ensure_ascii=False) + "\n").encode()


def _document(
    source: Source, record: Any, number: int, position: int, unkept: set[str]
) -> Document:
    if names_columns(source) and isinstance(record, dict):
        place = f"{source.path}:{number}"
        return Layout(source, list(record), place).document(record, position, place)
    listing = Listing(source.list_misplaced)
    if listing.is_wanted:
        listing.mend(record)
    try:
        document = from_record(record, default_id=f"{source.name}#{position}")
    except CrosseventError as error:
        lacks_text = isinstance(record, dict) and "text" not in record
        remedy = "; name the text's key with --text-column" if lacks_text else ""
        raise source.fault(number, f"{error}{remedy}") from error
    unkept |= unkept_keys(record)
    return (
        replace(document, metadata={**document.metadata, **listing.metadata()})
        if listing.spans
        else document
    )


def _parse(source: Source, number: int, line: str) -> Any:
    try:
        record = json.loads(line.rstrip("\r\n"), parse_constant=lambda _: None)  # pandas' NaN
        json.dumps(record, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        message = f"not JSON ({error.msg}, column {error.colno}); write one document a line"
        raise source.fault(number, message) from error
    except UnicodeEncodeError as error:
        raise source.fault(number, "a \\u escape is half of a surrogate pair") from error
    except (RecursionError, ValueError) as error:
        raise source.fault(number, "its JSON nests too deep, or has an endless number") from error
    return record
