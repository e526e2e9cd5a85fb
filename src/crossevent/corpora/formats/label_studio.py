"""Label Studio's JSON: tasks with annotations or predictions, and its flat JSON-MIN."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any
from xml.sax.saxutils import quoteattr

from crossevent.core.document import Document, Record, Span, to_record
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.alignment import placed
from crossevent.corpora.formats.faults import Losses
from crossevent.corpora.formats.relations import COREFERENCE, Relation, graph_of, with_graph
from crossevent.corpora.formats.validation import field_of, objects_in, validated, validated_without

logger = logging.getLogger(__name__)

_REGION = {"from_name": "label", "to_name": "text", "type": "labels"}  # as `_interface` names them
_DATA_KEYS = ("id", "text", "language", "date", "story", "metadata")


def is_task(record: Record) -> bool:
    return isinstance(record.get("data"), dict) and "text" not in record


def matches(record: Record) -> bool:
    return is_task(record) or bool(_flat_keys(record))


def read(record: Record, name: str) -> Document:
    if not is_task(record):
        keys = _flat_keys(record)
        regions = [{"type": "labels", "value": each} for key in keys for each in record[key]]
        return _with_results(validated_without(record, name, keys), regions)
    results, data = _results(record, name), {"id": record.get("id"), **record["data"]}
    if "text" not in data:  # a project names its text as it likes
        texts = [k for k, v in data.items() if type(v) is str and k not in ("id", "language")]
        named = [key for key in texts if any(each.get("to_name") == key for each in results)]
        if len(found := named or texts) != 1:
            raise CrosseventError(f"choose the text among {texts} with --text-column")
        data["text"] = data.pop(found[0])
    regions = [each for each in results if each.get("type") != "relation"]
    whole = [each for each in regions if "start" not in field_of(each, "value", dict, {})]
    data |= {str(each.get("from_name")): each.get("value") for each in whole}  # such as a class
    return _with_results(validated(data, name), [each for each in results if each not in whole])


def write(documents: Iterable[Document]) -> Iterator[bytes]:
    """Tasks whose labels are predictions, for people to correct."""
    lost, opening = Losses(), "[\n"
    labels, kinds = set[str](), {COREFERENCE}
    for document in documents:
        spans, relations = graph_of(document, lost)
        labels.update(span.label for span in spans)
        kinds.update(relation.type for relation in relations)
        fields, items = to_record(document.unlabelled()), _items(document, spans, relations)
        task = {
            "data": {key: fields[key] for key in _DATA_KEYS if key in fields},
            "predictions": [{"model_version": "crossevent", "result": items}],
        }
        lost.compare(document, _with_results(document, items))
        yield (opening + json.dumps(task, ensure_ascii=False)).encode()
        opening = ",\n"
    yield b"\n]\n" if opening == ",\n" else b"[]\n"
    lost.report("Label Studio cannot hold")
    logger.info("set the project's labelling interface to: %s", _interface(labels, kinds))


def _items(document: Document, spans: list[Span], relations: list[Relation]) -> list[Record]:
    regions: list[Record] = []
    for number, span in enumerate(spans):
        words = document.text[span.start : span.end]
        value = {"start": span.start, "end": span.end, "text": words, "labels": [span.label]}
        regions.append({"id": f"s{number}", **_REGION, "value": value})
    pairs = defaultdict(list)  # the editor keeps one relation for each pair
    for source, target, kind in relations:
        pairs[f"s{source}", f"s{target}"].append(kind)
    return regions + [
        {"type": "relation", "from_id": a, "to_id": b, "direction": "right", "labels": kinds}
        for (a, b), kinds in pairs.items()
    ]


def _interface(labels: Iterable[str], kinds: Iterable[str]) -> str:
    """The project's XML. Label Studio drops any relation that it does not list."""
    relations = "".join(f"<Relation value={quoteattr(kind)}/>" for kind in sorted(kinds))
    spans = "".join(f"<Label value={quoteattr(label)}/>" for label in sorted(labels))
    return (
        f'<View><Relations>{relations}</Relations><Labels name="label" toName="text">{spans}'
        '</Labels><Text name="text" value="$text"/></View>'
    )


def _results(task: Record, name: str) -> list[Record]:
    """Those of the ground truth, or else of the latest annotation, or else of a prediction."""
    given = objects_in(task, "annotations") or objects_in(task, "completions")
    kept = [each for each in given if not (each.get("was_cancelled") or each.get("skipped"))]
    if given and not kept:
        raise CrosseventError("its annotator skipped it, so it has no labels; delete the task")
    if len(kept) > 1:
        message = '"%s" has %d annotations; the ground truth or the latest is read'
        logger.warning(message, name, len(kept))
    kept = kept or [each for each in field_of(task, "predictions", list, []) if type(each) is dict]
    ranked = sorted(kept, key=lambda a: (bool(a.get("ground_truth")), str(a.get("updated_at"))))
    return objects_in(ranked[-1], "result") if ranked else []


def _with_results(document: Document, results: list[Record]) -> Document:
    spans: list[tuple[object, Span]] = []
    relations = []
    for result in results:
        if (kind := result.get("type")) == "relation":
            ends = [field_of(result, side, str) for side in ("from_id", "to_id")]
            source, target = reversed(ends) if result.get("direction") == "left" else ends
            kinds = field_of(result, "labels", list, []) or [""]
            relations += [Relation(source, target, str(each)) for each in kinds]
        elif kind == "labels":
            value = field_of(result, "value", dict)
            start, end = field_of(value, "start", int), field_of(value, "end", int)
            words = field_of(value, "text", str, "").replace("\\n", "\n")  # as its editor has them
            if words and document.text[start:end] != value["text"]:
                start, end = placed(document.text, start, end, words)
            labels = field_of(value, "labels", list, []) or [""]
            first, *others = (Span(start, end, str(label)) for label in labels)
            if not first.label:
                raise CrosseventError(f"the span {start}-{end} has no label; give it one")
            key = object() if result.get("id") is None else str(result["id"])
            spans += [(key, first), *((object(), span) for span in others)]
        else:
            raise CrosseventError(f'its results of the type "{kind}" are not understood')
    return with_graph(document, spans, relations)


def _flat_keys(record: Record) -> list[str]:
    def is_region(each: Any) -> bool:
        return isinstance(each, dict) and {"start", "end", "labels"} <= each.keys()

    lists = {key: items for key, items in record.items() if isinstance(items, list)}
    return [key for key, items in lists.items() if items and all(map(is_region, items))]
