"""Public corpora's JSON: DuEE, CLUENER, TextEE, OneIE, CASIE and Hugging Face's tagged tokens."""

import json
from collections.abc import Iterator
from dataclasses import replace

from crossevent.core.document import Document, Event, Extent, Layer, Record, Span
from crossevent.core.errors import CrosseventError, DocumentError
from crossevent.corpora.formats import columns
from crossevent.corpora.formats.alignment import Repairs, placed, realign, trimmed
from crossevent.corpora.formats.source import Source
from crossevent.corpora.formats.validation import Pair, field_of, objects_in, validated_without
from crossevent.text.normalise import is_chinese

_WINDOW_KEYS = ("sentence", "tokens", "pieces", "token_lens", "entity_mentions", "event_mentions")
_TAG_KEYS = ("ner_tags", "tags", "labels", "ner")


def is_duee(record: Record) -> bool:
    return "event_list" in record


def read_duee(record: Record, name: str) -> Document:
    document = validated_without(record, name, ["event_list"])

    def span(holder: Record, key: str, label: str) -> Span:
        if f"{key}_start_index" not in holder:
            message = f'"{key}_start_index" is missing; DuEE-fin has no offsets to read'
            raise CrosseventError(message)
        start, words = field_of(holder, f"{key}_start_index", int), field_of(holder, key, str)
        end = start + len(words)
        return _placed(document.text, start, end, words, field_of(holder, label, str))

    events = []
    for event in objects_in(record, "event_list"):
        trigger = span(event, "trigger", "event_type")
        arguments = {span(each, "argument", "role") for each in objects_in(event, "arguments")}
        events.append(Event(trigger, tuple(sorted(arguments))))
    return replace(document, events=tuple(sorted(events, key=lambda e: e.trigger)))


def is_cluener(record: Record) -> bool:
    kinds = record.get("label")
    return isinstance(kinds, dict) and all(isinstance(each, dict) for each in kinds.values())


def read_cluener(record: Record, name: str) -> Document:
    """CLUENER's ends are inclusive."""
    document, names = validated_without(record, name, ["label"]), set[Span]()
    for label, found in field_of(record, "label", dict[str, dict[str, list[Pair]]], {}).items():
        for words, places in found.items():
            names |= {_placed(document.text, a, b + 1, words, label) for a, b in places}
    return replace(document, entities=tuple(sorted(names)))


def _placed(text: str, start: int, end: int, words: str, label: str) -> Span:
    return trimmed(text, Span(*placed(text, start, end, words), label))


def is_window(record: Record) -> bool:
    return "tokens" in record and bool({"event_mentions", "entity_mentions"} & record.keys())


def read_window(record: Record, name: str) -> Document:
    """TextEE or OneIE, whose offsets count tokens. OneIE's arguments only name an entity."""
    words = field_of(record, "tokens", list[str])
    renamed = {"id": record.get("wnd_id", record.get("sent_id")), "language": record.get("lang")}
    document = _on_text(record | renamed, name, words, [*_WINDOW_KEYS, "wnd_id", "sent_id", "lang"])
    entities = {str(each.get("id")): each for each in objects_in(record, "entity_mentions")}

    def span(place: Record, label: str) -> Span:
        start, end = field_of(place, "start", int), field_of(place, "end", int)
        if not 0 <= start < end <= len(words):
            raise CrosseventError(f"{start}-{end} is not a span of its {len(words)} tokens")
        return Span(document.tokens[start][0], document.tokens[end - 1][1], label)

    def argument(given: Record) -> Span:
        place = given if "start" in given else entities.get(str(given.get("entity_id")), given)
        return span(place, field_of(given, "role", str))

    events = (
        Event(
            span(field_of(event, "trigger", dict), field_of(event, "event_type", str)),
            tuple(sorted(set(map(argument, objects_in(event, "arguments"))))),
        )
        for event in objects_in(record, "event_mentions")
    )
    typed = (each for each in objects_in(record, "entity_mentions") if each.get("entity_type"))
    names = tuple(sorted({span(each, str(each["entity_type"])) for each in typed}))
    return replace(document, entities=names, events=tuple(sorted(events, key=lambda e: e.trigger)))


