"""Validating a user's JSON documents, and noticing labels in a form that no reader knows."""

import ast
import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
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


_LABEL_KEY = re.compile(
    r"annotations?|spans|labels?|ner|spo_list|.*(?:entit|event|mention).*", re.IGNORECASE
)
_START_KEY = re.compile(r"start|begin|offset", re.IGNORECASE)
_WORDS_KEY = re.compile(r"end(?:$|_|[A-Z])|_end|length|^(?:text|word|mention|entity|span)$")
_PAIR_KEY = re.compile(r"spans?|offsets?|pos|positions?", re.IGNORECASE)
_KIND_KEY = re.compile(r"label|type|role|tag|entity|category|class", re.IGNORECASE)
_TAG = re.compile(r"O|[BIESMLU]-\w\S*")
_LONGEST_LITERAL = 100_000
_DEEPEST = 6
KNOWN = ("relation_mentions",)  # OneIE's, between entities, for which a document has no place
UNREAD = "unread_labels"


class Unread(str):
    """For an audit, under `UNREAD` in a document's metadata: why its reader took no label."""


def unread_labels(fields: Mapping[str, object]) -> list[str]:
    """The keys whose values point into a text. A class, such as "sport", does not."""
    return [key for key, value in fields.items() if key not in KNOWN and _are_labels(key, value)]


def _are_labels(key: str, value: object) -> bool:
    if isinstance(value, str):  # a table's cell
        if value[:1] not in ("[", "{"):
            return value[:1] in "OBSU" and _are_tags(value.split())
        value = _parsed(value)
    return (key == "ner_tags" and bool(value)) or _points(value, bool(_LABEL_KEY.fullmatch(key)))


def _parsed(cell: str) -> object:
    """JSON, or a list as pandas writes it."""
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return ast.literal_eval(cell[:_LONGEST_LITERAL])
    return None


def _points(value: object, is_named_so: bool, depth: int = 0) -> bool:
    if depth == _DEEPEST or not isinstance(value, list | tuple | dict):
        return False
    if isinstance(value, dict):
        if _is_span(value, is_named_so):
            return True
    elif _are_tags(value) or (depth and _is_listed_span(value, is_named_so)):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return any(_points(each, is_named_so, depth + 1) for each in inner)


def _is_span(fields: Mapping[object, object], is_named_so: bool) -> bool:
    own = {str(key): value for key, value in fields.items()}
    has_kind, has_words = (any(map(each.search, own)) for each in (_KIND_KEY, _WORDS_KEY))
    if is_named_so and ((has_kind and has_words) or {"trigger", "predicate"} & own.keys()):
        return True
    has_start = any(_START_KEY.search(key) and type(own[key]) is int for key in own)
    has_pair = any(_PAIR_KEY.fullmatch(key) and _is_listed_span(own[key], True) for key in own)
    return (is_named_so or has_kind) and ((has_start and has_words) or has_pair)


def _is_listed_span(value: object, is_named_so: bool) -> bool:
    if not isinstance(value, list | tuple):
        return False
    if [*map(type, value)] in ([int, int, str], [str, int, int]):
        return True
    numbers = [each for each in value[:2] if str(each).removesuffix(".0").isdecimal()]
    return is_named_so and len(numbers) == 2 and len(value) < 6


def _are_tags(values: Sequence[object]) -> bool:
    are_all = all(isinstance(each, str) and _TAG.fullmatch(each) for each in values)
    return are_all and "O" in values and len(set(values)) > 1
