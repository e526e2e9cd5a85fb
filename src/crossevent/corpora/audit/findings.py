"""What an audit finds: faulty spans, labels that a reader repaired, and leaks between splits."""

import json
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import regex

from crossevent.core.document import LAYERS, Document, Extent, Layer, Span
from crossevent.corpora.datasets.splits import text_key
from crossevent.corpora.formats import alignment
from crossevent.corpora.formats.alignment import JOINED, MOVED, REPAIRS, UNPLACED, Repair
from crossevent.corpora.formats.unknown_labels import UNREAD, Unread, unread_labels
from crossevent.text.normalise import UNIT, normalise
from crossevent.text.vietnamese import respell

# In the report's order: a finding's key, and what it counts.
KINDS = {
    "unread_labels": "fields with labels in a form that is not understood, so that none is learnt",
    "unplaced": "spans that are not on the words that they quote; mend these first",
    "moved": "spans shifted from the words that they quote, and moved back by the reader",
    "moved_far": "of those, spans that moved more than two characters or changed length",
    "joined": "spans in pieces, joined with what lies between",
    "empty": "spans of no characters, or only spaces",
    "outer_spaces": "spans that begin or end with a space",
    "cuts_word": "spans that begin or end inside a word or a number",
    "crosses_sentence": "spans that cross a sentence's end",
    "nested": "spans inside a longer one of their layer",
    "overlapping": "spans that partly overlap an earlier one of their layer",
    "two_labels": "spans with the offsets of another, but not its label",
    "on_trigger": "arguments that overlap a trigger",
    "label_not_in_train": "spans whose label train lacks",
    "sentence_in_train": "sentences that also occur in train",
    "sentence_in_train_or_dev": "sentences that also occur in train or dev",
    "sentence_nearly_in_train": "other sentences that are in train but for case and punctuation",
    "copy_left_out": "documents that are left out, since dev or test has their text",
    "document_in_train": "documents that also occur in train, spacing aside",
    "document_repeated": "documents that repeat an earlier one of their split",
}
CONTEXT = 20  # characters to either side of an edge, in which its word is looked for
NEAR = 2  # characters: as far as a miscounted line end or byte order mark shifts a span
_REPAIRS = {UNPLACED: "unplaced", MOVED: "moved", JOINED: "joined"}
_NOT_A_LETTER = regex.compile(r"[^\p{L}\p{M}\p{N}]+")


@dataclass(frozen=True)
class Case:
    """One instance of a finding: a span or, with no layer and label, a sentence or a document."""

    document: str
    start: int
    end: int
    text: str
    layer: Layer | None = None
    label: str | None = None
    detail: str | None = None

    @classmethod
    def of(cls, document: Document, layer: Layer, span: Span, detail: str | None = None) -> Self:
        words = document.text[span.start : span.end]
        return cls(document.id, span.start, span.end, words, layer, span.label, detail)

    @classmethod
    def whole(cls, document: Document, detail: str | None = None) -> Self:
        return cls(document.id, 0, len(document.text), document.text, detail=detail)


Found = tuple[str, Case]  # with its kind


def bad_edges(document: Document, sentences: Sequence[Extent]) -> Iterator[Found]:
    text, starts, tokens = document.text, [start for start, _ in sentences], sorted(document.tokens)
    for layer in LAYERS:
        for span in document.spans(layer):
            case, inner = Case.of(document, layer, span), alignment.trimmed(text, span)
            if not case.text.strip():
                yield "empty", case
                continue
            if inner != span:
                yield "outer_spaces", case
            start, end = inner.start, inner.end
            if cut := _word_across(text, tokens, start) or _word_across(text, tokens, end):
                yield "cuts_word", replace(case, detail=f"cuts {text[slice(*cut)]!r}")
            if bisect_right(starts, start) < bisect_left(starts, end):
                yield "crosses_sentence", case


def overlaps(document: Document) -> Iterator[Found]:
    """Spans that a tagger cannot all learn: triggers and arguments share one row of tags."""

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


