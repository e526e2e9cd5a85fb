"""JSON Lines: one document a line."""

import json
import logging
from collections.abc import Iterable, Iterator
from typing import Any

from crossevent.corpora.records import from_record, to_record, unkept_keys
from crossevent.corpora.rows import Layout, names_columns
from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)


def read(source: Source) -> Iterator[Document]:
    lines = ((n, line) for n, line in enumerate(source.streamed_lines(), start=1) if line.strip())
    unkept: set[str] = set()
    for position, (number, line) in enumerate(lines, start=1):
        record, place = _parse(source, number, line), f"{source.path}:{number}"
        if names_columns(source) and isinstance(record, dict):
            yield Layout(source, list(record), place).document(record, position, place)
            continue
        try:
            document = from_record(record, default_id=f"{source.name}#{position}")
        except CrosseventError as error:
            lacks_text = isinstance(record, dict) and "text" not in record
            remedy = "; name the text's key with --text-column" if lacks_text else ""
            raise source.fault(number, f"{error}{remedy}") from error
        unkept |= unkept_keys(record)
        yield document
    if unkept:
        logger.warning("%s: spans do not keep the keys %s", source.path, ", ".join(sorted(unkept)))


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    for document in documents:
        yield (json.dumps(to_record(document), ensure_ascii=False) + "\n").encode()


def _parse(source: Source, number: int, line: str) -> Any:
    try:
        record = json.loads(line.rstrip("\r\n"))
        json.dumps(record, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        message = f"not JSON ({error.msg}, column {error.colno}); write one document a line"
        raise source.fault(number, message) from error
    except UnicodeEncodeError as error:
        raise source.fault(number, "a \\u escape is half of a surrogate pair") from error
    return record