def is_tagged(record: Record) -> bool:
    tokens = record.get("tokens")
    are_words = isinstance(tokens, list) and not any(isinstance(each, list) for each in tokens)
    return are_words and _tag_key(record) is not None


def read_tagged(record: Record, name: str) -> Document:
    words, key = field_of(record, "tokens", list[str]), _tag_key(record) or _TAG_KEYS[0]
    tags = field_of(record, key, list)
    if len(tags) != len(words):
        raise CrosseventError(f'it has {len(words)} tokens and {len(tags)} "{key}"')
    if not all(isinstance(tag, str) for tag in tags):
        raise CrosseventError(
            f'"{key}" are numbers, and JSON does not keep their names; save the data set with '
            "to_parquet, which does, or write each tag as its name, such as B-PER"
        )
    document = _on_text(record, name, words, ["tokens", key])
    return columns.with_tags(document, [[columns.checked_tag(tag) for tag in tags]])


def _tag_key(record: Record) -> str | None:
    """Only `ner_tags` is sure to be tags. Another list must have one for each token."""
    keys = (key for key in _TAG_KEYS if isinstance(record.get(key), list))
    size = len(record["tokens"])
    return next((key for key in keys if key == "ner_tags" or len(record[key]) == size), None)


def _on_text(record: Record, name: str, words: list[str], used: list[str]) -> Document:
    """The record's own text, if its tokens are found there, and otherwise the tokens joined."""
    text = record.get("text", record.get("sentence"))
    tokens = _places(text, words) if isinstance(text, str) else None
    if tokens is None:
        language = "zh" if is_chinese(" ".join(words)) else None
        text, _, tokens = columns.joined([words] if words else [], language)
    document = validated_without(record | {"text": text}, name, used)
    return replace(document, tokens=tokens)


def _places(text: str, words: list[str]) -> tuple[Extent, ...] | None:
    places, end = [], 0
    for word in words:
        start = text.find(word, end)
        if start < 0 or any(map(str.isalnum, text[end:start])):
            return None
        places.append((start, end := start + len(word)))
    return tuple(places)


def read_casie(source: Source) -> Iterator[Document]:
    """One article a file, with a hopper for each chain."""
    try:
        yield _casie_article(source, json.loads(source.text))
    except json.JSONDecodeError as error:
        raise source.fault(f"not JSON ({error.msg})", error.lineno) from error
    except DocumentError as error:
        raise source.fault(error.reason) from error
    except KeyError as error:
        raise source.fault(f"not CASIE's JSON: it lacks {error}") from error
    except (TypeError, AttributeError, ValueError, RecursionError) as error:
        raise source.fault(f"not CASIE's JSON: {error}") from error


def _casie_article(source: Source, article: Record) -> Document:
    text = article["content"]
    repairs = Repairs(text, source.reading.list_misplaced)

    def span(record: Record, label: str, layer: Layer) -> Span:
        (start, end), quoted = (record["startOffset"], record["endOffset"]), record["text"]
        found = realign(text, start, end, quoted)
        if found is None and not repairs.are_listed:
            raise source.fault(f"{quoted!r} is not at or near {start}-{end}")
        return repairs.span(layer, label, (start, end), quoted, found)

    events = []
    for chain, hopper in enumerate(article.get("cyberevent", {}).get("hopper", ())):
        for mention in hopper["events"]:
            trigger = span(mention["nugget"], f"{mention['type']}.{mention['subtype']}", "triggers")
            arguments = {
                span(a, a["role"]["type"], "arguments") for a in mention.get("argument", ())
            }
            attributes = {"realis": mention["realis"]}
            events.append(Event(trigger, tuple(sorted(arguments)), chain, attributes))
    metadata = article.get("info", {}) | repairs.metadata()
    events.sort(key=lambda event: event.trigger)
    return Document(source.name, text, "en", events=tuple(events), metadata=metadata)
