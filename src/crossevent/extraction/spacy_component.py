"""The extractor as a spaCy component: `spacy.blank("zh").add_pipe("crossevent")`."""

import logging
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.tokens import Span as TokenSpan
from spacy.util import filter_spans

import crossevent
from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError
from crossevent.extraction import Annotator
from crossevent.text.languages import named

logger = logging.getLogger(__name__)

_NUMBERED_GROUP = re.compile(r"(event|chain)_\d+")


@Language.factory(
    "crossevent",
    assigns=["doc.ents", "doc.spans", "token.ent_iob", "token.ent_type"],
    default_config={
        **dict.fromkeys(("names", "events", "chains", "language", "schema")),
        "model": "news",
        "device": "auto",
        "precision": "auto",
        "allow_google": False,
        "all_events": False,
        "types": [],
        "min_confidence": 0.0,
        "overwrite_ents": False,
    },
)
def create(
    nlp: Language,
    name: str,
    model: str,
    names: str | None,
    events: str | None,
    chains: str | None,
    language: str | None,
    device: str,
    precision: str,
    allow_google: bool,
    all_events: bool,
    types: str | list[str],
    min_confidence: float,
    schema: str | dict[str, Any] | None,
    overwrite_ents: bool,
) -> "Component":
    """All settings but the last are `crossevent.load`'s. `language` defaults to the pipeline's."""
    extractor = crossevent.load(
        model,
        names=names,
        events=events,
        chains=chains,
        language=language or named(nlp.lang),
        device=device,
        precision=precision,
        allow_google=allow_google,
        all_events=all_events,
        types=types,
        min_confidence=min_confidence,
        schema=schema,
    )
    if extractor.reads_events:
        raise CrosseventError(f'{model} only chains events; give it as "chains", not as "model"')
    return Component(extractor, overwrite_ents)


class Component:
    """Fills `doc.ents`, and the groups names, triggers, arguments, event_N and chain_N.

    Each group's `attrs` has, span by span, `scores` and the exact `offsets` in the text.
    """

    def __init__(self, annotator: Annotator, overwrite_ents: bool = False) -> None:
        self.annotator, self.overwrite_ents = annotator, overwrite_ents
        self.has_noted_widening = False

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            given = (Document(str(number), doc.text) for number, doc in enumerate(batch))
            for doc, found in zip(batch, self.annotator.annotate(given), strict=True):
                self._set_groups(doc, found)
                self._set_entities(doc)
                yield doc

    def _set_groups(self, doc: Doc, found: Document) -> None:
        starts = [token.idx for token in doc]
        ends = [token.idx + len(token) for token in doc]

        def covering(span: Span) -> TokenSpan:
            first = min(bisect_right(ends, span.start), len(doc) - 1)
            return TokenSpan(doc, first, max(bisect_left(starts, span.end), first + 1), span.label)

        def add(key: str, spans: Sequence[Span], **more: object) -> None:
            offsets = [(span.start, span.end) for span in spans]
            attrs = {"scores": [span.confidence for span in spans], "offsets": offsets, **more}
            members = [covering(span) for span in spans]
            doc.spans[key] = SpanGroup(doc, name=key, attrs=attrs, spans=members)
            is_exact = offsets == [(member.start_char, member.end_char) for member in members]
            if not is_exact and not self.has_noted_widening:
                self.has_noted_widening = True
                logger.warning(
                    "a span that cuts one of spaCy's tokens takes the whole token; "
                    'its group\'s attrs["offsets"] has the exact characters'
                )

        for key in [key for key in doc.spans if _NUMBERED_GROUP.fullmatch(key)]:
            del doc.spans[key]
        chains = found.chains()
        chain_of = {id(event): number for number, chain in enumerate(chains) for event in chain}
        add("names", found.spans("entities"))
        add("triggers", [event.trigger for event in found.events])
        add("arguments", found.spans("arguments"))
        for number, event in enumerate(found.events):
            facts = {"chain": chain_of[id(event)], "status": event.status}
            add(f"event_{number}", [event.trigger, *event.arguments], **facts)
        for number, chain in enumerate(chains):
            add(f"chain_{number}", [event.trigger for event in chain])

    def _set_entities(self, doc: Doc) -> None:
        """`doc.ents` cannot overlap, so some names may be only in their group."""
        names, earlier = filter_spans(doc.spans["names"]), list(doc.ents)
        kept, others = (names, earlier) if self.overwrite_ents else (earlier, names)
        taken = {token.i for span in kept for token in span}
        free = [span for span in others if taken.isdisjoint(range(span.start, span.end))]
        # Missing, not outside: a later component may still find entities there.
        doc.set_ents([*kept, *free], default="missing")
