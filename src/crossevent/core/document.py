"""A text and its annotations. Offsets count code points, and ends are exclusive."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, get_args

from crossevent.core.errors import DocumentError

Layer = Literal["entities", "triggers", "arguments"]
LAYERS: tuple[Layer, ...] = ("entities", "triggers", "arguments")
Status = Literal["actual", "negated", "possible"]
STATUSES: tuple[Status, ...] = get_args(Status)
Extent = tuple[int, int]
CHAIN_CONFIDENCE = "chain_confidence"  # the key, in an event's attributes, of a model's score
Record = dict[str, Any]  # a JSON object


@dataclass(frozen=True, order=True, slots=True)
class Span:
    """`text[start:end]`, labelled with a name's type, an event's type or an argument's role."""

    start: int
    end: int
    label: str
    confidence: float | None = field(default=None, compare=False)  # a model's, from 0 to 1
    _: KW_ONLY
    value: str | None = field(default=None, compare=False)  # normalised, as "2024-03-08"


@dataclass(frozen=True, slots=True)
class Event:
    """One mention of an event. Within a document, mentions with the same `chain` corefer."""

    trigger: Span
    arguments: tuple[Span, ...] = ()
    chain: int | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)
    _: KW_ONLY
    status: Status | None = None
    cluster: str | None = None  # shared by mentions of one real-world event, across documents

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
    _: KW_ONLY
    date: datetime.date | None = None  # of publication
    story: str | None = None  # shared by documents that report the same news

    def __post_init__(self) -> None:
        # A datetime is a date too, and writing it would silently drop its time of day.
        if self.date is not None and type(self.date) is not datetime.date:
            reason = f"its date must be a datetime.date, not {self.date!r}; put it in metadata"
            raise DocumentError(self.id, reason)
        extents = [(span.start, span.end) for layer in LAYERS for span in self.spans(layer)]
        for start, end in (*extents, *self.sentences, *self.tokens):
            if not 0 <= start <= end <= len(self.text):
                reason = f"{start}-{end} is not a span of its {len(self.text)} characters"
                raise DocumentError(self.id, reason)

    def spans(self, layer: Layer) -> list[Span]:
        """A layer's distinct spans in text order: an argument that events share counts once."""
        if layer == "entities":
            return sorted(set(self.entities))
        if layer == "triggers":
            return sorted({event.trigger for event in self.events})
        linked = {argument for event in self.events for argument in event.arguments}
        return sorted(linked.union(self.unlinked_arguments))

    def chains(self) -> list[list[Event]]:
        """The events grouped by chain, in order of its number. One with no chain is a singleton."""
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


def has_coreference(documents: Sequence[Document]) -> bool:
    """Some formats give every event a chain of its own, though nobody looked for chains."""
    return any(len(chain) > 1 for document in documents for chain in document.chains())


def to_record(document: Document) -> Record:
    """A document as plain data: the shape that JSON Lines and Parquet share."""

    def present(**fields: object) -> Record:
        return {key: value for key, value in fields.items() if value not in (None, [], {})}

    def span(mention: Span, **label: str) -> Record:
        start, end = mention.start, mention.end
        place = {"start": start, "end": end, "text": document.text[start:end]}
        record = {**place, "confidence": mention.confidence, **label, "value": mention.value}
        return {key: value for key, value in record.items() if value is not None}

    def event(mention: Event) -> Record:
        return {
            "trigger": span(mention.trigger),
            "type": mention.type,
            **present(status=mention.status),
            "chain": mention.chain,
            **present(cluster=mention.cluster),
            "arguments": [span(each, role=each.label) for each in mention.arguments],
            **present(attributes=dict(mention.attributes)),
        }

    return {
        "id": document.id,
        "language": document.language,
        **present(date=document.date and document.date.isoformat(), story=document.story),
        "text": document.text,
        "entities": [span(each, label=each.label) for each in document.entities],
        "events": [event(each) for each in document.events],
        **present(
            unlinked_arguments=[span(a, role=a.label) for a in document.unlinked_arguments],
            sentences=[list(sentence) for sentence in document.sentences],
            tokens=[list(token) for token in document.tokens],
            metadata=dict(document.metadata),
        ),
    }


def from_record(record: Record) -> Document:
    """The inverse of `to_record`, for our own files. `corpora.formats` validates a user's."""

    def span(fields: Record, label: str) -> Span:
        confidence, value = fields.get("confidence"), fields.get("value")
        return Span(fields["start"], fields["end"], label, confidence, value=value)

    def spans(holder: Record, key: str, label_key: str) -> tuple[Span, ...]:
        return tuple(span(each, each[label_key]) for each in holder.get(key) or ())

    def event(fields: Record) -> Event:
        trigger = span(fields["trigger"], fields["type"])
        arguments = spans(fields, "arguments", "role")
        typed = {key: fields.get(key) for key in ("chain", "status", "cluster")}
        return Event(trigger, arguments, attributes=fields.get("attributes") or {}, **typed)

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
        date=datetime.date.fromisoformat(record["date"]) if record.get("date") else None,
        story=record.get("story"),
    )


def raw(document: Document) -> Document:
    """Only the id, text and language, as a model gets them: no gold annotation."""
    return Document(document.id, document.text, document.language)
