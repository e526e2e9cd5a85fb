"""Validating a user's JSON document with pydantic. The user's own keys and values are kept."""

import datetime
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, StrictInt, TypeAdapter, ValidationError

from crossevent.core.document import STATUSES, Document, Event, Record, Span, Status
from crossevent.core.errors import CrosseventError

SPAN_VALUES = "span_values"  # in metadata or attributes: spans' values that are not strings
_REQUIRED = object()
_EXPECTED = {
    "string_type": "a string",
    "int_type": "a whole number",
    "list_type": "a list",
    **dict.fromkeys(("dict_type", "model_type"), "an object"),
    **dict.fromkeys(("tuple_type", "too_long", "missing"), "a [start, end] pair"),
}

M = TypeVar("M", bound=BaseModel)


def whole_as_int(value: object) -> object:
    """pandas and Excel store 7 as 7.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Int = Annotated[StrictInt, Field(gt=-(2**63), lt=2**63), BeforeValidator(whole_as_int)]
Pair = tuple[StrictInt, StrictInt]


class SpanRecord(BaseModel, extra="allow"):
    start: Int
    end: Int
    text: str | None = None
    confidence: Any = None
    value: Any = None


class EntityRecord(SpanRecord):
    label: str


class ArgumentRecord(SpanRecord):
    role: str


class EventRecord(BaseModel):
    trigger: SpanRecord
    type: str
    status: Status | None = None
    chain: Int | None = None
    cluster: str | None = None
    arguments: list[ArgumentRecord] | None = None
    attributes: Record | None = None


def _id_as_string(value: object) -> object:
    return str(number) if type(number := whole_as_int(value)) is int else value


class DocumentRecord(BaseModel):
    text: str
    id: Annotated[str | None, BeforeValidator(_id_as_string)] = None
    language: str | None = None
    date: datetime.date | None = None
    story: str | None = None
    entities: list[EntityRecord] | None = None
    events: list[Record] | None = None  # each is validated as an `EventRecord`
    unlinked_arguments: list[ArgumentRecord] | None = None
    sentences: list[Pair] | None = None
    tokens: list[Pair] | None = None
    metadata: Record | None = None


# A value that does not fit one of these fields is kept as the user's own, and is no error.
_LENIENT = ("date", "story", "status", "cluster")
_KEYS: dict[type, frozenset[str]] = {
    m: frozenset(m.model_fields) for m in (DocumentRecord, EventRecord)
}


class MissingKeyError(CrosseventError):
    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key


def validated(record: Record, default_id: str, dropped: set[str] | None = None) -> Document:
    """Check a record and build its document. `dropped` gains the keys that spans cannot keep."""
    given, metadata = _with_extras(DocumentRecord, record)

    def span(raw: SpanRecord, label: str, values: Record) -> Span:
        words = given.text[raw.start : raw.end]
        if raw.text not in (None, words):
            raise CrosseventError(
                f"span {raw.start}-{raw.end} says {raw.text!r}, but the text there is {words!r}; "
                "offsets count code points, and the end is exclusive"
            )
        confidence, value, unknown = raw.confidence, raw.value, {*(raw.model_extra or ())}
        if isinstance(confidence, (int, float)) and 0 <= confidence <= 1:
            confidence = float(confidence)
        elif confidence is not None:
            confidence, unknown = None, unknown | {"confidence"}
        if value is not None and not isinstance(value, str):
            values |= _merged({f"{label} {raw.start}-{raw.end}": value}, values)
            value = None
        if unknown and dropped is not None:
            dropped.update(unknown - {"label", "role"})
        return Span(raw.start, raw.end, label, confidence, value=value)

    def event(number: int, fields: Record) -> Event:
        parsed, attributes = _with_extras(EventRecord, fields, "events", number)
        values: Record = {}
        return Event(
            span(parsed.trigger, parsed.type, values),
            tuple(span(each, each.role, values) for each in parsed.arguments or ()),
            parsed.chain,
            _free_fields(values, attributes, parsed.attributes),
            status=parsed.status,
            cluster=parsed.cluster,
        )

    values: Record = {}
    return Document(
        default_id if given.id is None else given.id,
        given.text,
        given.language,
        tuple(span(each, each.label, values) for each in given.entities or ()),
        tuple(event(*each) for each in enumerate(given.events or ())),
        tuple(span(each, each.role, values) for each in given.unlinked_arguments or ()),
        tuple(given.sentences or ()),
        tuple(given.tokens or ()),
        _free_fields(values, metadata, given.metadata),
        date=given.date,
        story=given.story,
    )


def validated_without(record: Record, default_id: str, keys: Collection[str]) -> Document:
    """For another tool's record, whose own reader takes the labels under `keys`."""
    return validated({k: v for k, v in record.items() if k not in keys}, default_id)


