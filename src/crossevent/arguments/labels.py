"""Events as one row of labelled spans, and back."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from crossevent.document import Document, Event, Span
from crossevent.tagging.gold import longest_first
from crossevent.text.sentences import sentences

TRIGGER, ARGUMENT = "trigger:", "argument:"


def labelled_spans(document: Document) -> list[Span]:
    """In order of precedence where they overlap: triggers, then longer arguments."""
    arguments = longest_first(document.spans("arguments"))
    return [
        replace(span, label=prefix + span.label)
        for prefix, spans in ((TRIGGER, document.spans("triggers")), (ARGUMENT, arguments))
        for span in spans
    ]


def with_events(document: Document, spans: Iterable[Span]) -> Document:
    """Replace a document's events with those that the spans make.

    The tagger does not say whose an argument is. It goes to the nearest trigger of its sentence,
    the later one in a tie; in a sentence with no trigger it stays unlinked.
    """
    starts = [start for start, _ in sentences(document)]
    triggers: dict[int, list[Span]] = defaultdict(list)
    arguments = []
    for span in sorted(set(spans)):
        if span.label.startswith(TRIGGER):
            trigger = replace(span, label=span.label.removeprefix(TRIGGER))
            triggers[bisect_right(starts, span.start)].append(trigger)
        else:
            arguments.append(replace(span, label=span.label.removeprefix(ARGUMENT)))
    owned: dict[Span | None, list[Span]] = defaultdict(list)
    for argument in arguments:
        in_sentence = triggers.get(bisect_right(starts, argument.start), [])
        owned[_nearest(argument, in_sentence)].append(argument)
    events = (Event(each, tuple(owned[each])) for group in triggers.values() for each in group)
    return replace(document, events=tuple(events), unlinked_arguments=tuple(owned[None]))


def _nearest(argument: Span, triggers: list[Span]) -> Span | None:
    after = bisect_right(triggers, argument)
    return min(
        reversed(triggers[max(0, after - 1) : after + 1]),
        key=lambda trigger: max(trigger.start - argument.end, argument.start - trigger.end),
        default=None,
    )
