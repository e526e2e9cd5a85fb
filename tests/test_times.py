"""Documents' dates, and the values of times."""

import json
from dataclasses import replace
from datetime import date

import pytest
from conftest import ROOT, STORED
from hypothesis import given
from hypothesis import strategies as st

from crossevent import Document, Event, Span
from crossevent.corpora.formats.dates import readings
from crossevent.text.numbers import numbers_in
from crossevent.text.times import days_of, with_time_values

SATURDAY = date(2024, 3, 9)


def value(words, language, status="actual", published=SATURDAY, before=""):
    span = Span(len(before), len(before) + len(words), "Time")
    event = Event(Span(0, 1, "Any"), (span,), status=status)
    document = Document("a", before + words, language, events=(event,), date=published)
    return with_time_values(document).events[0].arguments[0].value


PAST = {
    "en": {
        "last March": "2023-03",
        "on Tuesday": "2024-03-05",
        "Saturday morning": "2024-03-09",
        "last Saturday": "2024-03-02",
        "last night": "2024-03-08",
        "Dec. 30": "2023-12-30",
        "5 March 2021": "2021-03-05",
        "November": "2023-11",
        "last week": "2024-W09",
        "last month": "2024-02",
        "May last year": "2023-05",
        "three years ago": "2021",
        "two days ago": "2024-03-07",
        "1999": "1999",
        "2/25": "2024-02-25",
        "25/2/21": "2021-02-25",
        "the early hours of Tuesday": "2024-03-05",
        "this past Friday": "2024-03-08",
        "10.30 on Friday": "2024-03-08",
        "1930 local time on Friday": "2024-03-08",
        "Sunday to Monday": "2024-03-03",
        "28 December to 3 January 2020": "2019-12-28",
        "the year before last": "2022",
        "the twenty-first of February": "2024-02-21",
        "for two hours yesterday": "2024-03-08",
        **dict.fromkeys(
            ["3/5", "recently", "the past two years", "three hours", "February 30, 2023"]
        ),
    },
    "zh": {
        "昨晚": "2024-03-08",
        "8日凌晨": "2024-03-08",
        "８日凌晨": "2024-03-08",
        "当地时间30日": "2024-01-30",
        "去年": "2023",
        "去年十二月": "2023-12",
        "周五": "2024-03-08",
        "上週三": "2024-02-28",
        "二〇〇八年五月十二日": "2008-05-12",
        "上月28日": "2024-02-28",
        "前天下午3点": "2024-03-07",
        "上上周五": "2024-02-23",
        "周二日间": "2024-03-05",
        "二○○八年五月十二日": "2008-05-12",
        "三个月后": "2024-06",
        "农历八月十五": None,
        **dict.fromkeys(["日前", "三个月", "今年上半年", "近年来"]),
    },
    "vi": {
        "hôm 5/3": "2024-03-05",
        "hôm qua": "2024-03-08",
        "hom qua": "2024-03-08",
        "Rạng sáng 8-3": "2024-03-08",
        "khoảng 14h30 ngày 28/2": "2024-02-28",
        "thứ Sáu": "2024-03-08",
        "thứ năm tuần trước": "2024-02-29",
        "tháng 10/2021": "2021-10",
        "ngày 5 tháng 3 năm 2020": "2020-03-05",
        "năm ngoái": "2023",
        "tháng trước": "2024-02",
        "tháng 2 năm nay": "2024-02",
        "ngày 15/8 âm lịch": None,
        "cách đây hai năm": "2022",
        **dict.fromkeys(["mấy ngày", "hiện nay", "6 tháng đầu năm"]),
    },
}


@pytest.mark.parametrize("language", PAST)
def test_a_time_is_as_exact_as_its_words(language):
    assert {words: value(words, language) for words in PAST[language]} == PAST[language]


@pytest.mark.parametrize(
    ("words", "language", "expected"),
    [
        ("on Tuesday", "en", "2024-03-12"),
        ("November", "en", "2024-11"),
        ("周三", "zh", "2024-03-13"),
        ("2日", "zh", "2024-04-02"),
        ("ngày 10/1", "vi", "2025-01-10"),
        ("ngày mai", "vi", "2024-03-10"),
    ],
)
def test_a_possible_event_looks_ahead(words, language, expected):
    assert value(words, language, "possible") == expected


@pytest.mark.parametrize(
    ("before", "words", "language", "expected"),
    [
        ("Sáng 5/3, xe rời bến. ", "chiều cùng ngày", "vi", "2024-03-05"),
        ("", "chiều cùng ngày", "vi", "2024-03-09"),
        ("2008年5月12日发生地震，", "次日", "zh", "2008-05-13"),
        ("2008年5月12日发生地震，", "14日", "zh", "2008-05-14"),
        ("2008年5月12日发生地震。\n", "当天", "zh", "2024-03-09"),
        ("5日，发生6.5级地震，3号楼倒塌，", "当天", "zh", "2024-03-05"),
        ("Hôm qua, có 5-7 người tới. ", "chiều cùng ngày", "vi", "2024-03-08"),
        ("He spoke on Tuesday, and left ", "the next day", "en", "2024-03-06"),
        ("He left on 1 February 2024. ", "the following Monday", "en", "2024-02-05"),
        ("It was built on 1 May 1990. It burnt at ", "3 am", "en", "2024-03-09"),
        ("He left on 1 March. ", "two days later", "en", "2024-03-03"),
    ],
)
def test_a_time_may_count_from_an_earlier_one(before, words, language, expected):
    assert value(words, language, before=before) == expected