def validated_leniently(record: Record, default_id: str) -> Document:
    """For `extract`, which needs only the text: any other field that is invalid is metadata."""
    record = _with_usual_keys(record, _KEYS[DocumentRecord])
    text, invalid = field_of(record, "text", str), {}
    for key in sorted(record.keys() & _KEYS[DocumentRecord]):
        try:
            validated({"text": text, key: record[key]}, default_id)
        except CrosseventError:
            invalid[key] = record[key]
    document = validated_without(record, default_id, invalid)
    return replace(document, metadata=_merged(invalid, dict(document.metadata)))


def field_of(record: Record, key: str, kind: Any, default: object = _REQUIRED) -> Any:
    """One validated field of another tool's record. Null stands for the default."""
    if record.get(key) is None and default is not _REQUIRED:
        return default
    if key not in record:
        raise _missing(key, record)
    return _validate(kind, record[key], key)


def objects_in(record: Record, key: str) -> list[Record]:
    return list(field_of(record, key, list[Record], []))


def _with_extras(model: type[M], record: Record, *path: str | int) -> tuple[M, Record]:
    """The validated fields, and the user's own: unknown keys, and values that fit no field."""
    keys = _KEYS[model]
    record = _with_usual_keys(record, keys)
    misfits = {key: None for key in _LENIENT if key in keys and not _fits(key, record.get(key))}
    extras = {key: value for key, value in record.items() if key not in keys or key in misfits}
    return _validate(model, record | misfits, *path), extras


def _fits(key: str, value: Any) -> bool:
    if value is None or key not in _LENIENT:
        return True
    if key != "date":
        return value in STATUSES if key == "status" else isinstance(value, str)
    try:
        return bool(datetime.date.fromisoformat(value).isoformat() == value)
    except (TypeError, ValueError):
        return False


def _with_usual_keys(record: Record, keys: frozenset[str]) -> Record:
    """Read `Text` as `text`, unless the record has both."""
    if record.keys() <= keys:
        return record
    respelt: Record = {}
    for name, value in record.items():
        usual = name.strip().lower()
        is_free = usual in keys and usual not in record and usual not in respelt
        respelt[usual if is_free and _fits(usual, value) else name] = value
    return respelt


def _free_fields(span_values: Record, top_level: Record, nested: Record | None) -> Record:
    """A document's metadata or an event's attributes."""
    merged = _merged(top_level, nested)
    return _merged({SPAN_VALUES: span_values}, merged) if span_values else merged


def _merged(outer: Record, inner: Record | None) -> Record:
    """Where they disagree on a key, the outer value is kept under a longer name."""
    merged, inner = {}, inner or {}
    for name, value in outer.items():
        while inner.get(name, value) != value:
            name += " (top level)"
        merged[name] = value
    return merged | inner


@cache
def _validator(kind: Any) -> Callable[[object], Any]:
    return TypeAdapter(Int if kind is int else kind).validator.validate_python


def _validate(kind: Any, value: object, *path: str | int) -> Any:
    """Report pydantic's first error in one line. `path` leads from the document to `value`."""
    try:
        return _validator(kind)(value)
    except ValidationError as error:
        fault = error.errors()[0]
        *parents, last = place = (*path, *fault["loc"])
        steps = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in parents)
        where = f" (in {steps[1:]})" if parents[1:] else ""
        if fault["type"] == "missing" and isinstance(last, str):
            raise _missing(last, fault["input"], where) from error
        key = next(part for part in reversed(place) if isinstance(part, str))
        subject = f'"{key}"' if isinstance(last, str) else f'each of "{key}"'
        found = "null" if fault["input"] is None else f"{fault['input']!r:.40}"
        if expected := _EXPECTED.get(fault["type"]):
            raise CrosseventError(f"{subject} must be {expected}, not {found}{where}") from error
        is_large = fault["type"] in ("less_than", "greater_than")
        cause = "too large" if is_large else f"invalid ({fault['msg']})"
        raise CrosseventError(f"{subject} is {cause}: {found}{where}") from error


def _missing(key: str, record: Record, where: str = "") -> MissingKeyError:
    return MissingKeyError(f'"{key}" is missing from an object with keys {[*record]}{where}', key)
