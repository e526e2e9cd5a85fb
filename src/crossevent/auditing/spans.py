"""Spans that a tagger cannot learn as they stand: by their edges, or by their neighbours."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from crossevent.auditing.findings import Case, Found
from crossevent.document import LAYERS, Document, Extent, Layer, Span
from crossevent.text.normalise import normalise
from crossevent.text.units import UNIT

CONTEXT = 20  # characters to either side of an edge, in which its word is looked for


def bad_edges(document: Document, sentences: Sequence[Extent]) -> Iterator[Found]:
    starts, tokens = [start for start, _ in sentences], sorted(document.tokens)
    for layer in LAYERS:
        for span in document.spans(layer):
            words = document.text[span.start : span.end]
            if not words.strip():
                yield "empty", Case.of(document, layer, span)
                continue
            start, end = span.end - len(words.lstrip()), span.start + len(words.rstrip())
            if (start, end) != (span.start, span.end):
                yield "outer_spaces", Case.of(document, layer, span)
            text = document.text
            if cut := _word_across(text, tokens, start) or _word_across(text, tokens, end):
                yield "cuts_word", Case.of(document, layer, span, f"cuts {text[slice(*cut)]!r}")
            if bisect_right(starts, start) < bisect_left(starts, end):
                yield "crosses_sentence", Case.of(document, layer, span)


def overlaps(document: Document) -> Iterator[Found]:
    """One row of tags holds all entities, and another both triggers and arguments."""

    def case(layer: Layer, span: Span, relation: str, other: Span) -> Case:
        words = document.text[other.start : other.end]
        return Case.of(document, layer, span, f"{relation} {other.label} {words!r}")

    filled = {layer: [s for s in document.spans(layer) if s.start < s.end] for layer in LAYERS}
    for layer, spans in filled.items():
        open_spans: list[Span] = []
        for span in sorted(spans, key=lambda span: (span.start, -span.end)):
            open_spans = [other for other in open_spans if other.end > span.start]
            others = {_relation(span, other): other for other in open_spans}
            for (kind, relation), other in others.items():
                yield kind, case(layer, span, relation, other)
            open_spans.append(span)
    covering = {at: span for span in filled["triggers"] for at in range(span.start, span.end)}
    for span in filled["arguments"]:
        touched = (covering[at] for at in range(span.start, span.end) if at in covering)
        if trigger := next(touched, None):
            yield "on_trigger", case("arguments", span, "overlaps", trigger)


def _relation(span: Span, earlier: Span) -> tuple[str, str]:
    if (span.start, span.end) == (earlier.start, earlier.end):
        return "two_labels", "also"
    return ("nested", "inside") if span.end <= earlier.end else ("overlapping", "overlaps")


def _word_across(text: str, tokens: Sequence[Extent], edge: int) -> Extent | None:
    """The corpus's token, or else the model's unit, that has characters on both sides."""
    before = bisect_left(tokens, (edge, 0))
    if before and edge < tokens[before - 1][1]:
        return tokens[before - 1]
    if not 0 < edge < len(text) or text[edge - 1].isspace() or text[edge].isspace():
        return None
    view = normalise(text, (max(0, edge - CONTEXT), min(len(text), edge + CONTEXT)))
    units = (view.original(*match.span()) for match in UNIT.finditer(view.text))
    return next(((start, end) for start, end in units if start < edge < end), None)
