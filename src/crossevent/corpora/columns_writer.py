"""Writing tagged columns, and saying what they cannot hold."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

import regex

from crossevent.corpora.columns import ARGUMENT_PREFIX, TRIGGER_PREFIX, document_of
from crossevent.document import Document, Extent, Layer, Span
from crossevent.text.schemes import Scheme, spans_to_tags, without_overlaps
from crossevent.text.sentences import sentences

logger = logging.getLogger(__name__)

# In order of precedence, where spans overlap.
_PREFIXES: dict[Layer, str] = {
    "triggers": TRIGGER_PREFIX,
    "arguments": ARGUMENT_PREFIX,
    "entities": "",
}
_CHARACTER = regex.compile(r"[^\t\r\n]\p{M}*")
_WORD = regex.compile(r"\w+|\S")


def write(documents: Iterable[Document], scheme: Scheme) -> Iterator[bytes]:
    lost: Counter[str] = Counter()
    for document in documents:
        spans = [
            Span(span.start, span.end, prefix + "_".join(span.label.split()))
            for layer, prefix in _PREFIXES.items()
            for span in document.spans(layer)
        ]
        lines = [f"# newdoc id = {' '.join(document.id.split())}"]
        written = 0
        rows = []
        for tokens in _tokens(document, spans):
            starts = {start: index for index, (start, _) in enumerate(tokens)}
            ends = {end: index + 1 for index, (_, end) in enumerate(tokens)}
            kept = without_overlaps(
                Span(starts[span.start], ends[span.end], span.label)
                for span in spans
                if span.start in starts and span.end in ends
            )
            written += len(kept)
            tags = spans_to_tags(kept, len(tokens), scheme)
            words = [document.text[start:end] for start, end in tokens]
            rows.append(list(zip(words, tags, strict=True)))
            lines += [*map("\t".join, rows[-1]), ""]
        read_back = document_of(document.id, list(filter(None, rows)), _is_chinese(document))
        lost["texts' spacing"] += read_back.text != document.text
        lost["spans that overlap others or fit no tokens"] += len(spans) - written
        lost["links from events to arguments"] += sum(len(e.arguments) for e in document.events)
        lost["events' chains (try --to conll2012)"] += sum(
            event.chain is not None for event in document.events
        )
        lost["events' attributes"] += sum(len(event.attributes) for event in document.events)
        lost["metadata fields"] += len(document.metadata)
        yield ("\n".join(lines) + "\n").encode()
    if +lost:
        summary = ", ".join(f"{count} {what}" for what, count in (+lost).items())
        logger.warning("columns cannot hold %s", summary)


def _is_chinese(document: Document) -> bool:
    return (document.language or "").lower().startswith("zh")


def _tokens(document: Document, spans: list[Span]) -> Iterator[list[Extent]]:
    """Each sentence's tokens: the corpus's own, else Chinese characters, else words."""
    pattern = _CHARACTER if _is_chinese(document) else _WORD
    edges = {offset for span in spans for offset in (span.start, span.end)}
    for start, end in sentences(document):
        if document.tokens:
            yield [token for token in document.tokens if token[0] < end and token[1] > start]
            continue
        cuts = [start, *sorted(edge for edge in edges if start < edge < end), end]
        yield [
            match.span()
            for left, right in pairwise(cuts)
            for match in pattern.finditer(document.text, left, right)
        ]
