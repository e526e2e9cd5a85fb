"""Writing tagged columns, and saying what they cannot hold."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

import regex

from crossevent.core.document import LAYERS, Document, Extent, Layer, Span
from crossevent.corpora.formats import columns
from crossevent.corpora.formats.columns import ARGUMENT_PREFIX, TRIGGER_PREFIX, is_unspaced
from crossevent.corpora.formats.losses import Losses
from crossevent.corpora.formats.relations import trimmed
from crossevent.corpora.formats.source import Source
from crossevent.text.schemes import Scheme, spans_to_tags, without_overlaps
from crossevent.text.sentences import sentences

# In order of precedence, where spans overlap.
_PREFIXES: dict[Layer, str] = {
    "triggers": TRIGGER_PREFIX,
    "arguments": ARGUMENT_PREFIX,
    "entities": "",
}
_CHARACTER = regex.compile(r"[^\t\r\n]\p{M}*")
_BREAK = regex.compile(r"[\t\r\n]")
_MARKER = regex.compile(r"^\s*(?:-(?=DOCSTART-)|#(?=\s+\S))", regex.IGNORECASE)  # not a token's
_WORD = regex.compile(r"\w+|\S")


def write(documents: Iterable[Document], scheme: Scheme) -> Iterator[bytes]:
    lost = Losses()
    for document in documents:
        data = "".join(f"{line}\n" for line in _lines(document, scheme, lost)).encode()
        (read_back,) = columns.read(Source("the output", "_", data, "utf_8"))
        triggers = document.spans("triggers")
        lost["labels' spellings"] += len(_labels(read_back) - _labels(document))
        lost["events that share a trigger"] += len(document.events) - len(triggers)
        lost["links from events to arguments"] += sum(len(e.arguments) for e in document.events)
        lost["chains that --to conll2012 would keep"] += sum(
            event.chain is not None for event in document.events
        )
        lost.compare(document, read_back)
        yield data
    lost.report("columns cannot hold")


def _lines(document: Document, scheme: Scheme, lost: Counter[str]) -> Iterator[str]:
    yield f"# newdoc id = {' '.join(document.id.split()) or '_'}"
    if document.language:  # one file may hold several, and each is spaced in its own way
        yield f"# language = {'_'.join(document.language.split())}"
    spans = [
        Span(span.start, span.end, prefix + ("_".join(span.label.split()) or "_"))
        for layer, prefix in _PREFIXES.items()
        for span in (trimmed(document.text, each) for each in document.spans(layer))
    ]
    rows = list(filter(None, _tokens(document, spans)))
    starts = {start: (n, i) for n, row in enumerate(rows) for i, (start, _) in enumerate(row)}
    ends = {end: (n, i + 1) for n, row in enumerate(rows) for i, (_, end) in enumerate(row)}
    fitting: list[list[Span]] = [[] for _ in rows]
    for span in spans:
        first, last = starts.get(span.start), ends.get(span.end)
        if first and last and first[0] == last[0]:
            fitting[first[0]].append(Span(first[1], last[1], span.label))
    kept = list(map(without_overlaps, fitting))
    lost["spans that overlap others or fit no tokens"] += len(spans) - sum(map(len, kept))
    for row, own in zip(rows, kept, strict=True):
        for (start, end), tag in zip(row, spans_to_tags(own, len(row), scheme), strict=True):
            token = _BREAK.sub(" ", document.text[start:end])
            yield f"{_MARKER.sub('_', token)}\t{tag}"
        yield ""


def _labels(document: Document) -> set[tuple[str, str]]:
    return {(layer, span.label) for layer in LAYERS for span in document.spans(layer)}


def _tokens(document: Document, spans: list[Span]) -> Iterator[list[Extent]]:
    """Each sentence's tokens: the corpus's own, else Chinese characters, else words."""
    pattern = _CHARACTER if is_unspaced(document.language) else _WORD
    edges = sorted({offset for span in spans for offset in (span.start, span.end)})
    own = sorted(token for token in document.tokens if token[0] < token[1])
    taken = 0
    for start, end in sentences(document):
        if own:
            first, taken = taken, bisect_left(own, (end, 0))
            yield own[first:taken]
            continue
        cuts = [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
        yield [
            match.span()
            for left, right in pairwise(cuts)
            for match in pattern.finditer(document.text, left, right)
        ]
