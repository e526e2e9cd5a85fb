"""What a phrase says of a date, in Chinese, English or Vietnamese, before any calendar is used."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from crossevent.text.normalise import normalise
from crossevent.text.numbers import with_digits
from crossevent.text.spelling import respelt

Unit = Literal["day", "week", "month", "year"]


@dataclass(frozen=True)
class Phrase:
    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    shift: tuple[int, Unit] | None = None  # "yesterday" is (-1, "day"), and "this year" (0, "year")
    is_anaphoric: bool = False  # it counts from the last date told, not from the publication's
    direction: int = 0  # -1 for "last" and 1 for "next"
    is_clock: bool = False  # a time of day alone


def _either(words: str) -> str:
    return f"(?:{words.replace(', ', '|')})"


MONTHS = "january february march april may june july august september october november december"
_MONTH = rf"\b({MONTHS.replace(' ', '|')}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec))\b\.?"
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_YEAR, _DAY = r"((?:1[0-9]|20)\d\d)(?!\d)", r"(?<![\d:])([0-3]?\d)(?:st|nd|rd|th)?(?![\d:])"
_PART = _either("sang, trua, chieu, toi, dem, khuya")
_UNITS: dict[str, Unit] = {
    **dict.fromkeys(("day", "天", "日", "ngay", "hom"), "day"),
    **dict.fromkeys(("week", "周", "星期", "tuan"), "week"),
    **dict.fromkeys(("month", "月", "thang"), "month"),
    **dict.fromkeys(("year", "年", "nam"), "year"),
}
_SHIFTS: dict[Unit, dict[int, str]] = {
    "day": {
        -3: "大前天",
        -2: rf"前天|前日|前晚|前夜|day before yesterday|\b(?:hom|{_PART}) kia",
        -1: rf"昨|yesterday|last night|\b(?:hom|{_PART}) qua\b",
        0: rf"今[天日晚晨早夜起]|本日|today|tonight|^the day$|this (?:morning|afternoon|evening)|"
        rf"\b(?:hom|{_PART}) nay\b",
        2: r"(?<!之)后天|day after tomorrow|\bngay (?:kia|mot)\b",
        1: rf"明[天日晚晨早]|tomorrow|\b(?:ngay|{_PART}) mai\b",
    },
    "week": {
        -2: r"上上个?(?:周|星期|礼拜)|week before last",
        2: r"下下个?(?:周|星期|礼拜)|week after next",
        -1: r"上个?(?:周|星期|礼拜)|last week\b|\btuan (?:truoc|qua|roi|vua qua)",
        0: r"[本这]个?(?:周|星期|礼拜)|this week\b|\btuan nay",
        1: r"下个?(?:周|星期|礼拜)|next week\b|\btuan (?:sau|toi)",
    },
    "month": {
        -2: r"上上个?月|month before last",
        -1: r"上个?月|last month|\bthang (?:truoc|qua|roi|vua qua)",
        0: r"[本这]个?月|this month|\bthang nay|^月[初底末中]",
        1: r"下个?月|next month|\bthang (?:sau|toi)",
    },
    "year": {
        -2: r"前年|year before last|\bnam kia",
        -1: r"去年|上年|last year|\bnam (?:ngoai|truoc|roi)",
        0: r"今年|本年|^年[内初底末中]|this year|(?:end|start|beginning) of the year|"
        r"\bnam nay|\b(?:dau|cuoi) nam$",
        1: r"明年|next year|\bnam (?:sau|toi)|\bsang nam",
    },
}
_ANAPHORS: dict[Unit, dict[int, str]] = {
    "day": {
        -1: r"前1[天日晚]|(?:previous|preceding) (?:day|night)|(?:day|night) before|hom truoc",
        1: r"[次翌隔][日天晨]|第2天|(?:next|following) (?:day|morning)|hom sau",
        0: rf"[当同][天日晚夜]|(?:that|same) (?:day|night|morning|evening|afternoon)|cung ngay|"
        rf"\b(?:hom|ngay|{_PART}) (?:do|ay)\b",
    },
    "month": {0: r"[当同]月|(?:that|same) month|cung thang"},
    "year": {
        -1: r"前1年|previous year|the year before",
        1: r"[次翌]年|following year",
        0: r"[当同]年|(?:that|same) year|cung nam|\bnam (?:do|ay)\b",
    },
}
_UNIT = f"({'|'.join(_UNITS)})s?"
_COUNTED = (
    (rf"\b(\d{{1,3}}|an?) {_UNIT} ago", -1, False),
    (rf"(\d{{1,3}})个?(?!日){_UNIT}之?前(?!后)", -1, False),
    (rf"cach day (\d{{1,3}}) {_UNIT}", -1, False),
    (rf"(?<!thu )\b(\d{{1,3}}) {_UNIT} truoc(?! (?:khi|do))", -1, False),
    (rf"(?<!thu )\b(\d{{1,3}}|an?) {_UNIT} (?:later|sau(?! khi))", 1, True),
    (rf"(\d{{1,3}})个?(?!日){_UNIT}之?后", 1, True),
    (rf"\b(\d{{1,3}}|an?) {_UNIT} (?:earlier|truoc do)", -1, True),
)
_CLOCK = re.compile(
    r"\d[时点](?!间)|\d:\d\d|凌晨|清晨|早[上晨]|[上中下]午|傍晚|晚[上间]|深夜|夜[里间]"
    r"|\d ?[ap]\.?m\b"
    r"|\b(?:morning|afternoon|evening|midnight|noon|dawn)\b|\d ?[hg] ?\d*\b|\d gio\b|rang sang"
)
# Durations, frequencies, and stretches that are no year, month, week or day.
_NO_DATE = re.compile(
    r"\b(?:every|each|(?:last|next|first|past) \d+|\d+s|quarter|half)\b"
    r"|季度|半年|前\d+个月|\d[-至到~]\d+月份?$|年代|每|"
    r"\d[年天月]多?[来间]|[近过][去]?\d+个?[年天月]|\bquy\b|\bmoi\b"
    r"|\bhang (?:ngay|nam)|\d+ thang (?:dau|cuoi|qua|nam \d)|\bnua (?:dau|cuoi)"
    r"|(?<!thu )(?<!thang )\b\d+ (?:ngay|tuan|thang|nam) (?:qua|nay|toi|nua|gan day)"
    r"|\bthap (?:ky|nien)"
)
_LUNAR = re.compile(r"农历|阴历|正月|腊月|\bam lich\b|\bthang chap\b|\btet\b")
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
    "sixteenth",
    "seventeenth",
    "eighteenth",
    "nineteenth",
    "twentieth",
]
_ORDINAL = rf"(?:([23])0[- ])?({'|'.join(_ORDINALS)}|thirtieth)\b"
# In running text, where "6.5" is a magnitude and 3号 a building.
_RELATIVE = re.compile(
    rf"[昨今][天日晚]|[上本]?(?:周|星期)[1-6日天]|\b(?:yesterday|today|last night|hom (?:qua|nay)"
    rf"|thu [2-7]|(?:last )?(?:{'|'.join(_WEEKDAYS)}))\b"
)
_CUE = re.compile(rf"\b(?:ngay|hom|on|{_PART}) $")


def read_phrase(words: str, language: str | None) -> Phrase | None:
    """None if the words name no year, month, week or day."""
    text = folded(words)
    phrase, *later = [each for _, each in written_dates(text, language)] or [Phrase()]
    if phrase.month and not phrase.year and later and (year := later[0].year):  # a range's end
        phrase = replace(phrase, year=year - (phrase.month > (later[0].month or 12)))
    if _LUNAR.search(text) and (phrase.month or phrase.day or not phrase.year):
        return None
    if phrase.day is None and _NO_DATE.search(re.sub(r"\d+ ?(?:phut|分)|half past", "", text)):
        return next(_counted(text), None) if "ago" in text or "前" in text[-1:] else None
    if phrase == Phrase() and (counted := next(_counted(text), None)):
        return counted
    for table in (_SHIFTS, _ANAPHORS):
        shifts = ((n, unit) for unit, own in table.items() for n in own if re.search(own[n], text))
        if not phrase.year and not phrase.shift and (shift := next(shifts, None)):
            phrase = replace(phrase, shift=shift, is_anaphoric=table is _ANAPHORS)
    weekday = _weekday(text)
    if phrase == Phrase() and weekday is None:
        clock = Phrase(shift=(0, "day"), is_anaphoric=True, is_clock=True)
        return clock if _CLOCK.search(text) else None
    if weekday is not None and not phrase.shift and not phrase.day:
        if re.search(r"\b(?:following|previous)\b", text):
            side = 1 if "following" in text else -1
            return Phrase(weekday=weekday, is_anaphoric=True, direction=side)
        if re.search(r"\bthis (?!past|coming|last)", text):
            phrase = replace(phrase, shift=(0, "week"))
    direction = bool(re.search(r"\b(?:next|coming|sap toi)\b|(?<=\d) toi$", text))
    is_past = bool(re.search(r"\b(?:last|past(?! \d| midnight)|vua qua|vua roi)\b", text))
    return replace(phrase, weekday=weekday, direction=direction - is_past)


def folded(words: str) -> str:
    """In lower case, with no accents, and with numbers as digits."""

    def day(match: re.Match[str]) -> str:
        ones = _ORDINALS.index(match[2]) + 1 if match[2] in _ORDINALS else 30
        return f"{10 * int(match[1] or 0) + ones}th"

    text = respelt(with_digits(normalise(words).text.lower()), "unaccented")
    if not re.search(_MONTH, text):
        return text
    return re.sub(rf"\b{_ORDINAL}(?= of |\W*$|, \d)", day, text)


def dates_in_prose(words: str, language: str | None) -> list[Phrase]:
    """In order, those that can be nothing else."""
    text = folded(words)
    found = [(m.start(), read_phrase(m[0], language)) for m in _RELATIVE.finditer(text)]
    for start, phrase in written_dates(text, language):
        is_bare = re.compile(r"\d\d? ?(?:[/.・·-]|号)").match(text, start)
        if (phrase.day or phrase.year) and (
            not is_bare or phrase.year or _CUE.search(text, max(0, start - 8), start)
        ):
            # A weekday just before or after a date only repeats it.
            found = [
                each
                for each in found
                if not -12 <= each[0] - start <= 12 or not each[1] or each[1].weekday is None
            ]
            found.append((start, phrase))
    return [phrase for _, phrase in sorted(found, key=lambda each: each[0]) if phrase]


def written_dates(text: str, language: str | None) -> Iterator[tuple[int, Phrase]]:
    """Each date that folded text spells out, with its place, in order. Parts may be missing."""
    found: list[tuple[int, int, Phrase]] = []
    for pattern, parts in _WRITTEN:
        for match in pattern.finditer(text):
            if all(match.end() <= start or end <= match.start() for start, end, _ in found):
                year, month, day = parts(match, language)
                found.append((*match.span(), Phrase(_number(year), _month(month), _number(day))))
    valid = (each for each in sorted(found, key=lambda each: each[0]) if _is_valid(each[2]))
    return ((start, phrase) for start, _, phrase in valid)


Parts = tuple[str | None, str | None, str | None]  # the year, month and day


def _numeric(match: re.Match[str], language: str | None) -> Parts:
    """Vietnamese puts the day first. English may do either, so there only one order must fit."""
    first, second, year = match[1], match[3], match[4]
    if match[2] == "." and not year and language not in ("zh", "vi"):  # 10.30 is a time of day
        return None, None, None
    if year and len(year) == 2:
        year = str(datetime.strptime(year, "%y").year)
    if language == "vi" or (int(first) > 12 >= int(second)):
        return year, second, first
    is_clear = language == "zh" or int(second) > 12 or int(first) == int(second)
    return (year, first, second) if is_clear else (None, None, None)


def _in_order(order: str) -> Callable[[re.Match[str], str | None], Parts]:
    def parts(match: re.Match[str], language: str | None) -> Parts:
        named = dict(zip(order, match.groups(), strict=True))
        if language == "vi" and re.fullmatch(_MONTH, named.get("m") or ""):
            return None, None, None  # without its accents, "mấy" is no month
        return named.get("y"), named.get("m"), named.get("d")

    return parts


_RANGE = r"(?: ?(?:-|–|va|den|and|to|至|到) ?(?:ngay )?\d\d?(?!\d))"
_AFTER_NO_YEAR = r"(?:gmt|utc|local|hours|hrs|h\b|[a-z]{1,2}t\b|多|人|名|元)"
_WRITTEN = [
    (re.compile(pattern), parts if callable(parts) else _in_order(parts))
    for pattern, parts in (
        (rf"(?<!\d){_YEAR}[-/.](\d\d?)[-/.](\d\d?)(?!\d)", "ymd"),
        (rf"(?:{_YEAR} ?年 ?)?(\d\d?) ?月 ?(?:(\d\d?)(?:{_RANGE})? ?[日号])?", "ymd"),
        (rf"{_DAY}{_RANGE}? (?:of )?{_MONTH}(?: ?,? {_YEAR})?", "dmy"),
        (rf"{_MONTH} (?:the )?{_DAY}(?:{_RANGE})?(?: ?,? {_YEAR})?", "mdy"),
        (rf"{_MONTH}(?: ?,? (?:of )?{_YEAR})?", "my"),
        (
            rf"(?<![\d/])(\d\d?){_RANGE}? thang (\d\d?|gieng)(?!\d)(?:(?: nam | ?[/,-] ?){_YEAR})?",
            "dmy",
        ),
        (rf"\bthang (\d\d?|gieng)(?!\d)(?:(?: nam | ?[/,.-] ?){_YEAR})?", "my"),
        (rf"(?<![\d/.,-])(\d\d?){_RANGE}/(\d\d?)(?!\d)(?:/{_YEAR})?", "dmy"),
        (
            r"(?<![\d/.,:])(\d\d?) ?([/.・·-]) ?(\d\d?)"
            r"(?![\d:]| ?(?:[ap]\.?m|gio|[h%时点日月]))(?: ?\2 ?((?:1\d|20)?\d\d)(?!\d))?",
            _numeric,
        ),
        (rf"(?<!\d)(\d\d?)[/-]{_YEAR}", "my"),
        (rf"(?<![\d第])(?<!周)(?<!星期)(\d\d?){_RANGE}? ?[日号](?!内)", "d"),
        (r"(?:\bngay|\bhom|\bmung|\bthe(?= \d+[a-z]{2}\b(?! \w))) (\d\d?)(?![\d:])", "d"),
        (rf"(?<![\d.,$]){_YEAR}(?! ?{_AFTER_NO_YEAR})", "y"),
    )
]


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None


def _month(name: str | None) -> int | None:
    if not name or name.isdecimal():
        return _number(name)
    return 1 if name == "gieng" else [each[:3] for each in MONTHS.split()].index(name[:3]) + 1


def _is_valid(phrase: Phrase) -> bool:
    fits = phrase.month in (None, *range(1, 13)) and phrase.day in (None, *range(1, 32))
    return fits and phrase != Phrase()


def _counted(text: str) -> Iterator[Phrase]:
    for pattern, sign, is_anaphoric in _COUNTED:
        if match := re.search(pattern, text):
            count = int(match[1]) if match[1].isdecimal() else 1
            yield Phrase(shift=(sign * count, _UNITS[match[2]]), is_anaphoric=is_anaphoric)


def _weekday(text: str) -> int | None:
    if match := re.search(r"(?:周|星期|礼拜)([1-6日天])", text):
        return int(match[1]) - 1 if match[1].isdecimal() else 6
    if match := re.search(r"\bthu (?:([2-7])\b|(hai|ba|tu|nam|sau|bay)\b)", text):
        return (
            int(match[1]) - 2
            if match[1]
            else ["hai", "ba", "tu", "nam", "sau", "bay"].index(match[2])
        )
    match = re.search("|".join(_WEEKDAYS), text.replace("chu nhat", "sunday"))
    return _WEEKDAYS.index(match[0]) if match else None
