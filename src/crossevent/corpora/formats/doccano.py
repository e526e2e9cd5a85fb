"""doccano's JSON Lines, for spans alone or with relations."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from crossevent.core.document import Document, Record, Span, to_record
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.faults import Losses
from crossevent.corpora.formats.relations import Relation, graph_of, with_graph
from crossevent.corpora.formats.validation import field_of, objects_in, validated_without

_SPAN_KEYS = ("entities", "label", "labels", "annotations")  # the key differs between releases


def matches(record: Record) -> bool:
    has_text = isinstance(record.get("text", record.get("data")), str)
    is_bare = "Comments" in record or record.get("relations") == [] == record.get("entities")
    return has_text and (bool(_span_keys(record)) or is_bare or "text" not in record)


def read(record: Record, name: str) -> Document:
    if "text" not in record:
        record = {"text" if key == "data" else key: value for key, value in record.items()}
    keys = _span_keys(record)
    empty = [key for key in (*_SPAN_KEYS, "Comments", "meta") if record.get(key) in ([], {})]
    document = validated_without(record, name, [*keys, *empty, "relations"])
    listed = [_span(each) for key in keys for each in record[key]]
    spans = _in_characters(document.text, [span for _, span in listed])
    relations = [
        Relation(field_of(r, "from_id", int), field_of(r, "to_id", int), field_of(r, "type", str))
        for r in objects_in(record, "relations")
    ]
    ids = [object() if key is None else key for key, _ in listed]
    return with_graph(document, list(zip(ids, spans, strict=True)), relations)


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    """For a project with relations. Some releases want ids that are distinct in the whole file."""
    lost, first = Losses(), 1
    for document in documents:
        spans, relations = graph_of(document, lost)
        at = _utf16_offsets(document.text)
        ours = to_record(document.unlabelled())
        record = {
            "id": document.id,
            "text": document.text,
            **{
                key: ours[key] for key in ("language", "date", "story") if ours.get(key) is not None
            },
            "entities": [
                {"id": n, "label": s.label, "start_offset": at[s.start], "end_offset": at[s.end]}
                for n, s in enumerate(spans, start=first)
            ],
            "relations": [
                {"id": n, "from_id": first + a, "to_id": first + b, "type": kind}
                for n, (a, b, kind) in enumerate(relations, start=first)
            ],
            **({"metadata": ours["metadata"]} if document.metadata else {}),
        }
        first += len(spans) + len(relations)
        lost.compare(document, read(record, document.id))
        yield (json.dumps(record, ensure_ascii=False) + "\n").encode()
    lost.report("doccano cannot hold")


def _span_keys(record: Record) -> list[str]:
    def is_span(each: object) -> bool:
        if isinstance(each, dict):
            return "start_offset" in each
        return isinstance(each, list) and [*map(type, each)] == [int, int, str]

    lists = {key: items for key in _SPAN_KEYS if isinstance(items := record.get(key), list)}
    return [key for key, items in lists.items() if items and all(map(is_span, items))]


def _span(given: Any) -> tuple[int | None, Span]:
    if isinstance(given, list):
        return None, Span(*given)
    if type(given.get("label")) is int:
        raise CrosseventError("its labels are numbers; export it as JSONL (Text-Labels)")
    start, end = (field_of(given, f"{edge}_offset", int) for edge in ("start", "end"))
    return field_of(given, "id", int, None), Span(start, end, field_of(given, "label", str))


def _in_characters(text: str, spans: list[Span]) -> list[Span]:
    """Offsets may count UTF-16 units, as doccano's do, or code points. Take what fits better."""
    units = _utf16_offsets(text)
    if units[-1] == len(text):
        return spans
    moved = [
        replace(s, start=bisect_left(units, s.start), end=bisect_left(units, s.end)) for s in spans
    ]

    def penalty(candidate: list[Span]) -> int:
        edges = (text[edge - 1 : edge + 1] for s in candidate for edge in (s.start, s.end) if edge)
        cuts = sum(len(pair) == 2 and pair.isascii() and pair.isalnum() for pair in edges)
        return cuts + 10 * sum(span.end > len(text) for span in candidate)

    return min(moved, spans, key=penalty)


def _utf16_offsets(text: str) -> list[int]:
    return list(accumulate((1 + (character > "\uffff") for character in text), initial=0))
