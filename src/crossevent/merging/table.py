"""A row for each cluster: what happened, by all of its reports together."""

import datetime
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from crossevent.core.document import Document, Event, Span
from crossevent.core.schema import OTHER, ROLES
from crossevent.merging.names import keys_of
from crossevent.merging.places import Place, is_place, place_of, places_in
from crossevent.text.numbers import numbers_in
from crossevent.text.sentences import sentences
from crossevent.text.spelling import plain
from crossevent.text.times import days_of, is_time

T = TypeVar("T")
CONTEXT = 500  # characters of a sentence to either side of its trigger, at most
COPIED = 0.6  # the share of an article's text that another has, for it to be a copy
LEAD = 3  # sentences, with the headline, whose events may take their story's day and place
# Types whose reports count their patients, and revise the count.
TOLLS = ("Life.Death", "Life.Injury", "Life.Illness", "Response.", "Business.Layoff")
_PRONOUN = re.compile(
    r"i|me|we|us|you|he|him|his|she|her|it|its|they|them|their|this|that|these|those|there|here"
    r"|who|which|[他她它我]们?|其|此|[这那]里|当地|该[国地]|(?:ong|ba|anh|chi|co)(?: ay| ta| nay)?"
    r"|ho|no|han|toi|chung(?: toi| ta)?|day|do|(?:nuoc|nguoi|noi) nay"
)


class Report(BaseModel):
    """One mention of the event."""

    document: str
    language: str | None
    date: datetime.date | None
    sentence: str
    trigger: str
    start: int  # of the trigger, in the document
    end: int
    offset: int  # of the trigger, in the sentence
    is_copy: bool  # its article repeats an earlier one of the cluster


class Happening(BaseModel):
    cluster: str
    story: str | None
    type: str
    status: str | None
    day: str | None  # ISO 8601, as exact as any report is
    day_inferred: bool  # from its story, since none of its own mentions has one
    place: str | None
    country: str | None
    latitude: float | None
    longitude: float | None
    place_inferred: bool
    roles: dict[str, str]
    earlier_tolls: list[str]
    articles: int  # with copies counted once
    languages: list[str]
    published: datetime.date | None  # of its first article
    confidence: float | None  # of its surest trigger
    sources: list[Report]

    @property
    def days(self) -> tuple[datetime.date, datetime.date] | None:
        """The first and last on which it may have happened, or else that of its first article."""
        return days_of(self.day) or days_of(str(self.published))


class Site(NamedTuple):
    name: str
    place: Place | None


@dataclass(frozen=True)
class Mention:
    document: Document
    event: Event
    sentence: str
    offset: int
    is_in_lead: bool
    sites: Sequence[Site]
    original: str  # the id of the article that its own is a copy of, or else of its own

    def words(self, span: Span) -> str:
        return " ".join(self.document.text[span.start : span.end].split())


def happenings(documents: Iterable[Document]) -> Iterator[Happening]:
    """A story at a time, in the order of their first articles, and the best reported first."""
    stories = defaultdict(list)
    for document in documents:
        stories[document.story or (document.id,)].append(document)
    for own in stories.values():
        yield from _of_story(sorted(own, key=lambda each: each.date or datetime.date.min))


def _of_story(documents: Sequence[Document]) -> Iterator[Happening]:
    clusters = defaultdict(list)
    for mention in _mentions(documents):
        if mention.event.cluster:
            clusters[mention.event.cluster].append(mention)
    leading = [
        m for own in clusters.values() for m in own if m.is_in_lead and m.event.status != "possible"
    ]
    day, site = _day(leading), _site(leading)
    # A bare year is usually background, and words that name no known place may be anything.
    day, site = day if len(day or "") == 10 else None, site if site and site.place else None
    broke = next((each.date for each in documents if each.date), None)

    def is_sequel(first: Mention) -> bool:
        """What is first told days later, such as a charge, did not happen on the story's day."""
        return bool(broke and first.document.date and (first.document.date - broke).days > 1)

    rows = (_row(n, own, None if is_sequel(own[0]) else day, site) for n, own in clusters.items())
    yield from sorted(rows, key=lambda row: -row.articles)


