"""Recognising labels that no reader took, so that they are not lost as metadata."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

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
