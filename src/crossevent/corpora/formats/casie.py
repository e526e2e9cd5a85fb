"""CASIE's JSON: one article a file, with a hopper for each chain."""

import json
from collections.abc import Iterator
from typing import Any

from crossevent.core.document import Document, Event, Layer, Span
from crossevent.core.errors import CrosseventError, DocumentError
from crossevent.corpora.formats.alignment import Repairs, realign
from crossevent.corpora.formats.source import Source


def read(source: Source) -> Iterator[Document]:
    try:
        yield _document(source, json.loads(source.text))
    except json.JSONDecodeError as error:
        raise source.fault(error.lineno, f"not JSON ({error.msg})") from error
    except DocumentError as error:
        raise CrosseventError(f"{source.path}: {error.reason}") from error
    except KeyError as error:
        raise CrosseventError(f"{source.path}: not CASIE's JSON: it lacks {error}") from error
    except (TypeError, AttributeError, ValueError, RecursionError) as error:
        raise CrosseventError(f"{source.path}: not CASIE's JSON: {error}") from error


def _document(source: Source, article: dict[str, Any]) -> Document:
    text = article["content"]
    repairs = Repairs(text, source.list_misplaced)

    def span(record: dict[str, Any], label: str, layer: Layer) -> Span:
        (start, end), quoted = (record["startOffset"], record["endOffset"]), record["text"]
        found = realign(text, start, end, quoted)
        if found is None and not repairs.are_listed:
            raise CrosseventError(f"{source.path}: {quoted!r} is not at or near {start}-{end}")
        return repairs.span(layer, label, (start, end), quoted, found)

    events = [
        Event(
            span(event["nugget"], f"{event['type']}.{event['subtype']}", "triggers"),
            tuple(
                sorted({span(a, a["role"]["type"], "arguments") for a in event.get("argument", ())})
            ),
            chain,
            {"realis": event["realis"]},
        )
        for chain, hopper in enumerate(article.get("cyberevent", {}).get("hopper", ()))
        for event in hopper["events"]
    ]
    return Document(
        source.name,
        text,
        "en",
        events=tuple(sorted(events, key=lambda event: event.trigger)),
        metadata=article.get("info", {}) | repairs.metadata(),
    )
