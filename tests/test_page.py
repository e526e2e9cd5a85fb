"""The page as an analyst uses it: on any screen and on paper, by name, and by happening."""

import base64
import csv
import io
import threading
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import uvicorn
from browsers import texts
from conftest import ROOT, STORED
from toy import parse
from toy_merging import JULY, MARCH, marked, report

import crossevent
from crossevent.cli.serve import listening
from crossevent.serving.app import create_app
from crossevent.viewing.page import DRAWN_AT_ONCE, render_page
from crossevent.viewing.people import identities

ARREST = marked(
    "a.txt",
    "Mayor held in [Leeds]{LOC}\n"
    "[Police]{Agent>1} [arrested]{Justice.Arrest#1=a} [Mayor [Dan Holt]{PER}]{Patient>1} in "
    "[Leeds]{LOC Place>1} on [Monday]{Time>1}. [Holt]{PER Patient>2} was not "
    "[charged]{Justice.Charge#2:negated}. A [trial]{Justice.Trial#3:possible} may follow the "
    "[arrest]{Justice.Arrest#4=a}.",
    published=MARCH,
)
LATER = marked(
    "b.txt", "[Holt]{PER Patient>1} [resigned]{Personnel.Departure#1}. [Ann Lee]{PER} spoke."
)
LONG = marked(
    "long.txt",
    " ".join(
        f"[Opening{n} of a long description]{{Agent>{n}}} [burned]{{Disaster.Fire#{n}=a}} "
        f"[closing{n}]{{Place>{n}}}."
        for n in range(40)
    ),
)
MERGED = [
    report("en", "en", toll=3, delay=0),
    report("vi", "vi"),
    report("zh", "zh", toll=4, delay=2),
    report("july", "en", JULY, town=2),
    replace(marked("=x", "[=1+1 <b>]{Agent>1} [left]{Other#1:negated=b}"), story="s"),
]
TRIGGER_COLOUR = (252, 237, 200)


def test_a_label_of_names_shows_those_peoples_events(show):
    page = show([ARREST, LONG])
    page.select_option("#label", "entities:PER")
    assert texts(page, "tbody tr:visible th") == ["arrested", "charged"]


def test_a_name_leads_to_its_events_under_a_surname_too(show):
    page = show([ARREST, *[LONG] * DRAWN_AT_ONCE, LATER])
    page.locator("main .entities", has_text="Holt").nth(1).click()
    assert page.text_content("#person h2") == "Dan Holt"
    assert page.locator("#person li > p > b:first-child").all_text_contents() == [
        "arrested",
        "charged",
        "resigned",
    ]
    page.locator("#person .link").last.click()
    assert texts(page, ".triggers.lit") == ["resigned"] and is_in_sight(page, ".triggers.lit")


def is_in_sight(page, selector):
    box, size = page.locator(f"main {selector}").first.bounding_box(), page.viewport_size
    return 0 <= box["y"] < size["height"] and 0 <= box["x"] <= size["width"] - box["width"]


def test_articles_have_a_list_titles_and_dates_and_statuses_look_different(show):
    page = show([ARREST, LONG, LATER])
    assert " ".join(texts(page, "h2")[0].split()) == "Mayor held in Leeds a.txt · 2024-03-08 · en"
    look = "e => (s => s.textDecorationLine + s.background + s.fontStyle)(getComputedStyle(e))"
    looks = [each.evaluate(look) for each in page.locator("main .triggers").all()[:4]]
    assert len(set(looks)) == 3 and looks[0] == looks[3]
    page.click("#list summary")
    page.locator("#list button").last.click()
    assert is_in_sight(page, "article:last-of-type h2")


def test_a_clicked_trigger_stays_lit_and_a_chain_leads_to_its_next_mention(show):
    page = show([ARREST])
    page.locator("main .triggers").first.click()
    page.locator("tbody tr").nth(1).hover()
    assert (texts(page, ".triggers.lit"), texts(page, ".mark.chained")) == (
        ["arrested"],
        ["arrest"],
    )
    assert texts(page, ".chain") == ["1 of 2", "2 of 2"]
    page.locator(".chain").first.click()
    assert texts(page, ".triggers.lit") == ["arrest"]
    page.keyboard.press("Enter")
    assert texts(page, ".triggers.lit") == ["arrested"]
    page.keyboard.press("Escape")
    page.locator("tbody tr").nth(1).hover()
    assert texts(page, ".triggers.lit") == ["charged"]


