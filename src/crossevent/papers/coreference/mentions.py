"""A mention in its sentence, as the translator, the parser and the encoder read it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from crossevent.core.document import Document, Extent, Span
from crossevent.core.errors import DocumentError
from crossevent.papers.coreference.settings import LANGUAGES
from crossevent.scoring.chains import limit_mentions
from crossevent.text.normalise import View, is_chinese, normalise
from crossevent.text.sentences import sentences

OTHER = {"en": "zh", "zh": "en"}
SOURCE = "source_event"  # a translated event's place among its document's
MOST_MENTIONS = 1000  # in a document, since every pair of them is scored
REACH = 300  # characters to either side of a trigger, in text that has no stops


@dataclass(frozen=True)
class Mention:
    """The offsets are into `text`, the normalised sentence."""

    text: str
    trigger: Extent
    arguments: tuple[Span, ...]  # those that stand in this sentence


def mentions(document: Document) -> list[Mention | None]:
    """One for each event; None where there is nothing to read."""
    found: list[Mention | None] = []
    own = sentences(document)
    views: dict[Extent, View] = {}
    for event, number in zip(document.events, sentence_numbers(document), strict=True):
        if not own:
            found.append(None)
            continue
        start, end = event.trigger.start, event.trigger.end
        last = max(number, bisect_left(own, (end,)) - 1)  # a trigger may hold a full stop
        extent = max(own[number][0], start - REACH), min(own[last][1], end + REACH)
        if extent not in views:
            views[extent] = normalise(document.text, extent)
        view = views[extent]
        inside = (_within(view, a) for a in event.arguments)
        arguments = tuple(span for span in inside if span.start < span.end)
        trigger = _within(view, event.trigger)
        # An empty trigger stands for the character beside it.
        first = min(trigger.start, len(view.text) - 1)
        place = first, max(trigger.end, first + 1)
        found.append(Mention(view.text, place, arguments) if view.text else None)
    return found


def second_views(document: Document, translated: Document) -> list[Mention | None]:
    """For each event of the original, its mention in the translation, or None if it was lost."""
    places = (event.attributes[SOURCE] for event in translated.events)
    found = dict(zip(places, mentions(translated), strict=True))
    return [found.get(number) for number in range(len(document.events))]


def sentence_numbers(document: Document, spans: Sequence[Span] | None = None) -> list[int]:
    """Where each span starts. The spans default to the events' triggers."""
    ends = [end for _, end in sentences(document)]
    spans = [event.trigger for event in document.events] if spans is None else spans
    return [min(bisect_right(ends, span.start), len(ends) - 1) for span in spans]


def _within(view: View, span: Span) -> Span:
    return Span(bisect_right(view.ends, span.start), bisect_left(view.starts, span.end), span.label)


def chainable(document: Document) -> Document:
    """With its language as en or zh. One in another, or with too many events, is refused."""
    limit_mentions(document, MOST_MENTIONS)
    language = (document.language or ("zh" if is_chinese(document.text) else "en")).lower()[:2]
    if language not in LANGUAGES:
        raise DocumentError(
            document.id, f'it is in "{document.language}"; only en and zh are chained'
        )
    return replace(document, language=language)


def text_order(document: Document) -> list[int]:
    return sorted(range(len(document.events)), key=lambda number: document.events[number].trigger)


def in_text_order(document: Document) -> Document:
    """A file may list events chain by chain, and the distance between mentions would tell."""
    return replace(document, events=tuple(document.events[n] for n in text_order(document)))