def _mentions(documents: Sequence[Document]) -> Iterator[Mention]:
    first_with: dict[str, str] = {}  # each sentence's first article
    for document in documents:
        text, extents = document.text, sentences(document) or [(0, len(document.text))]
        keys = {re.sub(r"\W", "", text[start:end]).casefold() for start, end in extents}
        shared = Counter[str]()
        for key in keys & first_with.keys():
            shared[first_with[key]] += len(key)
        source = max(sorted(shared), key=shared.__getitem__, default=document.id)
        original = source if shared[source] >= COPIED * sum(map(len, keys)) else document.id
        first_with |= dict.fromkeys(keys - first_with.keys(), original)
        places = places_in(document) if document.events else {}
        for event in document.events:
            row = max(0, bisect_right(extents, event.trigger.start, key=min) - 1)
            start = max(extents[row][0], event.trigger.start - CONTEXT)
            end = min(extents[row][1], event.trigger.end + CONTEXT)
            sentence = " ".join(
                text[min(start, event.trigger.start) : max(end, event.trigger.end)].split()
            )
            sites = []
            for span in filter(is_place, event.arguments):
                place, words = (
                    place_of(document, span, places),
                    " ".join(text[span.start : span.end].split()),
                )
                if place or not _is_pronoun(words):
                    sites.append(Site(place.name if place else words, place))
            offset = len(re.sub(r"\s+", " ", text[start : event.trigger.start].lstrip()))
            yield Mention(document, event, sentence, offset, row < LEAD, sites, original)


def _row(
    name: str, mentions: Sequence[Mention], story_day: str | None, story_site: Site | None
) -> Happening:
    first, day, site = mentions[0], _day(mentions), _site(mentions)
    # What is planned, or is told only in passing, may well lie elsewhere.
    may_infer = first.event.status != "possible" and any(each.is_in_lead for each in mentions)
    infers_day = bool(may_infer and story_day and not day) and first.event.status != "negated"
    infers_site = bool(may_infer and story_site and not site)
    site = story_site if infers_site else site
    kinds = _votes((each, each.event.type) for each in mentions)
    kind = max(kinds, key=lambda name: (name != OTHER, kinds[name]))
    place = site.place if site else None
    roles, earlier = _roles([each for each in mentions if each.event.type == kind])
    confidences = [c for each in mentions if (c := each.event.trigger.confidence) is not None]
    firsts: dict[str, str] = {}
    return Happening(
        cluster=name,
        story=first.document.story,
        type=kind,
        status=next((each.event.status for each in mentions if each.event.status), None),
        day=story_day if infers_day else day,
        day_inferred=infers_day,
        place=site.name if site else None,
        country=place.country if place else None,
        latitude=place.latitude if place else None,
        longitude=place.longitude if place else None,
        place_inferred=infers_site,
        roles=roles,
        earlier_tolls=earlier,
        articles=len({each.original for each in mentions}),
        languages=sorted({each.document.language for each in mentions if each.document.language}),
        published=next((each.document.date for each in mentions if each.document.date), None),
        confidence=max(confidences, default=None),
        sources=[
            Report(
                document=each.document.id,
                language=each.document.language,
                date=each.document.date,
                sentence=each.sentence,
                trigger=each.words(each.event.trigger),
                start=each.event.trigger.start,
                end=each.event.trigger.end,
                offset=each.offset,
                is_copy=firsts.setdefault(each.original, each.document.id) != each.document.id,
            )
            for each in mentions
        ],
    )


def _votes(pairs: Iterable[tuple[Mention, T]]) -> Counter[T]:
    """An article and its copies have one vote for each thing."""
    return Counter(
        thing for _, thing in dict.fromkeys((each.original, thing) for each, thing in pairs)
    )


def _day(mentions: Sequence[Mention]) -> str | None:
    """The value that most reports agree with, and of those the most exact."""
    votes = _votes((m, s.value) for m in mentions for s in m.event.arguments if is_time(s))
    spans = {value: days for value in votes if value and (days := days_of(value))}

    def support(value: str) -> tuple[int, datetime.timedelta]:
        first, last = spans[value]
        return sum(
            votes[v] for v, (a, b) in spans.items() if a <= first and last <= b
        ), first - last

    return max(spans, key=support, default=None)


def _site(mentions: Sequence[Mention]) -> Site | None:
    """A town that most reports agree with; or else a country; or else a report's own words."""
    votes = _votes((each, site) for each in mentions for site in each.sites)
    countries = Counter[str]()
    for site in votes:
        countries[site.place.country if site.place else ""] += votes[site] * bool(site.place)

    def support(site: Site) -> tuple[int, bool, int]:
        place, is_common = site.place, 2 * votes[site] >= max(votes.values())
        is_town = bool(place and place.people) and is_common
        return countries[place.country] if place else 0, is_town, votes[site]

    return max(votes, key=support, default=None)


