"""From a request's body to documents and options, and from their outcomes to a response."""

import asyncio
import json
from dataclasses import replace
from datetime import date
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.dates import Order, read_date
from crossevent.corpora.formats.validation import validated_leniently, whole_as_int
from crossevent.extraction.selection import Selection
from crossevent.serving.batching import Batcher, Options, Outcome
from crossevent.serving.messages import Extraction
from crossevent.text.raw import checked
from crossevent.text.schemas import read_schema

Named = list[tuple[str, Outcome]]  # each document's id, and what came of it


async def extracted(batcher: Batcher, body: Extraction) -> Named:
    named, options = await asyncio.to_thread(_read, body)
    valid = [outcome for _, outcome in named if outcome.document]
    documents = [outcome.document for outcome in valid if outcome.document]
    for early, late in zip(
        valid, await asyncio.wrap_future(batcher.submit(documents, options)), strict=True
    ):
        early.document, early.error = late.document, late.error
        early.warnings += dict.fromkeys(late.warnings)
    return named


def _read(body: Extraction) -> tuple[Named, Options]:
    schema = None if body.own_types is None else read_schema(body.own_types)
    selection = Selection.of(body.all_events, body.types, body.min_confidence)
    default = None if body.date is None else read_date(body.date, body.date_order, "date")
    named, seen = [], set()
    for position, given in enumerate(body.documents, start=1):
        name = whole_as_int(given.get("id")) if isinstance(given, dict) else None
        name, outcome = str(name if type(name) in (str, int) else position), Outcome()
        try:
            if name in seen:
                raise CrosseventError("an earlier document of this request has its id")
            document = _document(given, name)
            document = replace(document, language=document.language or body.language)
            outcome.document = _dated(document, body.date_order, default, outcome)
        except CrosseventError as error:
            outcome.error = str(error).removeprefix(f'document "{name}": ')
        seen.add(name)
        named.append((name, outcome))
    return named, Options(selection, schema, body.language)


def _document(given: Any, name: str) -> Document:
    if not isinstance(record := {"text": given} if isinstance(given, str) else given, dict):
        raise CrosseventError('a document is a text, or an object with "text"')
    try:
        json.dumps(record, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise CrosseventError(
            "it holds NaN or half of a surrogate pair, or nests too deep"
        ) from error
    return checked(validated_leniently(record, name).unlabelled())


def _dated(
    document: Document, order: Order | None, default: date | None, outcome: Outcome
) -> Document:
    if not document.date and (written := document.metadata.get("date")):
        try:
            return replace(document, date=read_date(str(written)[:200], order, "its date"))
        except CrosseventError as error:
            outcome.warnings.append(str(error).replace("--date-order", "date_order as"))
    return replace(document, date=document.date or default)


def notes(named: Named) -> dict[str, list[dict[str, str]]]:
    return {
        "errors": [{"id": name, "message": each.error} for name, each in named if each.error],
        "warnings": [{"id": name, "message": w} for name, each in named for w in each.warnings],
    }
