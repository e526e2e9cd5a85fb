"""What tells whether two articles report the same news."""

import zlib
from collections.abc import Iterator, Sequence
from math import nan

import numpy as np

from crossevent.core.document import Document, Span
from crossevent.core.schema import OTHER
from crossevent.merging.features import Floats, Numbers, Profile, Profiles, bag, units
from crossevent.merging.names import keys_of
from crossevent.merging.places import Place, places_in
from crossevent.merging.subwords import Subwords, Tokens
from crossevent.text.numbers import numbers_in
from crossevent.text.times import days_of, is_time

READ, LEAD = 4000, 60  # characters of an article; subwords of its opening
TEXTS_AT_ONCE = 256
# In the index, beside an article's meaning: its places, hashed, and waves over its date.
PLACE_WIDTH, PLACE_WEIGHT = 32, 0.5
PERIODS, DATE_WEIGHT = np.array([11.0, 29, 67, 173, 433, 1103, 2903, 7919]), 0.6


def article_profiles(documents: Sequence[Document], subwords: Subwords) -> Profiles:
    def part(own: Sequence[Document]) -> Profiles:
        pairs = zip(own, subwords.tokens([each.text[:READ] for each in own]), strict=True)
        return Profiles.of(
            [article_profile(d, tokens, places_in(d)) for d, tokens in pairs], subwords
        )

    starts = range(0, len(documents), TEXTS_AT_ONCE)
    return Profiles.joined([part(documents[first : first + TEXTS_AT_ONCE]) for first in starts])


def tokenised(documents: Sequence[Document], subwords: Subwords) -> Iterator[Tokens]:
    for first in range(0, len(documents), TEXTS_AT_ONCE):
        yield from subwords.tokens([each.text for each in documents[first : first + TEXTS_AT_ONCE]])


def article_profile(document: Document, tokens: Tokens, places: dict[Span, Place]) -> Profile:
    ids = tokens.within(0, READ)
    lead_end = int(tokens.ends[min(LEAD, len(ids)) - 1]) if len(ids) else 0
    spans = [span for span in document.entities if span.start < READ]
    names = [(span, keys_of(document.text[span.start : span.end])) for span in spans]
    events = [e for e in document.events if e.trigger.start < READ and e.type != OTHER]
    times = [s for e in events for s in e.arguments if is_time(s) and len(s.value or "") == 10]
    days = [(span, known[0].toordinal()) for span in times if (known := days_of(span.value))]
    first_days = [day for _, day in sorted(days)[:1]]
    named = np.concatenate([ids[:0], *(tokens.within(span.start, span.end) for span in spans)])
    return Profile(
        [ids, ids[:LEAD], named],
        [ids, ids[:LEAD]],
        [
            bag(place.name for span, place in places.items() if span.start < READ),
            bag(
                place.name
                for span, place in places.items()
                if span.start < lead_end and place.people
            ),
            bag(place.country for span, place in places.items() if span.start < READ),
            bag(key for span, keys in names if span.label != "LOC" for key in keys.spellings),
            bag(key for span, keys in names if span.label == "LOC" for key in keys.spellings),
            bag(key for span, keys in names if span.start < lead_end for key in keys.spellings),
            bag(key for _, keys in names for key in keys.sounds),
            bag(number for number in numbers_in(document.text[:READ]) if number > 10 or number % 1),
            bag(event.type for event in events),
            bag(event.type for event in events if event.trigger.start < lead_end),
            bag(day for _, day in days),
            bag(first_days),
        ],
        {
            "language": zlib.crc32(str(document.language).encode()),
            "is_chinese": document.language == "zh",
            "date": document.date.toordinal() if document.date else nan,
            "subwords": len(ids),
        },
    )


def article_pairs(articles: Profiles, one: Numbers, other: Numbers) -> Floats:
    """(pairs, features), the same either way round."""
    facts = articles.facts
    gap = np.abs(facts["date"][one] - facts["date"][other])
    is_alike = facts["language"][one] == facts["language"][other]
    columns = [
        *articles.compared(one, other),
        is_alike,
        ~is_alike & (facts["is_chinese"][one] + facts["is_chinese"][other] > 0),
        *(gap > days for days in (-1, 1, 3, 7, 21)),
        np.log1p(np.minimum(facts["subwords"][one], facts["subwords"][other])) / 4,
    ]
    return np.stack(columns, 1, dtype=np.float32)


def index_vectors(articles: Profiles) -> Floats:
    """Near for articles that are alike in meaning, places and date."""
    places, hashed = articles.bags[2].tocoo(), np.zeros((len(articles), PLACE_WIDTH), np.float32)
    signs = 1 - 2 * (places.col // PLACE_WIDTH % 2)
    np.add.at(hashed, (places.row, places.col % PLACE_WIDTH), PLACE_WEIGHT * signs * places.data)
    angles = 2 * np.pi * articles.facts["date"][:, None] / PERIODS
    waves = DATE_WEIGHT * np.nan_to_num(np.hstack([np.sin(angles), np.cos(angles)]))
    meaning = units(articles.vectors[:, :2].sum(1))
    return units(np.hstack([meaning, hashed, waves / np.sqrt(len(PERIODS))]))
