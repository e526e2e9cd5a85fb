"""JSON Lines: one document a line."""

import json
import logging
from collections.abc import Iterable, Iterator

from crossevent.corpora.records import from_record, to_record, unkept_keys
from crossevent.corpora.source import Source
from crossevent.document import Document
from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)


def read(source: Source) -> Iterator[Document]:
    lines = [(number, line) for number, line in source.lines() if line.strip()]
    unkept: set[str] = set()
    for position, (number, line) in enumerate(lines, start=1):
        try:
            record = json.loads(line)
            json.dumps(record, ensure_ascii=False).encode()
            yield from_record(record, default_id=f"{source.name}#{position}")
            unkept |= unkept_keys(record)
        except json.JSONDecodeError as error:
            message = f"not JSON ({error.msg}, column {error.colno}); write one document a line"
            raise source.fault(number, message) from error
        except UnicodeEncodeError as error:
            raise source.fault(number, "a \\u escape is half of a surrogate pair") from error
        except CrosseventError as error:
            raise source.fault(number, str(error)) from error
    if unkept:
        logger.warning("%s: spans do not keep the keys %s", source.path, ", ".join(sorted(unkept)))


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    for document in documents:
        yield (json.dumps(to_record(document), ensure_ascii=False) + "\n").encode()