def test_with_no_date_only_what_is_absolute_has_a_value():
    found = {w: value(w, code, published=None) for code in PAST for w in PAST[code]}
    absolute = {"2021-03-05", "1999", "2008-05-12", "2021-10", "2020-03-05"}
    absolute |= {"2021-02-25", "2019-12-28"}
    assert set(found.values()) == {None, *absolute}


PIECES = st.sampled_from(
    [w for own in PAST.values() for w in own] + [*"0123456789/-年月日 ٣", "9" * 30]
)


@given(st.lists(PIECES, min_size=1, max_size=5).map("".join), st.dates(), st.sampled_from([*PAST]))
def test_any_words_give_a_valid_value_or_none(words, published, language):
    found = value(words, language, published=published, before=words)
    assert found is None or days_of(found)


def test_numbers_are_read_in_any_spelling():
    texts = "twenty-one", "二十一", "hai mươi mốt", "1,200", "1.200", "6,7", "3亿", "$2.5 million"
    assert [numbers_in(text) for text in texts] == [[21]] * 3 + [[1200]] * 2 + [
        [6.7],
        [3e8],
        [2.5e6],
    ]
    whole = "two hundred and five", "hai trăm linh năm người", "一万二千", "two hundred thousand"
    assert [numbers_in(text) for text in whole] == [[205], [205], [12_000], [200_000]]
    assert [numbers_in(text) for text in ("七八人", "3 millionaires")] == [[7, 8], [3]]


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "2024-03-09",
            "2024/3/9",
            "2024.03.09",
            "2024-03-09T23:30:00-05:00",
            "20240309",
            20240309,
        ),
        *("2024-03-09 08:00", "9 March 2024", "March 9th, 2024", "9-Mar-24", "Mar-09-2024"),
        *("Sat, 09 Mar 2024 08:00:00 GMT", "Sat Mar 9 08:00:00 +0000 2024", "２０２４年３月９日"),
        *("2024年3月9日 08:00", "ngày 9 tháng 3 năm 2024", "45360", "45360.5", 1709971200),
        *("20240309T080000Z", "2024030908", "2024-03-09 08.00.00", "Sat Mar 9 2024 8:00 AM EST"),
    ],
)
def test_a_date_of_publication_is_read_in_any_spelling(cell):
    assert readings(cell) == {None: SATURDAY}


@pytest.fixture
def extract(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)

    def run(heading, cells, *options):
        rows = "".join(f"{cell},昨天，在合肥，货车起火。\n" for cell in cells)
        (tmp_path / "a.csv").write_text(f"{heading},text\n{rows}", encoding="utf-8")
        status, out, error = cli(
            "extract", tmp_path / "a.csv", "--model", STORED / "news-1", *options
        )
        return status, [json.loads(line) for line in out.splitlines()], error

    return run


def test_extract_dates_documents_and_their_times(extract):
    _, found, _ = extract("Date", ["03/04/2024", "", "25/04/2024"], "--date", "9 March 2024")
    assert [each["date"] for each in found] == ["2024-04-03", "2024-03-09", "2024-04-25"]
    assert found[0]["events"][0]["arguments"][0]["value"] == "2024-04-02"
    assert found[0]["metadata"] == {"Date": "03/04/2024"}
    _, [found], _ = extract("on", ["03/04/2024"], "--date-column", "on", "--date-order", "mdy")
    assert found["date"] == "2024-03-04"


def test_a_short_year_may_come_first(extract):
    _, found, _ = extract("date", ["24/03/09"], "--date-order", "ymd")
    assert found[0]["date"] == "2024-03-09"
    _, found, error = extract("date", ["24/03/09", "24/03/10"])
    assert "--date-order" in error and not any("date" in each for each in found)


def test_a_date_is_never_guessed(extract):
    status, found, error = extract("date", ["03/04/2024", "yesterday"], "--date", "2020-01-01")
    assert status == 0 and "--date-order" in error and "dates that were not read" in error
    assert not any("date" in d or "value" in d["events"][0]["arguments"][0] for d in found)


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        (["03/04/2024"], ["--date-column", "published"], "its parts in another order"),
        (["2024-03-09"], ["--date-column", "publishd"], "did you mean published"),
        (["13/04/2024", "04/13/2024"], ["--date-column", "published"], "does not fit the order"),
        ([""], ["--date", "03/04/2024"], "give --date-order"),
        ([""], ["--date", "March 2024"], "no whole date"),
    ],
)
def test_a_date_that_is_unclear_is_refused(extract, cells, options, message):
    status, _, error = extract("published", cells, *options)
    assert status == 1 and message in error


def test_a_value_that_a_time_has_is_kept():
    given = Event(Span(0, 1, "Any"), (Span(0, 2, "when", value="1999"), Span(2, 4, "when")))
    found = with_time_values(replace(Document("a", "昨天今天", events=(given,)), date=SATURDAY))
    assert [span.value for span in found.events[0].arguments] == ["1999", "2024-03-09"]
