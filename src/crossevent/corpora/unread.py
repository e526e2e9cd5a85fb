"""Recognising labels that no reader took, so that they are not lost as metadata."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

_LABEL_KEY = re.compile(
    r"annotations?|spans|labels?|ner|spo_list|.*(?:entit|event|mention).*", re.I
)
_PLACE_KEY = re.compile(r"start|begin|offset|span|^pos", re.IGNORECASE)
_KIND_KEY = re.compile(r"label|type|role|tag|entity|category|class", re.IGNORECASE)
_TAG = re.compile(r"[BISU]-[A-Z]{2}\S*")
_QUOTED_TAG = re.compile(r"""['"]B-\w+['"]""")
_DEEPEST = 6
KNOWN = ("relation_mentions",)  # OneIE's, between entities, for which a document has no place
UNREAD = "unread_labels"


class Unread(str):
    """For an audit, under `UNREAD` in a document's metadata: why its reader took no label."""


def unread_labels(fields: Mapping[str, object]) -> list[str]:
    """The keys whose values point into a text. A class, such as "sport", does not."""
    return [key for key, value in fields.items() if key not in KNOWN and _are_labels(key, value)]


def _are_labels(key: str, value: object) -> bool:
    if isinstance(value, str) and value[:1] in ("[", "{"):  # a table's cell
        if _QUOTED_TAG.search(value):
            return True
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return _points(value, bool(_LABEL_KEY.fullmatch(key)), _DEEPEST)


def _points(value: object, is_named_so: bool, depth: int) -> bool:
    if not depth or not isinstance(value, list | dict):
        return False
    if isinstance(value, dict):
        places = (own for key, own in value.items() if _PLACE_KEY.search(key))
        has_place = any(type(own) is int or _is_pair(own) for own in places)
        if has_place and (is_named_so or any(map(_KIND_KEY.search, value))):
            return True
        if is_named_so and {"trigger", "predicate", "arguments"} & value.keys():
            return True
    else:
        is_triple = [*map(type, value)] in ([int, int, str], [str, int, int]) and depth < _DEEPEST
        if is_triple or ("O" in value and any(_TAG.fullmatch(str(each)) for each in value)):
            return True
    inner = value.values() if isinstance(value, dict) else value
    return any(_points(each, is_named_so, depth - 1) for each in inner)


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and [*map(type, value)] == [int, int]