def test_filtering_while_scrolled_down_shows_the_first_match(show):
    page = show([LONG, ARREST, LONG, ARREST, LONG])
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.select_option("#label", "arguments:Place")
    assert is_in_sight(page, ".picked")


@pytest.mark.parametrize("width", [390, 1024, 1280])
@pytest.mark.parametrize("documents", [[ARREST, LONG], MERGED], ids=["articles", "happenings"])
def test_every_row_and_column_is_on_the_page_at_any_width(show, width, documents):
    page = show(documents)
    page.set_viewport_size({"width": width, "height": 800})
    scrolls = (
        "e => e.scrollHeight > e.clientHeight + 1 && getComputedStyle(e).overflowY !== 'visible'"
    )
    assert not page.evaluate(f"[...document.querySelectorAll('section *')].some({scrolls})")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    cells = page.locator("tbody tr:visible li").all()[:4]
    assert cells and all(each.is_visible() for each in cells)


def test_against_gold_a_label_shows_its_counts_and_only_its_errors(show):
    arrest, *others = ARREST.events
    wrong = tuple(replace(span, end=span.end - 1) for span in arrest.arguments)
    page = show([replace(ARREST, events=(replace(arrest, arguments=wrong), *others))], [ARREST])
    page.select_option("#label", "arguments:Patient")
    assert page.inner_text("#counts") == "F1 50.0: 1 right, 1 missed, 1 false alarm"
    assert texts(page, "li:has(.fault:visible) .role") == ["Patient", "Patient"]


def assert_printed_whole(pdf):
    pages = list(pypdfium2.PdfDocument(pdf))
    words = [page.get_textpage().get_text_bounded() for page in pages]
    assert len(pages) > 1
    for number in range(40):
        [own] = (each for each in words if f" {number + 1} of 40" in " " + " ".join(each.split()))
        assert f"Opening{number} " in own and f"closing{number}" in own
    assert "Agent" not in words[0].partition("Trigger")[0]  # no flag floats over the text
    pixels = pages[0].render(rev_byteorder=True).to_numpy()[..., :3].astype(int)
    assert (np.abs(pixels - TRIGGER_COLOUR).max(2) < 4).sum() > 1000


def test_chromium_prints_highlights_whole_rows_and_every_column(show):
    page = show([ARREST, LONG])
    page.locator("main .triggers").first.click()
    assert_printed_whole(page.pdf(format="A4"))


def test_a_touch_lights_an_event_in_chromium(show):
    page = show([ARREST])
    page.locator("main .triggers").first.tap()
    assert texts(page, ".mark.chained") == ["arrest"]


def test_firefox_takes_a_touch_and_prints(firefox, tmp_path):
    (file := tmp_path / "a.html").write_bytes(render_page([ARREST, LONG]).encode())
    firefox.do("browsingContext.navigate", url=file.as_uri(), wait="complete")
    firefox.tap("main .triggers")
    lit = "all(main, '.mark:is(.chained, .triggers.lit)').map((each) => each.textContent)"
    assert firefox.evaluate(lit) == ["arrested", "arrest"]
    printed = firefox.do("browsingContext.print", page={"width": 21, "height": 29.7})
    assert_printed_whole(base64.b64decode(printed["data"]))


def rows(page):
    cells = page.locator("#happenings tr[data-cluster]")
    return [
        (each.locator("b").first.text_content(), each.locator("td").first.text_content()[:10])
        for each in cells.all()
    ]


