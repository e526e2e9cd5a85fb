"""Which tool's JSON a record is in, and the labels that are in none that we read."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import doccano, label_studio, quoting, tokenised
from crossevent.corpora.formats.misplaced import Listing
from crossevent.corpora.formats.records import Record, from_record, leniently
from crossevent.corpora.formats.rows import Layout, names_columns, refuse_unread, text_columns
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.unread import UNREAD, Unread


class Dialect(NamedTuple):
    matches: Callable[[Record], bool]
    read: Callable[[Record, str], Document]


DIALECTS = {
    "label-studio": Dialect(label_studio.matches, label_studio.read),
    "duee": Dialect(quoting.is_duee, quoting.read_duee),
    "cluener": Dialect(quoting.is_cluener, quoting.read_cluener),
    "textee": Dialect(tokenised.is_window, tokenised.read_window),
    "oneie": Dialect(tokenised.is_window, tokenised.read_window),
    "huggingface": Dialect(tokenised.is_tagged, tokenised.read_tagged),
    "doccano": Dialect(doccano.matches, doccano.read),
}


def dialect_of(record: Record) -> Dialect | None:
    if _has_our_labels(record):
        return None
    return next((each for each in DIALECTS.values() if each.matches(record)), None)


def _has_our_labels(record: Record) -> bool:
    lists = (record.get(key) for key in ("entities", "events", "unlinked_arguments"))
    firsts = (own[0] for own in lists if isinstance(own, list) and own)
    return any(isinstance(each, dict) and {"start", "trigger"} & each.keys() for each in firsts)


def document_of(source: Source, record: object, position: int, place: str) -> Document:
    """`place` starts each message."""
    if not isinstance(record, dict):
        raise CrosseventError(f"{place}: a document must be a JSON object, not {record!r:.40}")
    if names_columns(source):
        is_task = label_studio.is_task(record)
        row = record["data"] if is_task else record
        plain = Layout(source, list(row), place).document(row, position, place)
        renamed = {**plain.metadata, "id": plain.id, "text": plain.text}
        record = record | {"data": renamed} if is_task else renamed
        if not (dialect_of(record) or _has_our_labels(record)):
            return refuse_unread(source, plain, plain.metadata, place)
        if len(text_columns(source, list(row))) > 1:
            if source.reads_labels:
                raise CrosseventError(f"{place}: its labels point into one text; name only that")
            return plain
    try:
        document = _document(source, record, f"{source.name}#{position}")
    except CrosseventError as error:
        lacks_text = '"text" is missing' in str(error)
        remedy = "; name the text's key with --text-column" if lacks_text else ""
        raise CrosseventError(f"{place}: {error}{remedy}") from error
    own = {key: value for key, value in record.items() if key in document.metadata}
    return refuse_unread(source, document, own, place)


def _document(source: Source, record: Record, name: str) -> Document:
    dialect, listing = dialect_of(record), Listing(source.list_misplaced)
    if listing.is_wanted and not dialect:
        listing.mend(record)
    try:
        document = dialect.read(record, name) if dialect else from_record(record, name)
    except CrosseventError as error:
        if source.reads_labels and not (dialect and listing.is_wanted):
            raise
        document = _without_labels(record, name)
        note = {UNREAD: Unread(error)} if listing.is_wanted else {}
        return replace(document, metadata={**document.metadata, **note})
    return replace(document, metadata={**document.metadata, **listing.metadata()})


def _without_labels(record: Record, name: str) -> Document:
    if label_studio.is_task(record):
        return label_studio.read({key: record.get(key) for key in ("id", "data")}, name)
    if "text" not in record and isinstance(words := record.get("tokens"), list):
        return tokenised.read_tagged(record | {"ner_tags": ["O"] * len(words)}, name)
    return leniently(record, name)


def has_relations(record: object) -> bool:
    """Whether its tool draws relations, so that only the whole file tells which are triggers."""
    if not isinstance(record, dict):
        return False
    return label_studio.is_task(record) or ("relations" in record and doccano.matches(record))
