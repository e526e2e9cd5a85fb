"""Giving each time an ISO 8601 year, month, week or day. Today's date is never used."""

import calendar
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from crossevent.core.document import Document, Event, Span
from crossevent.text.time_phrases import Phrase, dates_in_prose, read_phrase

# A user's schema may name the role in its own way.
TIME_ROLES = ("time", "date", "when", "时间", "日期", "thời gian", "thời_gian", "ngày")
LONGEST = 200  # characters in a phrase
CONTEXT = 600  # characters before it, in which an earlier date is looked for
# Days by which a date may lie on the other side of the publication than its event's status says.
SLACK = {"day": 1, "month": 20, "month alone": 45}
RECENT = 45  # days
_UNTIL = re.compile(r"\b(?:until|till) $", re.IGNORECASE)


def is_time(span: Span) -> bool:
    return span.label.casefold() in TIME_ROLES


def with_time_values(document: Document) -> Document:
    """A time that has a value keeps it."""
    told: list[tuple[int, str]] = []  # where each earlier time ends, and its value
    values: dict[tuple[Span, bool], str | None] = {}
    times = {
        (s, e.status == "possible") for e in document.events for s in e.arguments if is_time(s)
    }
    for span, is_coming in sorted(times):
        values[span, is_coming] = value = span.value or _value(document, span, is_coming, told)
        if value:
            told.append((span.end, value))

    def valued(event: Event) -> Event:
        keys = ((span, event.status == "possible") for span in event.arguments)
        own = (replace(key[0], value=values[key]) if key in values else key[0] for key in keys)
        return replace(event, arguments=tuple(own))

    return replace(document, events=tuple(map(valued, document.events))) if times else document


def days_of(value: str | None) -> tuple[date, date] | None:
    """The first and the last day of an ISO 8601 year, month, week or day."""
    with suppress(ValueError):
        match (value or "").partition("T")[0].split("-"):
            case [year]:
                return date(int(year), 1, 1), date(int(year), 12, 31)
            case [year, week] if week.startswith("W"):
                first = date.fromisocalendar(int(year), int(week[1:]), 1)
                return first, first + timedelta(6)
            case [year, month]:
                first = date(int(year), int(month), 1)
                return first, first.replace(day=calendar.monthrange(first.year, first.month)[1])
            case [year, month, day]:
                return (only := date(int(year), int(month), int(day))), only
    return None


def _value(
    document: Document, span: Span, is_coming: bool, told: list[tuple[int, str]]
) -> str | None:
    words = document.text[span.start : span.end]
    if len(words) > LONGEST or not (phrase := read_phrase(words, document.language)):
        return None
    origin = document.date
    is_coming = is_coming or bool(_UNTIL.search(document.text, max(0, span.start - 8), span.start))
    with suppress(ValueError, OverflowError):  # 30 February, or a year past the calendar's end
        if phrase.is_anaphoric:
            stops = "\n。." if phrase.is_clock else "\n"
            origin = _last_told(document, span, phrase, told, stops) or origin
        elif phrase.day and not (phrase.month or phrase.shift):
            earlier = _last_told(document, span, phrase, told, "\n。")
            if earlier and 0 <= phrase.day - earlier.day <= 7:  # the story goes on in that month
                return earlier.replace(day=phrase.day).isoformat()
        return _resolved(phrase, origin, is_coming)
    return None


def _last_told(
    document: Document, span: Span, phrase: Phrase, told: list[tuple[int, str]], stops: str
) -> date | None:
    """The nearest earlier date that is exact enough, whether or not it is some event's time.

    One that is not recent is background, which ends at any of the `stops`.
    """
    unit, text = phrase.shift[1] if phrase.shift else "day", document.text
    least, first = {"year": 4, "month": 7}.get(unit, 10), max(0, span.start - CONTEXT)
    stop = max(first, *(text.rfind(each, first, span.start) for each in stops))
    for start, end in ((stop, span.start), (first, stop)):
        own = (each for each in told[:-20:-1] if start < each[0] <= end and len(each[1]) >= least)
        after, value = next(own, (start, ""))
        values = [value]
        for written in dates_in_prose(text[after:end], document.language):
            with suppress(ValueError):
                values.append(_resolved(written, document.date, False) or "")
        for day, _ in filter(None, (days_of(each) for each in values[::-1] if len(each) >= least)):
            is_recent = abs((document.date - day).days) <= RECENT if document.date else None
            if start == stop or is_recent or (is_recent is None and not phrase.is_clock):
                return day
    return None


def _resolved(phrase: Phrase, origin: date | None, is_coming: bool) -> str | None:
    year, month, day = phrase.year, phrase.month, phrase.day
    if year:
        return _written(year, month, day)
    if origin is None:
        return None
    count, unit = phrase.shift or (0, None)
    direction = phrase.direction or (1 if is_coming else -1)
    if unit == "year":
        return _written(origin.year + count, month, month and day)
    if unit == "month" and not month:
        return _written(*_month_after(origin, count), day)
    if unit == "day":
        origin += timedelta(count)
    if month or day:
        return _nearest(phrase, origin, 0 if unit == "day" else direction)
    if unit == "week":
        year, week, _ = (origin + timedelta(weeks=count)).isocalendar()
        if phrase.weekday is None:
            return f"{year}-W{week:02}"
        return date.fromisocalendar(year, week, phrase.weekday + 1).isoformat()
    if phrase.weekday is not None and (unit != "day" or phrase.is_anaphoric):
        steps = direction * (phrase.weekday - origin.weekday()) % 7
        is_yesterday = direction > 0 and steps == 6 and not phrase.direction  # told as a plan
        origin += timedelta(
            -1 if is_yesterday else direction * (steps or 7 * bool(phrase.direction))
        )
    return origin.isoformat()


def _nearest(phrase: Phrase, origin: date, direction: int) -> str | None:
    """Of the dates that fit, the nearest to `origin` on the side that `direction` gives."""
    if phrase.month:
        months = [(origin.year + step, phrase.month) for step in range(-4, 5)]
    else:
        months = [_month_after(origin, step) for step in range(-2, 3)]
    slack = SLACK["day" if not phrase.month else "month" if phrase.day else "month alone"]
    slack = -1 if phrase.direction else slack if direction < 0 else 2 * slack
    fitting = _existing((*each, phrase.day or min(origin.day, 28)) for each in months)
    if not phrase.day:
        origin = origin.replace(day=min(origin.day, 28))
    sided = (
        each for each in fitting if direction * (each - origin).days >= -slack or not direction
    )
    chosen = min(sided, key=lambda each: abs((each - origin).days), default=None)
    return _written(chosen.year, chosen.month, phrase.day) if chosen else None


def _existing(dates: Iterable[tuple[int, int, int]]) -> Iterator[date]:
    for each in dates:
        with suppress(ValueError):
            yield date(*each)


def _month_after(origin: date, count: int) -> tuple[int, int]:
    year, month = divmod(12 * origin.year + origin.month - 1 + count, 12)
    return year, month + 1


def _written(year: int, month: int | None, day: int | None) -> str:
    """Raises ValueError for a date that the calendar lacks."""
    return date(year, month or 1, day or 1).isoformat()[: 10 if day else 7 if month else 4]