def test_happenings_are_searched_sorted_and_kept_in_the_address(show):
    page = show(MERGED)
    assert len(rows(page)) == 5 and not page.is_visible("main")
    page.select_option("[name=type]", "Disaster")
    for _ in range(2):
        page.click("#happenings th [value=day]")
    assert rows(page) == [("Disaster.Fire", "2024-07-15"), ("Disaster.Fire", "2024-03-08")]
    page.reload()
    assert [day for _, day in rows(page)] == ["2024-07-15", "2024-03-08"]
    page.locator("#timeline button").first.click()
    assert rows(page) == [("Disaster.Fire", "2024-03-08")]
    page.go_back()
    assert len(rows(page)) == 2
    for field, value, count in (
        ("q", "CHAY ha noi", 2),
        ("language", "zh", 2),
        ("status", "negated", 1),
        ("from", "2024-04-01", 2),
    ):
        page.click("[type=reset]")
        page.wait_for_function("() => document.querySelectorAll('[data-cluster]').length === 5")
        (page.fill if field in ("q", "from") else page.select_option)(
            f"#search [name={field}]", value
        )
        assert len(rows(page)) == count


def test_a_row_opens_its_reports_side_by_side_and_they_lead_to_their_articles(show):
    page = show(MERGED)
    page.locator("[data-cluster]").first.click()
    cards = page.locator(".reports section").all()
    assert [each.get_attribute("lang") for each in cards] == ["en", "vi", "zh-Hans"]
    assert [each.locator(".mark").text_content() for each in cards] == ["fire", "cháy", "火灾"]
    assert len({each.bounding_box()["y"] for each in cards}) == 1
    cards[2].locator(".link").click()
    assert is_in_sight(page, ".text[lang=zh-Hans]")
    page.locator("main .entities", has_text="河内").click()
    assert page.locator("#person ol > li").count() == 3
    page.keyboard.press("Escape")
    page.go_back()
    assert page.is_visible(".reports")


def test_what_is_filtered_is_saved_as_csv_and_stays_text(show):
    page = show(MERGED)
    page.select_option("[name=status]", "negated")
    assert page.text_content("#happenings li") == "Agent=1+1 <b>"
    with page.expect_download() as download:
        page.click("#save")
    [row] = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert (row["type"], row["Agent"], row["sources"]) == (
        "Other",
        "'=1+1 <b>",
        "'=x: =1+1 <b> left",
    )


def test_the_services_page_extracts_what_is_pasted(browser, monkeypatch):
    monkeypatch.chdir(ROOT)
    server = uvicorn.Server(
        uvicorn.Config(create_app(crossevent.load(STORED / "news-1")), log_config=None)
    )
    with listening("127.0.0.1", 0) as listener, browser.new_page() as page:
        listener.listen()
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        try:
            page.goto(f"http://127.0.0.1:{listener.getsockname()[1]}/")
            page.fill("textarea", text := "昨天，在合肥，货车起火。\n</textarea>")
            page.fill("#box input", "2024-03-09")
            with page.expect_navigation():
                page.click("#box button")
            assert (texts(page, "tbody th"), texts(page, "time")) == (["起火"], ["2024-03-08"])
            assert page.input_value("textarea") == text
        finally:
            server.should_exit = True
            thread.join()


def test_names_are_one_person_only_where_nothing_parts_them():
    texts = (
        "[Dan Holt]{PER} [Holt]{PER} [Dan Holt Jr.]{PER} [王建国]{PER} [王某]{PER} [Hùng]{PER}",
        "[Wang Jianguo]{PER} [李某]{PER} [Hưng]{PER} [唐纳德·特朗普]{PER} [Ann Lee]{PER}",
        "[李某]{PER} [特朗普]{PER} [Lee]{PER} [Ann]{PER}",
    )
    documents = [replace(parse(text)[0], id=text) for text in texts]
    people = {}
    for document, own in zip(documents, identities(documents, False), strict=True):
        for span, name in own.items():
            people.setdefault(name, []).append(document.text[span.start : span.end])
    assert sorted(each for each in people.values() if each[1:]) == [
        ["Ann Lee", "Lee"],
        ["Dan Holt", "Holt"],
        ["唐纳德·特朗普", "特朗普"],
        ["王建国", "王某", "Wang Jianguo"],
    ]