def repairs(document: Document) -> Iterator[Found]:
    for each in _listed(document):
        (start, end), span = each.stated, each.span
        detail = f"the file quotes {each.quoted!r} at {start}-{end}"
        if each.kind != JOINED and start >= 0:
            detail += f", where the text has {document.text[start:end]!r}"
        case = Case.of(document, each.layer, span, detail)
        yield _REPAIRS[each.kind], case
        shift = span.start - start
        if each.kind == MOVED and (abs(shift) > NEAR or span.end - end != shift):
            yield "moved_far", case
    for event in document.events:
        match event.attributes.get("parts"):  # ECB+'s trigger in pieces, or else a user's own value
            case [[start, _], *_, [_, end]] if Span(start, end, event.type) == event.trigger:
                yield "joined", Case.of(document, "triggers", event.trigger)


def unread(document: Document) -> Iterator[Found]:
    metadata = document.metadata
    details = [
        f'"{k}" is {json.dumps(metadata[k], ensure_ascii=False)}' for k in unread_labels(metadata)
    ]
    for detail in [str(metadata[UNREAD])] if isinstance(metadata.get(UNREAD), Unread) else details:
        yield UNREAD, Case.whole(document, detail)


def only_counted(documents: Sequence[Document]) -> Counter[str]:
    """A stored document says how many of its spans were moved or joined, but not which."""
    counts = sum((alignment.repair_counts(d) for d in documents if not _listed(d)), Counter[str]())
    return Counter({_REPAIRS[kind]: count for kind, count in counts.items()})


def _listed(document: Document) -> list[Repair]:
    """Any other value under that key is the user's own."""
    listed = document.metadata.get(REPAIRS)
    return [each for each in listed if isinstance(each, Repair)] if type(listed) is list else []


def labels_not_in(train: Sequence[Document], documents: Sequence[Document]) -> Iterator[Found]:
    for layer in LAYERS:
        known = {span.label for document in train for span in document.spans(layer)}
        for document in documents:
            for span in document.spans(layer):
                if span.label not in known:
                    yield "label_not_in_train", Case.of(document, layer, span)


def shared_sentences(sentences: Mapping[str, Sequence[Case]]) -> Iterator[tuple[str, Found]]:
    """Yields (split, finding). A repeat must be exact, as for the metric `unseen_f1`."""
    # Reversed, so that the first of a repeated sentence stays.
    train, dev = ({s.text: s for s in reversed(sentences.get(n, ()))} for n in ("train", "dev"))
    bare = {_bare(each.text): each for each in reversed(sentences.get("train", ()))}
    bare.pop("", None)
    for split in ("dev", "test"):
        for sentence in sentences.get(split, ()):
            if first := train.get(sentence.text):
                yield split, ("sentence_in_train", _again(sentence, first))
            elif alike := bare.get(_bare(sentence.text)):
                yield split, ("sentence_nearly_in_train", _again(sentence, alike))
            if split == "test" and (first := first or dev.get(sentence.text)):
                yield split, ("sentence_in_train_or_dev", _again(sentence, first))


def shared_documents(splits: Mapping[str, Sequence[Document]]) -> Iterator[tuple[str, Found]]:
    """Yields (split, finding). Spacing is ignored, since copies often differ in it."""
    firsts: dict[str, dict[str, Case]] = defaultdict(dict)
    for split, documents in splits.items():  # train comes first
        for document in documents:
            if not (letters := text_key(document.text)):
                continue
            whole = Case.whole(document)
            if split != "train" and (first := firsts["train"].get(letters)):
                yield split, ("document_in_train", replace(whole, detail=f"also {first.document}"))
            if (first := firsts[split].setdefault(letters, whole)) is not whole:
                yield split, ("document_repeated", replace(whole, detail=f"also {first.document}"))


def _again(case: Case, first: Case) -> Case:
    spelt = "" if first.text == case.text else f", as {first.text!r}"
    return replace(case, detail=f"also in {first.document} at {first.start}-{first.end}{spelt}")


def _bare(text: str) -> str:
    """Only its letters and digits, in one case, width and spelling."""
    return str(_NOT_A_LETTER.sub("", respell(unicodedata.normalize("NFKC", text)).casefold()))