def _roles(mentions: Sequence[Mention]) -> tuple[dict[str, str], list[str]]:
    """Each role's fillers in its best mention, and the tolls that later reports have revised."""
    offers: dict[str, list[tuple[Mention, list[Span]]]] = defaultdict(list)
    for mention in mentions:
        for role in dict.fromkeys(span.label for span in mention.event.arguments):
            offers[role].append((mention, [s for s in mention.event.arguments if s.label == role]))
    roles, earlier = {}, list[str]()
    for role in sorted(offers, key=lambda role: ([*ROLES, role].index(role), role)):
        own = offers[role]
        if role == "Patient" and mentions[0].event.type.startswith(TOLLS):
            own, earlier = _latest_toll(own)
        names = _votes((m, key) for m, spans in own for key in _name_keys(m, spans))
        mention, spans = max(own, key=lambda offer: _merit(offer[0], offer[1], names))
        roles[role] = " | ".join(map(mention.words, spans))
    return roles, earlier


Offers = list[tuple[Mention, list[Span]]]


def _latest_toll(offers: Offers) -> tuple[Offers, list[str]]:
    """The offers with the latest count, the highest of its day, and one for each other count."""

    def count(mention: Mention, spans: list[Span]) -> float:
        texts = (_NO_COUNT.sub("", mention.words(span).lower()) for span in spans)
        return sum(number for text in texts for number in numbers_in(text)[:1])

    def least(mention: Mention, spans: list[Span]) -> int:
        words = " ".join(map(mention.words, spans)).lower()
        return max((n for n, rough in _ROUGH.items() if re.search(rough, words)), default=0)

    sized = [(least(*offer), count(*offer), offer) for offer in offers]
    highest = max((exact for rough, exact, _ in sized if not rough), default=0)
    # One victim is often told of alone, and "dozens" does not revise a count that it may mean.
    counted = [
        (offer[0].document.date or datetime.date.min, rough or exact, offer)
        for rough, exact, offer in sized
        if (rough > 2 * highest if rough else exact > 0)
    ]
    if all(n == 1 for _, n, _ in counted):
        return offers, []
    first_of_several = min(day for day, n, _ in counted if n != 1)
    counted = [each for each in counted if each[1] != 1 or each[0] < first_of_several]
    latest = max(each[:2] for each in counted)[1]
    others = {n: offer for _, n, offer in sorted(counted, key=lambda each: each[:2]) if n != latest}
    told = (
        " | ".join(map(m.words, spans)) + (f" ({m.document.date})" if m.document.date else "")
        for m, spans in others.values()
    )
    current = [offer for _, n, offer in counted if n == latest]
    # Someone who is named beside a count is not among it, so a report of the count alone is surer.
    bare = [(m, own) for m, own in current if all(least(m, [s]) or count(m, [s]) for s in own)]
    return bare or current, list(told)


_NO_COUNT = re.compile(
    r"\S+[- ]years?[- ]old|aged? \d+|, \d+\b|[\d一二三四五六七八九十]+多?岁"
    r"|\d+ tuổi|\b(?:in|since|năm) (?:19|20)\d\d\b|\d{4}年"
)
_ROUGH = {  # by the least that each means
    20: "dozens|scores of|[数几]十|hàng chục",
    200: "hundreds|[数几上]百|hàng trăm",
    2000: "thousands|[数几上]千|hàng (?:nghìn|ngàn)",
}


def _name_keys(mention: Mention, spans: Sequence[Span]) -> set[str]:
    names = (n for n in mention.document.entities for s in spans if s.start <= n.start < s.end)
    return {key for name in names for key in keys_of(mention.words(name)).spellings}


def _merit(mention: Mention, spans: Sequence[Span], names: Mapping[str, int]) -> tuple[float, ...]:
    """A name that many reports give, before a description, before a pronoun."""
    words = [mention.words(span) for span in spans]
    keys = _name_keys(mention, spans)
    return (
        not all(map(_is_pronoun, words)),
        max((names[key] for key in keys), default=0),
        any(span.value for span in spans),
        mention.document.language == "en" and bool(keys),  # which most readers of a table can read
        min(len(keys), 3),
        sum(span.confidence or 0 for span in spans),
    )


def _is_pronoun(words: str) -> bool:
    if words in ("US", "WHO", "IT", "Anh", "Hàn"):
        return False
    return len(words) < 12 and bool(_PRONOUN.fullmatch(plain(words)))
