"""A user's schema: their own event types and roles, with descriptions and examples."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import OTHER, ROLES, TYPES, EventType, Schema
from crossevent.core.settings import read_yaml, suggestion
from crossevent.text.markup import MarkupError, parse

SchemaSource = str | os.PathLike[str] | Mapping[str, Any] | Schema
NEWS = "news"
MOST_BYTES = 2_000_000
MOST_TYPES, MOST_ROLES, MOST_EXAMPLES = 500, 20, 1000  # roles are counted for each type
LONGEST = 1000  # characters in a description or an example
_NAME = re.compile(r"[^\s#>=,;\[\]{}]+( [^\s#>=,;\[\]{}]+)*")


def read_schema(given: SchemaSource) -> Schema:
    """From a YAML or JSON file, or from what one would hold."""
    if isinstance(given, Schema):
        return given
    source, values = "the schema", given
    if isinstance(given, str | os.PathLike):
        source, path = os.fspath(given), Path(given)
        if not path.is_file():
            raise CrosseventError(f"{source}: there is no such schema file")
        if path.stat().st_size > MOST_BYTES:
            raise CrosseventError(f"{source}: a schema has at most {MOST_BYTES:,} bytes")
        values = read_yaml(path)
    try:
        return _schema(values)
    except CrosseventError as error:
        raise CrosseventError(f"{source}: {error}") from error


def _schema(values: object) -> Schema:
    fields = _fields(values, ["types", "include"], "it")
    include = fields.get("include") or []
    for name in include if isinstance(include, list) else [include]:
        if str(name).strip().lower() != NEWS:
            raise CrosseventError(f'include is "{name}", but only {NEWS} can be included')
    if not isinstance(listed := fields.get("types"), Mapping) or not listed:
        raise CrosseventError("types must give each type's name, and under it its description")
    if len(listed) > MOST_TYPES:
        raise CrosseventError(f"it has {len(listed)} types, and the limit is {MOST_TYPES}")
    types, written = {}, {}
    for name, entry in _named(listed, "type").items():
        try:
            if name == OTHER or (include and name in TYPES):
                raise CrosseventError(f"the model {NEWS} has that type; give yours another name")
            types[name], written[name] = _type(entry)
        except CrosseventError as error:
            raise CrosseventError(f'type "{name}": {error}') from error
    if (count := sum(map(len, written.values()))) > MOST_EXAMPLES:
        raise CrosseventError(
            f"it has {count} examples, and the limit is {MOST_EXAMPLES}; train on them instead"
        )
    examples = []
    for name, lines in written.items():
        for number, line in enumerate(lines, start=1):
            examples.append(
                _example(f'type "{name}", example {number}', name, line, types, include)
            )
    return Schema(types, tuple(examples), bool(include))


def _type(entry: object) -> tuple[EventType, list[str]]:
    entry = {"description": entry} if entry is None or isinstance(entry, str) else entry
    fields = _fields(entry, ["description", "roles", "examples"], "it")
    description, roles = _text(fields.get("description"), "its description"), fields.get("roles")
    if isinstance(roles, list) and all(isinstance(name, str) for name in roles):
        roles = dict.fromkeys(roles)
    if roles is None:
        roles = dict.fromkeys(ROLES)
    if not isinstance(roles, Mapping):
        raise CrosseventError('its roles must be lines such as "payer: the one who pays"')
    if len(roles) > MOST_ROLES:
        raise CrosseventError(f"it has {len(roles)} roles, and the limit is {MOST_ROLES}")
    described = {
        name: name if text is None else _text(text, f'the role "{name}"')
        for name, text in _named(roles, "role").items()
    }
    if not isinstance(lines := fields.get("examples") or [], list):
        raise CrosseventError('its examples must be a list, each line as - "…"')
    examples = [_text(line, f"example {number}") for number, line in enumerate(lines, start=1)]
    return EventType(description, described), examples


def _example(
    place: str, name: str, line: str, types: Mapping[str, EventType], has_news: object
) -> Document:
    """Its labels take the schema's spelling. With the news types included, theirs are dropped."""
    try:
        document, events = parse(place, [(1, line)]), []
    except MarkupError as error:
        raise CrosseventError(f"{place}: {error}") from error
    for event in document.events:
        if has_news and event.type in TYPES:
            continue
        kind = _known(event.type, types, f'{place}: "{event.type}" is no type of the schema')
        arguments = tuple(
            replace(
                s,
                label=_known(
                    s.label, types[kind].roles, f'{place}: {kind} has no role "{s.label}"'
                ),
            )
            for s in event.arguments
        )
        trigger = replace(event.trigger, label=kind)
        events.append(replace(event, trigger=trigger, arguments=arguments, chain=None))
    if name not in {event.type for event in events}:
        label = name.replace(" ", "_")
        raise CrosseventError(f"{place}: it marks no trigger; mark one, as [word]{{{label}#1}}")
    for span in document.unlinked_arguments:
        raise CrosseventError(f"{place}: give the role its event's number, as {span.label}>1")
    for span in document.entities:
        if any(
            label_key(span.label) in map(label_key, types[event.type].roles) for event in events
        ):
            raise CrosseventError(f"{place}: give the role its event's number, as {span.label}>1")
    return Document(place, document.text, events=tuple(events))


def _fields(values: object, known: list[str], subject: str) -> dict[str, Any]:
    if not isinstance(values, Mapping):
        raise CrosseventError(f"{subject} must have the keys {', '.join(known)}")
    fields = {str(key).strip().lower(): value for key, value in values.items()}
    for key in sorted(fields.keys() - known):
        hint = suggestion(key, known) or f"; the keys are {', '.join(known)}"
        raise CrosseventError(f'"{key}" is not a known key{hint}')
    return fields


def _named(entries: Mapping[Any, Any], noun: str) -> dict[str, Any]:
    named, keys = {}, set()
    for given, entry in entries.items():
        name = unicodedata.normalize("NFC", str(given).strip())
        if not _NAME.fullmatch(name) or len(name) > 100:
            raise CrosseventError(
                f'the {noun} "{name:.100}" needs a short name with none of # > = , ; [ ] {{ }}'
            )
        if label_key(name) in keys:
            raise CrosseventError(f'the {noun} "{name}" is there twice')
        named[name] = entry
        keys.add(label_key(name))
    return named


def _text(value: object, subject: str) -> str:
    if value is None or (isinstance(value, str) and not value.strip()):
        raise CrosseventError(f"{subject} is missing")
    if not isinstance(value, str):
        raise CrosseventError(f"{subject} is not text; put it in quotes")
    if len(value) > LONGEST:
        raise CrosseventError(f"{subject} has {len(value)} characters, and the limit is {LONGEST}")
    return unicodedata.normalize("NFC", " ".join(value.split()))


def _known(label: str, names: Iterable[str], fault: str) -> str:
    by_key = {label_key(name): name for name in names}
    if label_key(label) not in by_key:
        raise CrosseventError(fault + suggestion(label, list(by_key.values())))
    return by_key[label_key(label)]


def label_key(name: str) -> str:
    """The markup has no spaces within a label, so it writes them as underscores."""
    return unicodedata.normalize("NFKC", name).casefold().replace(" ", "_")
