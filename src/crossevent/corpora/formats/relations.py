"""Events as the spans and relations that labelling tools draw, and back."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from crossevent.core.document import LAYERS, Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats.alignment import trimmed
from crossevent.corpora.formats.columns import ARGUMENT_PREFIX, TRIGGER_PREFIX
from crossevent.corpora.formats.faults import Losses
from crossevent.corpora.formats.source import Source

logger = logging.getLogger(__name__)

COREFERENCE = "Coreference"
_CHAINS = re.compile(r"(?:event)?coref(?:er|erence|erent)?|equiv|same(?:as|event)?|共指")
_NAMES = re.compile(
    "per|person|loc|location|gpe|org|organi[sz]ation|fac|facility|misc|name|company"
    "|人物|人名|地点|地名|机构|组织|公司|người|địa điểm|tổ chức"
)

Key = TypeVar("Key")


class Relation(NamedTuple):
    source: Any  # a span's id
    target: Any
    type: str  # may be empty


def is_coreference(kind: str) -> bool:
    return bool(_CHAINS.fullmatch(re.sub(r"[\s_-]", "", kind.lower())))


def with_graph(
    document: Document, spans: Sequence[tuple[object, Span]], relations: Sequence[Relation]
) -> Document:
    """Label a document from (id, span) pairs. A relation's source is a trigger, or else a name."""
    spans = [(key, trimmed(document.text, span)) for key, span in spans]
    by_id = dict(spans)
    for key in {end for relation in relations for end in relation[:2]} - by_id.keys():
        raise CrosseventError(f"a relation names the span {key!r}, which is not there")
    roles = [each for each in relations if not is_coreference(each.type)]
    links = [each[:2] for each in relations if is_coreference(each.type)]
    targets = {each.target for each in roles}
    keys = {each.source for each in roles} | ({end for link in links for end in link} - targets)
    keys = {key for key in keys if _may_be_trigger(by_id[key].label)}
    keys |= {key for key, span in spans if span.label.startswith(TRIGGER_PREFIX)}
    if strays := sum(r.source not in keys for r in roles) + sum(not {*k} <= keys for k in links):
        logger.warning('"%s": passed over relations that leave no trigger: %d', document.id, strays)

    def argument(relation: Relation) -> Span:
        target = by_id[relation.target]
        return replace(target, label=relation.type or target.label.removeprefix(ARGUMENT_PREFIX))

    triggers = sorted(((key, span) for key, span in spans if key in keys), key=lambda s: s[1])
    chains = chain_numbers([key for key, _ in triggers], [k for k in links if {*k} <= keys])
    events = (
        Event(
            replace(span, label=span.label.removeprefix(TRIGGER_PREFIX)),
            tuple(sorted({argument(each) for each in roles if each.source == key})),
            chains.get(key),
        )
        for key, span in triggers
    )
    linked = {each.target for each in roles if each.source in keys}
    others = [(key, span) for key, span in spans if key not in keys]
    unlinked = (
        replace(span, label=span.label.removeprefix(ARGUMENT_PREFIX))
        for key, span in others
        if span.label.startswith(ARGUMENT_PREFIX) and key not in linked
    )
    names = {span for _, span in others if not span.label.startswith(ARGUMENT_PREFIX)}
    return replace(
        document,
        entities=tuple(sorted(names)),
        events=tuple(events),
        unlinked_arguments=tuple(sorted(unlinked)),
    )


def representatives(links: Iterable[Sequence[Key]]) -> dict[Key, Key]:
    """Union-find: for each linked key, the representative of its connected component."""
    groups: dict[Key, list[Key]] = {}
    for pair in (pair for link in links for pair in pairwise(link)):
        small, large = sorted((groups.setdefault(key, [key]) for key in pair), key=len)
        if small is not large:
            large += small
            groups |= dict.fromkeys(small, large)
    return {key: group[0] for key, group in groups.items()}


def chain_numbers(keys: Sequence[Key], links: Iterable[Sequence[Key]]) -> dict[Key, int]:
    """Numbered in the order of `keys`. Empty without links: chains may not have been labelled."""
    first, numbers = representatives(links), dict[Key, int]()
    chains = {key: numbers.setdefault(first.get(key, key), len(numbers)) for key in keys}
    return chains if len(numbers) < len(chains) else {}


def with_unlinked_triggers(documents: Sequence[Document], source: Source) -> Iterator[Document]:
    """A label that marks a trigger anywhere in the file marks one where it has no relation too."""
    types = {event.type for document in documents for event in document.events}
    if types:
        listed = ", ".join(sorted(types))
        source.warn(f"relations leave these labels, so they are read as types of events: {listed}")
    for document in documents:
        lone = [Event(span) for span in document.entities if span.label in types]
        events = sorted([*document.events, *lone], key=lambda event: event.trigger)
        names = (span for span in document.entities if span.label not in types)
        yield replace(document, entities=tuple(names), events=tuple(events))


def graph_of(document: Document, lost: Losses) -> tuple[list[Span], list[Relation]]:
    """Relations hold indexes into the spans. An argument that is a name shares the name's span."""
    spans = [span for span in document.spans("entities") if span.start < span.end]
    places = {(span.start, span.end): number for number, span in enumerate(spans)}
    relations: list[Relation] = []

    def add(span: Span, prefix: str) -> int:
        spans.append(replace(span, label=prefix + span.label))
        return len(spans) - 1

    lost["empty spans"] += sum(s.start == s.end for n in LAYERS for s in document.spans(n))
    for chain in document.chains():
        triggers = []
        for event in (each for each in chain if each.trigger.start < each.trigger.end):
            triggers.append(add(event.trigger, TRIGGER_PREFIX))
            for span in (each for each in event.arguments if each.start < each.end):
                if (span.start, span.end) not in places:
                    places[span.start, span.end] = add(span, ARGUMENT_PREFIX)
                relations.append(Relation(triggers[-1], places[span.start, span.end], span.label))
        relations += [Relation(later, first, COREFERENCE) for first, later in pairwise(triggers)]
    for span in (each for each in document.unlinked_arguments if each.start < each.end):
        add(span, ARGUMENT_PREFIX)
    return spans, relations


def _may_be_trigger(label: str) -> bool:
    return not label.startswith(ARGUMENT_PREFIX) and not _NAMES.fullmatch(label.lower())
