"""A document as plain data: the shape that JSON Lines and Parquet share."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from crossevent.core.document import Document, Event, Extent, Span
from crossevent.core.errors import CrosseventError

Record = dict[str, Any]
_DOCUMENT_KEYS = {*Document.__dataclass_fields__}
_EVENT_KEYS = {*Event.__dataclass_fields__, "type"}
_SPAN_KEYS = {"start", "end", "text", "label", "role"}
_KINDS = {str: "a string", int: "a whole number", list: "a list", dict: "an object"}
_REQUIRED = object()


def from_record(record: object, default_id: str) -> Document:
    """Check and build a document. Keys of the user's own move to `metadata` and `attributes`."""
    record = _respelt(_object(record, "a document"), _DOCUMENT_KEYS)
    text = field_of(record, "text", str)
    identifier = record.get("id")
    if type(identifier) is float and identifier.is_integer():  # as pandas writes them
        identifier = int(identifier)
    return Document(
        id=str(identifier) if type(identifier) is int else field_of(record, "id", str, default_id),
        text=text,
        language=field_of(record, "language", str, None),
        entities=_spans(record, "entities", "label", text),
        events=tuple(_event(event, text) for event in field_of(record, "events", list, [])),
        unlinked_arguments=_spans(record, "unlinked_arguments", "role", text),
        sentences=_extents(record, "sentences"),
        tokens=_extents(record, "tokens"),
        metadata=_extras(record, "metadata", _DOCUMENT_KEYS),
    )


def unlabelled(record: Record, default_id: str, used: Collection[str] = ()) -> Document:
    """Another tool's record, without the keys whose labels its own reader has `used`."""
    return from_record({k: v for k, v in record.items() if k not in used}, default_id)


def leniently(record: Record, default_id: str) -> Document:
    """Like `from_record`, but a field that does not fit is the user's own, and so metadata."""
    record = _respelt(record, _DOCUMENT_KEYS)
    text, unfit = field_of(record, "text", str), {}
    for key in record.keys() & _DOCUMENT_KEYS:
        try:
            from_record({"text": text, key: record[key]}, default_id)
        except CrosseventError:
            unfit[key] = record[key]
    document = unlabelled(record, default_id, unfit)
    return replace(document, metadata=_both(dict(sorted(unfit.items())), dict(document.metadata)))


def objects_in(record: Record, key: str) -> list[Record]:
    return [_object(each, f'each of "{key}"') for each in field_of(record, key, list, [])]


def unkept_keys(record: Record) -> set[str]:
    """The user's own keys on the spans of a sound record, for which a `Span` has no place."""
    record = _respelt(record, _DOCUMENT_KEYS)
    spans = [*(record.get("entities") or ()), *(record.get("unlinked_arguments") or ())]
    for event in (_respelt(each, _EVENT_KEYS) for each in record.get("events") or ()):
        spans += [event["trigger"], *(event.get("arguments") or ())]
    sound = [_SPAN_KEYS if _confidence(s) is None else {*_SPAN_KEYS, "confidence"} for s in spans]
    return {key for span, kept in zip(spans, sound, strict=True) for key in span.keys() - kept}


def _event(record: object, text: str) -> Event:
    record = _respelt(_object(record, "an event"), _EVENT_KEYS)
    return Event(
        trigger=_span(field_of(record, "trigger", dict), field_of(record, "type", str), text),
        arguments=_spans(record, "arguments", "role", text),
        chain=field_of(record, "chain", int, None),
        attributes=_extras(record, "attributes", _EVENT_KEYS),
    )


def _spans(record: Record, key: str, label_key: str, text: str) -> tuple[Span, ...]:
    spans = objects_in(record, key)
    return tuple(_span(span, field_of(span, label_key, str), text) for span in spans)


def _span(record: Record, label: str, text: str) -> Span:
    start, end = field_of(record, "start", int), field_of(record, "end", int)
    quoted = field_of(record, "text", str, text[start:end])
    if quoted != text[start:end]:
        raise CrosseventError(
            f"span {start}-{end} says {quoted!r}, but the text there is {text[start:end]!r}; "
            "offsets count code points, and the end is exclusive"
        )
    return Span(start, end, label, _confidence(record))


def _confidence(record: Record) -> float | None:
    value = record.get("confidence")
    return float(value) if isinstance(value, int | float) and 0 <= value <= 1 else None


def _extents(record: Record, key: str) -> tuple[Extent, ...]:
    pairs = field_of(record, key, list, [])
    if not all(type(pair) is list and [*map(type, pair)] == [int, int] for pair in pairs):
        raise CrosseventError(f'"{key}" must be a list of [start, end] pairs')
    return tuple((start, end) for start, end in pairs)


def _respelt(record: Record, known: set[str]) -> Record:
    """With `text` for `Text`, unless it has both."""
    respelt: Record = {}
    for name, value in record.items():
        usual = name.strip().lower()
        is_ours = usual in known and usual not in record and usual not in respelt
        respelt[usual if is_ours else name] = value
    return respelt


def _extras(record: Record, key: str, known: set[str]) -> Record:
    unknown = {name: value for name, value in record.items() if name not in known}
    return _both(unknown, field_of(record, key, dict, {}))


def _both(outer: Record, inner: Record) -> Record:
    """Where they disagree on a key, the outer value is kept under a longer name."""
    merged = {}
    for name, value in outer.items():
        while inner.get(name, value) != value:
            name += " (top level)"
        merged[name] = value
    return merged | inner


def _object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise CrosseventError(f"{what} must be a JSON object, not {value!r:.40}")
    return value


def field_of(record: Record, key: str, kind: type, default: object = _REQUIRED) -> Any:
    value = record.get(key)
    if value is None:
        if default is _REQUIRED and key in record:
            raise CrosseventError(f'"{key}" must be {_KINDS[kind]}, not null')
        if default is _REQUIRED:
            raise CrosseventError(f'"{key}" is missing from an object with keys {list(record)}')
        return default
    if kind is int and type(value) is float and value.is_integer():  # as pandas writes them
        value = int(value)
    if kind is int and type(value) is int and abs(value) >= 2**63:
        raise CrosseventError(f'"{key}" is too large: {value!r:.40}')
    if type(value) is not kind:
        raise CrosseventError(f'"{key}" must be {_KINDS[kind]}, not {value!r:.40}')
    return value
