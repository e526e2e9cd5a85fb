"""A mention in its sentence, its parse and its event clause (section 2.2), and their storage."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from crossevent.core.document import Document, Extent, Record, Span
from crossevent.core.errors import DocumentError
from crossevent.core.tables import read_table, write_tables
from crossevent.papers.coreference.settings import LANGUAGES, ClauseWords
from crossevent.scoring.chains import limit_mentions
from crossevent.text.normalise import View, is_chinese, normalise
from crossevent.text.parses import ParserSettings, Word, load_parser
from crossevent.text.sentences import sentences

OTHER = {"en": "zh", "zh": "en"}
SOURCE = "source_event"  # a translated event's place among its document's
MOST_MENTIONS = 1000  # in a document, since every pair of them is scored
REACH = 300  # characters to either side of a trigger, in text with no sentence breaks


@dataclass(frozen=True)
class Mention:
    """The offsets are into `text`, the normalised sentence."""

    text: str
    trigger: Extent
    arguments: tuple[Span, ...]  # those in this sentence


def mentions(document: Document) -> list[Mention | None]:
    """One for each event; None where there is nothing to read."""
    if not (own := sentences(document)):
        return [None] * len(document.events)
    found: list[Mention | None] = []
    views: dict[Extent, View] = {}
    for event, number in zip(document.events, sentence_numbers(document), strict=True):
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
    """The sentence in which each span starts. The spans default to the events' triggers."""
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
    """A file may list events chain by chain, which the distance features would leak."""
    return replace(document, events=tuple(document.events[n] for n in text_order(document)))


Parses = Mapping[str, Mapping[str, list[Word]]]  # by language, then sentence


@dataclass(frozen=True)
class ParsedMention:
    """A mention's parsed sentence in one language. Positions count words; ends are exclusive."""

    words: list[str]
    tags: list[str]
    trigger: Sequence[int]
    head: int  # the trigger's word that is nearest the root
    clause: Sequence[int]


ParsedMentions = dict[str, list[ParsedMention | None]]  # a document's: by language, then event


def parse_sentences(
    documents: Iterable[Document], settings: ParserSettings, device: str = "cpu"
) -> Parses:
    """Each sentence that has a mention, once."""
    texts: dict[str, set[str]] = {}
    for document in documents:
        for mention in filter(None, mentions(document)):
            texts.setdefault(str(document.language), set()).add(mention.text)
    parses = {}
    for language, own in sorted(texts.items()):
        parse = load_parser(settings, language, device)
        parses[language] = dict(zip(sorted(own), parse(sorted(own)), strict=True))
    return parses


def parsed_mentions(
    document: Document, translated: Document | None, parses: Parses, words: ClauseWords
) -> ParsedMentions:
    """Each event's parsed mention, in the document's language and in the translation's."""
    views = {str(document.language): mentions(document)}
    if translated:
        views[OTHER[str(document.language)]] = second_views(document, translated)
    return {
        language: [parsed_mention(m, parses[language][m.text], words) if m else None for m in own]
        for language, own in views.items()
    }


def parsed_mention(mention: Mention, parse: Sequence[Word], words: ClauseWords) -> ParsedMention:
    trigger = _covered(parse, mention.trigger)
    return ParsedMention(
        [mention.text[word.start : word.end] for word in parse],
        [word.tag for word in parse],
        [trigger[0], trigger[-1] + 1],
        min(reversed(trigger), key=lambda place: len(_heads(parse, place))),
        event_clause(mention, parse, words),
    )


def event_clause(mention: Mention, parse: Sequence[Word], words: ClauseWords) -> list[int]:
    """The shortest stretch that covers the trigger, its arguments and its dependency words."""
    trigger = _covered(parse, mention.trigger)
    if words == "heads":
        related = [head for place in trigger for head in _heads(parse, place)]
    else:
        related = [n for n, w in enumerate(parse) if w.head in trigger and w.tag != "PUNCT"]
    arguments = [place for a in mention.arguments for place in _covered(parse, (a.start, a.end))]
    places = [*trigger, *related, *arguments]
    return [min(places), max(places) + 1]


def _covered(parse: Sequence[Word], extent: Extent) -> list[int]:
    """The words that the extent touches or, if it falls between words, the nearest."""
    start, end = extent
    inside = [place for place, word in enumerate(parse) if word.start < end and start < word.end]
    return inside or [min(range(len(parse)), key=lambda place: abs(parse[place].start - start))]


def _heads(parse: Sequence[Word], place: int) -> list[int]:
    chain = [place]
    while parse[chain[-1]].head not in chain:
        chain.append(parse[chain[-1]].head)
    return chain[1:]


SURVIVAL = "survival.json"
PARTS = ("corpus", "partner")


def write_parses(folder: Path, parses: Parses, route: Record) -> None:
    tables = {
        language: [{"text": text, "words": [word._asdict() for word in own[text]]} for text in own]
        for language, own in parses.items()
    }
    write_tables(folder, tables, route)


def read_parses(folder: Path) -> Parses:
    tables = {file.stem: read_table(folder, file.stem) for file in folder.glob("*.parquet")}
    return {
        language: {row["text"]: [Word(**word) for word in row["words"]] for row in rows}
        for language, rows in tables.items()
    }


def write_mentions(
    folder: Path, named: Mapping[str, Sequence[ParsedMentions]], route: Record
) -> None:
    """A file for each name, with a row for each document and a column for each language."""
    tables = {
        name: [{language: [r and vars(r) for r in d[language]] for language in d} for d in own]
        for name, own in named.items()
    }
    write_tables(folder, tables, route)


def read_mentions(folder: Path, name: str) -> list[ParsedMentions]:
    return [
        {
            language: [each and ParsedMention(**each) for each in own]
            for language, own in row.items()
        }
        for row in read_table(folder, name)
    ]
