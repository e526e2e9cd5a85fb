"""Documents' dates of publication, however a table or a feed spells them."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Literal, get_args

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import suggestion
from crossevent.text.time_phrases import folded, written_dates

logger = logging.getLogger(__name__)

Order = Literal["dmy", "mdy", "ymd"]
Readings = Mapping[Order | None, date]  # by the order that each needs, if it needs one
MOST_HELD = 10_000  # documents that wait for a date which shows the order
_NUMERIC = re.compile(r"(?<![\d:/.-])(\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")
_EXCEL_EPOCH = date(1899, 12, 30)
_REMEDY = "give --date-order dmy, mdy or ymd"


@dataclass(frozen=True)
class Dating:
    column: str | None = None  # None is `date`, where there is one
    order: Order | None = None
    default: date | None = None


def readings(value: object) -> Readings:
    """Each date that a cell could mean, in the time zone that it is written in."""
    text = unicodedata.normalize("NFKC", str(value)).strip()[:200]
    with suppress(ValueError, OverflowError, OSError):
        if re.fullmatch(r"\d+(?:[.,]\d+)?", text):
            return {None: _from_number(re.split("[.,]", text)[0])}
        if match := re.match(r"(\d{4})-?(\d\d)-?(\d\d)(?:[T ]|$)", text):
            return {None: date(*map(int, match.groups()))}
        if match := _NUMERIC.search(text):
            return _in_each_order(match[1], match[3], match[4])
        # 9-Mar-24 and Mar-09-2024, and the C library's Sat Mar 9 08:00:00 2024
        text = re.sub(
            r"\b(\d\d?)-([^\W\d]{3,})-(\d\d)\b", lambda m: f"{m[1]} {m[2]} {_year(m[3])}", text
        )
        text = re.sub(r"(?<=[a-zA-Z])[-/]|[-/](?=[a-zA-Z])|(?<=[a-zA-Z]{3}.\d\d)[-/]", " ", text)
        text = re.sub(r"\d\d?:\d\d(?::\d\d)? (?:[A-Z]{3,4} |[+-]\d{4} )?(?=\d{4}$)", "", text)
        for _, each in written_dates(folded(text), None):
            if each.year and each.month and each.day:
                return {None: date(each.year, each.month, each.day)}
    return {}


def _year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else datetime.strptime(digits, "%y").year


def _from_number(digits: str) -> date:
    """Excel's count of days, 20240309 with or without a time, or Unix time."""
    if len(digits) == 5:
        return _EXCEL_EPOCH + timedelta(int(digits))
    if len(digits) in (8, 12, 14) or (len(digits) == 10 and digits.startswith("20")):
        return date.fromisoformat(digits[:8])
    if len(digits) not in (9, 10, 13):
        raise ValueError
    return datetime.fromtimestamp(int(digits[:10]), UTC).date()


def _in_each_order(first: str, second: str, third: str) -> Readings:
    orders: dict[Order, tuple[str, str, str]] = {
        "dmy": (third, second, first),
        "mdy": (third, first, second),
    }
    if len(first) == len(third) == 2:
        orders["ymd"] = first, second, third
    found: dict[Order | None, date] = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError):
            found[order] = date(_year(year), int(month), int(day))
    days = set(found.values())
    return {None: days.pop()} if len(days) == 1 < len(found) else found


def read_date(text: str, order: Order | None, option: str) -> date:
    """One date, which must be whole and clear."""
    found = readings(text)
    if len(found) > 1 and not order:
        raise CrosseventError(f'{option} "{text}" may have its parts in another order; {_REMEDY}')
    if not (chosen := found.get(None) or found.get(order or next(iter(found), None))):
        raise CrosseventError(f'{option} "{text}" is no whole date; write it as 2024-03-09')
    return chosen


def dated(documents: Iterable[Document], dating: Dating, place: str) -> Iterator[Document]:
    """One file's documents, in order. A date such as 25/03/2024 settles the order for all."""
    order, unread = dating.order, list[object]()
    fitting: set[Order | None] = {order} if order else set(get_args(Order))
    held: list[tuple[Document, str | None, Readings]] = []
    has_column = not dating.column

    def released() -> Iterator[Document]:
        for document, key, found in held:
            day = found.get(None) or found.get(order)
            if key and not day:
                unread.append(document.metadata[key])
            yield _with_date(document, day, None if key else dating.default)
        held.clear()

    def give_up() -> None:
        document, key, _ = held[0]
        fault = f'{place}: "{document.metadata[str(key)]}" may have its parts in another order'
        if dating.column:
            raise CrosseventError(f"{fault}; {_REMEDY}")
        logger.warning("%s, so such documents get no date; %s", fault, _REMEDY)

    columns: list[str] = []
    for document in documents:
        key = _key(document, dating.column)
        has_column, columns = (
            has_column or key is not None or _is_own(document, dating),
            [*document.metadata],
        )
        key = key if key and document.metadata[key] not in (None, "") else None
        held.append((document, key, found := readings(document.metadata[key]) if key else {}))
        if found and None not in found:
            if not (fitting := fitting & found.keys()):
                raise CrosseventError(
                    f'{place}: "{document.metadata[str(key)]}" does not fit the order '
                    "of the other dates or of --date-order; write the dates in one way"
                )
            order = next(iter(fitting)) if len(fitting) == 1 else None
        if len(held) == MOST_HELD and not order:
            give_up()
        if has_column and (order or len(held[0][2]) < 2 or len(held) == MOST_HELD):
            yield from released()
        elif not has_column and len(held) == 100:
            break
    if held and not has_column:
        hint = suggestion(str(dating.column), columns)
        raise CrosseventError(
            f'{place}: no column is called "{dating.column}"{hint}; see --date-column'
        )
    if held:
        give_up()
        yield from released()
    if unread:
        logger.warning(
            '%s: dates that were not read: %d, such as "%.40s"', place, len(unread), unread[0]
        )


def _is_own(document: Document, dating: Dating) -> bool:
    """JSON's `date` is already the document's, if it is well formed."""
    return bool(document.date) and str(dating.column).strip().casefold() == "date"


def _key(document: Document, column: str | None) -> str | None:
    if document.date and (not column or column.strip().casefold() == "date"):
        return None
    wanted = (column or "date").strip().casefold()
    return next((key for key in document.metadata if key.strip().casefold() == wanted), None)


def _with_date(document: Document, day: date | None, default: date | None) -> Document:
    """The cell stays in the metadata, unless it is the very `date`."""
    if not day:
        return replace(document, date=document.date or default)
    kept = {k: v for k, v in document.metadata.items() if (k, v) != ("date", day.isoformat())}
    return replace(document, date=day, metadata=kept)
