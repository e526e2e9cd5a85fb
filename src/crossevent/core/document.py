"""A text and its annotations. Offsets count code points, and ends are exclusive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from crossevent.core.errors import DocumentError

Layer = Literal["entities", "triggers", "arguments"]
LAYERS: tuple[Layer, ...] = ("entities", "triggers", "arguments")
Extent = tuple[int, int]
CHAIN_CONFIDENCE = "chain_confidence"  # a model's, among an event's attributes
Record = dict[str, Any]  # a JSON object


@dataclass(frozen=True, order=True, slots=True)
class Span:
    """`text[start:end]`, labelled with a name's type, an event's type or an argument's role."""

    start: int
    end: int
    label: str
    confidence: float | None = field(default=None, compare=False)  # a model's, from 0 to 1


@dataclass(frozen=True, slots=True)
class Event:
    """One mention of an event. Within a document, mentions with the same `chain` corefer."""

    trigger: Span
    arguments: tuple[Span, ...] = ()
    chain: int | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)

    @property
    def type(self) -> str:
        return self.trigger.label


@dataclass(frozen=True, slots=True)
class Document:
    """The text as it was given. `sentences` and `tokens` are empty unless a corpus has them."""

    id: str
    text: str
    language: str | None = None
    entities: tuple[Span, ...] = ()
    events: tuple[Event, ...] = ()
    unlinked_arguments: tuple[Span, ...] = ()
    sentences: tuple[Extent, ...] = ()
    tokens: tuple[Extent, ...] = ()
    metadata: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        extents = [(span.start, span.end) for layer in LAYERS for span in self.spans(layer)]
        for start, end in (*extents, *self.sentences, *self.tokens):
            if not 0 <= start <= end <= len(self.text):
                raise DocumentError(
                    self.id, f"{start}-{end} is not a span of its {len(self.text)} characters"
                )

    def spans(self, layer: Layer) -> list[Span]:
        """A layer's distinct spans in text order: an argument that events share stands once."""
        if layer == "entities":
            return sorted(set(self.entities))
        if layer == "triggers":
            return sorted({event.trigger for event in self.events})
        linked = {argument for event in self.events for argument in event.arguments}
        return sorted(linked.union(self.unlinked_arguments))

    def chains(self) -> list[list[Event]]:
        """The events by chain, in the order of its number. One that has no chain stands alone."""
        chains: dict[tuple[bool, int], list[Event]] = {}
        for position, event in enumerate(self.events):
            name = (True, position) if event.chain is None else (False, event.chain)
            chains.setdefault(name, []).append(event)
        return [chains[name] for name in sorted(chains)]

    def unlabelled(self) -> "Document":
        """The same document without its names, events and arguments."""
        return replace(self, entities=(), events=(), unlinked_arguments=())


def layers_in(documents: Sequence[Document]) -> list[Layer]:
    return [layer for layer in LAYERS if any(document.spans(layer) for document in documents)]


def to_record(document: Document) -> Record:
    """A document as plain data: the shape that JSON Lines and Parquet share."""

    def extent(span: Span) -> Record:
        place = {"start": span.start, "end": span.end, "text": document.text[span.start : span.end]}
        return place if span.confidence is None else {**place, "confidence": span.confidence}

    def labelled(spans: tuple[Span, ...], key: str) -> list[Record]:
        return [{**extent(span), key: span.label} for span in spans]

    optional = {
        "unlinked_arguments": labelled(document.unlinked_arguments, "role"),
        "sentences": [list(sentence) for sentence in document.sentences],
        "tokens": [list(token) for token in document.tokens],
        "metadata": dict(document.metadata),
    }
    return {
        "id": document.id,
        "language": document.language,
        "text": document.text,
        "entities": labelled(document.entities, "label"),
        "events": [
            {
                "trigger": extent(event.trigger),
                "type": event.type,
                "chain": event.chain,
                "arguments": labelled(event.arguments, "role"),
                **({"attributes": dict(event.attributes)} if event.attributes else {}),
            }
            for event in document.events
        ],
        **{key: value for key, value in optional.items() if value},
    }


def from_record(record: Record) -> Document:
    """The inverse of `to_record`, for our own files. `corpora.formats` validates a user's."""

    def span(own: Record, label: str) -> Span:
        return Span(own["start"], own["end"], label, own.get("confidence"))

    def spans(holder: Record, key: str, label_key: str) -> tuple[Span, ...]:
        return tuple(span(each, each[label_key]) for each in holder.get(key) or ())

    def event(own: Record) -> Event:
        return Event(
            span(own["trigger"], own["type"]),
            spans(own, "arguments", "role"),
            own.get("chain"),
            own.get("attributes") or {},
        )

    return Document(
        record["id"],
        record["text"],
        record.get("language"),
        spans(record, "entities", "label"),
        tuple(map(event, record.get("events") or ())),
        spans(record, "unlinked_arguments", "role"),
        tuple(map(tuple, record.get("sentences") or ())),
        tuple(map(tuple, record.get("tokens") or ())),
        record.get("metadata") or {},
    )


def raw(document: Document) -> Document:
    """With nothing gold: no labels, sentences, tokens or metadata."""
    return Document(document.id, document.text, document.language)
