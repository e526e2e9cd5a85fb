"""From a request's body to documents and options, and from their outcomes to a response."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from fastapi import Request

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


async def extracted(batcher: Batcher, body: Extraction, request: Request) -> Named:
    """Work that has not begun when its caller hangs up is dropped."""
    named, options = await asyncio.to_thread(_read, body)
    valid = [outcome for _, outcome in named if outcome.document]
    documents = [outcome.document for outcome in valid if outcome.document]
    job = batcher.submit(documents, options)
    # After the body, all that can be received is that the caller has gone.
    watch: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
    work = asyncio.wrap_future(job)
    await asyncio.wait([watch, work], return_when=asyncio.FIRST_COMPLETED)
    if not watch.cancel() and job.cancel():
        raise CrosseventError("the caller has gone")
    for early, late in zip(valid, await work, strict=True):
        early.document, early.error = late.document, late.error
        early.warnings += dict.fromkeys(late.warnings)
    return named


def _read(body: Extraction) -> tuple[Named, Options]:
    schema = None if body.own_types is None else read_schema(body.own_types)
    selection = Selection.of(body.all_events, body.types, body.min_confidence)
    default = None if body.date is None else read_date(body.date, body.date_order, "date")
    named, seen = [], set()
    for position, given in enumerate(body.documents, start=1):
        name = given_id(given)
        name, outcome = str(position) if name is None else name, Outcome()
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


def given_id(given: object) -> str | None:
    name = whole_as_int(_under("id", given)) if isinstance(given, dict) else None
    return str(name) if type(name) in (str, int) else None


def _under(key: str, record: Mapping[str, Any]) -> Any:
    """In any letter case, as a file's keys may be."""
    return record.get(key, next((v for k, v in record.items() if k.strip().lower() == key), None))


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
    if not document.date and (written := _under("date", document.metadata)):
        try:
            return replace(document, date=read_date(str(written)[:200], order, "its date"))
        except CrosseventError as error:
            outcome.warnings.append(str(error).replace("--date-order", "date_order as"))
            return document
    return replace(document, date=document.date or default)


def notes(named: Named) -> dict[str, list[dict[str, str]]]:
    return {
        "errors": [{"id": name, "message": each.error} for name, each in named if each.error],
        "warnings": [{"id": name, "message": w} for name, each in named for w in each.warnings],
    }
