"""Noticing labels in a form that no reader knows, so that they are not lost as metadata."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.source import Source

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
_RELATIONS = ("relation_mentions",)  # OneIE's, which are known and stay in metadata
UNREAD = "unread_labels"


class Unread(str):
    """Why a reader skipped a document's labels, kept for an audit under `UNREAD` in metadata.

    It has its own type so that a user's value under that key is not mistaken for it.
    """


def refuse_unread(source: Source, fields: Mapping[str, object], place: str) -> None:
    """Stop at such labels, unless the caller ignores labels or is an audit, which lists them."""
    if (
        source.reading.reads_labels
        and not source.reading.list_misplaced
        and (keys := unread_labels(fields))
    ):
        raise CrosseventError(
            f'{place}: "{keys[0]}" holds labels in a form that is not understood; write them in a '
            'form that is (docs/formats.md), or delete them, or move them under "metadata"'
        )


def unread_labels(fields: Mapping[str, object]) -> list[str]:
    """The keys whose values look like offsets or tags. A class, such as "sport", does not."""
    return [
        key for key, value in fields.items() if key not in _RELATIONS and _are_labels(key, value)
    ]


def _are_labels(key: str, value: object) -> bool:
    if isinstance(value, str):  # a table's cell
        if value[:1] not in ("[", "{"):
            return value[:1] in "OBSU" and _are_tags(value.split())
        value = _parsed(value)
    return (key == "ner_tags" and bool(value)) or _holds_spans(
        value, bool(_LABEL_KEY.fullmatch(key))
    )


def _parsed(cell: str) -> object:
    """JSON, or a list as pandas writes it."""
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return ast.literal_eval(cell[:_LONGEST_LITERAL])
    return None


def _holds_spans(value: object, has_label_key: bool, depth: int = 0) -> bool:
    if depth == _DEEPEST or not isinstance(value, list | tuple | dict):
        return False
    if isinstance(value, dict):
        if _is_span(value, has_label_key):
            return True
    elif _are_tags(value) or (depth and _is_listed_span(value, has_label_key)):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return any(_holds_spans(each, has_label_key, depth + 1) for each in inner)


def _is_span(fields: Mapping[object, object], has_label_key: bool) -> bool:
    given = {str(key): value for key, value in fields.items()}
    has_kind, has_words = (any(map(each.search, given)) for each in (_KIND_KEY, _WORDS_KEY))
    if has_label_key and ((has_kind and has_words) or {"trigger", "predicate"} & given.keys()):
        return True
    has_start = any(_START_KEY.search(key) and type(given[key]) is int for key in given)
    has_pair = any(_PAIR_KEY.fullmatch(key) and _is_listed_span(given[key], True) for key in given)
    return (has_label_key or has_kind) and ((has_start and has_words) or has_pair)


def _is_listed_span(value: object, has_label_key: bool) -> bool:
    if not isinstance(value, list | tuple):
        return False
    if [*map(type, value)] in ([int, int, str], [str, int, int]):
        return True
    numbers = [each for each in value[:2] if str(each).removesuffix(".0").isdecimal()]
    return has_label_key and len(numbers) == 2 and len(value) < 6


def _are_tags(values: Sequence[object]) -> bool:
    are_all = all(isinstance(each, str) and _TAG.fullmatch(each) for each in values)
    return are_all and "O" in values and len(set(values)) > 1
