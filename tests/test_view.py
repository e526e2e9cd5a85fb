import io
import subprocess
import sys
from dataclasses import replace

import pytest
from browsers import drawn, texts
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.formats import read_documents, write_documents
from crossevent.scoring.spans import score_spans
from crossevent.viewing import page as pages
from crossevent.viewing.marks import Closing, Opening, marks_of, moved_onto, nest
from crossevent.viewing.page import language_tag, render_page

# A text, and in it: a name, a trigger, its argument, a mention of the same event, another event.
STORIES = {
    "zh-Hans": ("𠮷😀合肥货车起火。\r\n大火扑灭。", "合肥", "起火", "合肥货车", "大火", "扑灭"),
    "zh-Hant": ("臺灣貨車起火。大火撲滅。", "臺灣", "起火", "臺灣貨車", "大火", "撲滅"),
    "en": (
        "😀 A Leeds van burned.\n The fire ended.",
        *("Leeds", "burned", "A Leeds van", "fire", "ended"),
    ),
    "vi": (
        "Xe ở Hà Nội bốc cháy. Hỏa hoạn đã tắt.",
        *("Hà Nội", "bốc cháy", "Xe ở Hà Nội", "Hỏa hoạn", "tắt"),
    ),
}


def span(text, words, label, confidence=None):
    return Span(text.index(words), text.index(words) + len(words), label, confidence)


def story(tag):
    text, name, trigger, argument, again, other = STORIES[tag]
    events = (
        Event(
            span(text, trigger, "fire", 0.91),
            (span(text, argument, "Object", 0.8),),
            0,
            {"chain_confidence": 0.7},
        ),
        Event(span(text, again, "fire"), chain=0),
        Event(span(text, other, "end"), chain=1),
    )
    return Document(tag, text, tag[:2], (span(text, name, "LOC"),), events)


@pytest.mark.parametrize("tag", STORIES)
def test_pointer_and_keyboard_light_up_an_event(show, tag):
    text, name, trigger, argument, again, other = STORIES[tag]
    page = show([story(tag), story(tag)])
    assert texts(page, f".text[lang={tag}]") == [text, text]
    assert texts(page, ".entities") == [name, name]
    assert drawn(page, ".tag") == ["LOC", "fire", "fire", "end"] * 2

    def lit():
        parts = (".triggers.lit", ".arguments.lit", ".mark.chained", "tr.lit th")
        return [*(texts(page, part) for part in parts), drawn(page, ".flag")]

    first = [[trigger], [argument], [again], [trigger], ["Object"]]
    last = page.locator("main .triggers").last
    place = last.bounding_box()
    for source in ("main .triggers", "tbody tr"):
        page.locator(source).first.hover()
        assert lit() == first
        assert last.bounding_box() == place
        page.locator("h1").hover()
        assert not any(lit())
    page.locator("main .entities").first.focus()
    page.keyboard.press("Tab")
    assert lit() == first
    page.locator("main .triggers").nth(2).hover()
    assert lit() == [[other], [], [], [other], []]
    page.locator("h1").hover()
    assert lit() == first
    page.keyboard.press("Enter")
    assert texts(page, "tr:focus th") == [trigger]
    page.keyboard.press("Escape")
    assert not any(lit())


def test_a_row_describes_its_event_and_leads_to_it(show):
    document = story("en")
    page = show([replace(document, text=document.text + "\n" * 100)])
    cells = [" ".join(cell.split()) for cell in texts(page, "tbody tr:first-child > *")]
    assert cells == ["burned", "fire 91% sure", "Object A Leeds van 80%", "1 of 2"]
    page.mouse.wheel(0, 2000)
    page.wait_for_function("() => scrollY > 1000")
    page.locator("tbody tr").first.click()
    assert 0 < page.locator(".triggers:focus").bounding_box()["y"] < page.viewport_size["height"]


def test_overlapping_arguments_keep_their_roles_apart(show):
    arguments = (Span(0, 2, "Participant"), Span(1, 3, "Location"), Span(3, 3, "Time"))
    event = Event(Span(2, 4, "fire"), arguments)
    page = show([Document("a", "甲乙丙丁戊", None, (), (event,), (Span(4, 5, "Loose"),))])
    page.locator("tbody tr").hover()
    assert "".join(texts(page, '[data-label="arguments:Location"]')) == "乙丙"
    assert drawn(page, ".tag") == ["fire", "Loose"]
    one, two, three = (flag.bounding_box() for flag in page.locator(".flag").all())
    assert one["x"] + one["width"] < two["x"] < two["x"] + two["width"] < three["x"]


def test_errors_are_shown_and_filtered(show):
    gold, perfect = story("en"), story("vi")
    fire, again, end = gold.events
    predicted = replace(
        gold,
        entities=(span(gold.text, "Leeds", "ORG"),),
        events=(
            replace(fire, arguments=(span(gold.text, "van", "Object"),)),
            replace(end, arguments=fire.arguments),
        ),
    )
    page = show([predicted, perfect], [perfect, gold])
    assert texts(page, ".mark.missed") == ["Leeds", "fire"]
    assert texts(page, ".mark.spurious") == ["Leeds", "van"]
    assert texts(page, ".fault") == ["missed link", "false alarm", "missed", "wrong link"]
    assert "1 missed, 0 false alarms" in page.locator(".score").nth(1).text_content()

    def kept(verdict, label):
        page.select_option("#verdict", verdict)
        page.select_option("#label", label)
        return drawn(page, ".tag"), texts(page, "tbody tr:visible th bdi")

    assert kept("missed", "") == (["LOC", again.type], ["burned", "fire", "ended"])
    assert page.locator("article:visible").count() == 1
    assert kept("missed spurious", "arguments:Object") == (["Object"], ["burned", "ended"])
    assert kept("", "entities:LOC") == (["LOC", "LOC"], ["burned", "ended", "bốc cháy"])
    assert not page.is_visible("#nothing")
    assert kept("spurious", "triggers:fire") == ([], [])
    assert page.is_visible("#nothing")
    assert len(kept("", "")[1]) == 6


def test_markup_in_the_input_stays_text(show):
    odd = "</script></style></title>\"'><b id=mine>&amp; {{ 1 }}  <!--"
    whole = Span(0, len(odd), odd)
    event = Event(whole, (whole,), 0, {"chain_confidence": odd})
    document = Document(odd, odd, odd, (whole,), (event,))
    page = show([document], [document], title=odd)
    page.locator("tbody tr").hover()
    assert texts(page, ":is(h2 > *, .text, .role, tbody th)") == [odd] * 5
    assert drawn(page, ":is(.tag, .flag)") == [odd] * 3
    assert page.text_content("h1") == odd
    page.select_option("#label", f"entities:{odd}")
    assert drawn(page, ".tag") == [odd]
    assert page.locator("#mine").count() == 0


def test_the_sample_is_shown_as_written(show):
    documents = [d for c in ("zh", "en", "vi") for d in read_documents(ROOT / "data/sample" / c)]
    page = show(documents)
    page.wait_for_function("() => !document.querySelector('article[hidden]')")
    assert texts(page, ".text") == [document.text for document in documents]
    triggers = [
        d.text[trigger.start : trigger.end]
        for d in documents
        for trigger in sorted(event.trigger for event in d.events)
    ]
    assert texts(page, "tbody th") == triggers


@pytest.mark.parametrize("tag", STORIES)
def test_the_script_gives_away_a_language_that_is_not_named(tag):
    assert language_tag(replace(story(tag), language=None)) == ("" if tag == "en" else tag)


EXTENTS = st.lists(st.lists(st.integers(0, 8), min_size=2, max_size=2).map(sorted), max_size=8)


def named(text, extents):
    return Document("a", text, entities=tuple(Span(*extent, "X") for extent in extents))


@given(EXTENTS)
def test_each_marks_elements_hold_exactly_its_span(extents):
    document = named("abcdefgh", extents)
    marks = marks_of(document, None, ()).values()
    stack, held, text = [], {}, ""
    for piece in nest(document, marks):
        if isinstance(piece, Opening):
            assert piece.is_first == (piece.mark not in held)
            held.setdefault(piece.mark, "")
            stack.append(piece.mark)
        elif isinstance(piece, Closing):
            assert stack.pop() == piece.mark
            assert piece.is_last == (len(text) == piece.mark.span.end)
        else:
            text += piece
            held |= {mark: held[mark] + piece for mark in stack}
    assert (stack, text) == ([], document.text)
    assert held == {mark: text[mark.span.start : mark.span.end] for mark in marks}


@given(EXTENTS, st.tuples(st.integers(0, 8), st.integers(0, 8)).map(sorted))
def test_verdicts_are_the_scorers_whatever_the_spacing(right, found):
    gold, predicted = named("a b cd e", right), named(" ab  cde", [found])
    marks = marks_of(predicted, moved_onto(predicted, gold), ["entities"])
    verdicts = [mark.verdict for mark in marks.values()]
    counts = score_spans([gold], [predicted]).total
    assert verdicts.count("correct") == counts.correct
    assert verdicts.count("missed") == counts.gold - counts.correct


def test_a_layer_that_the_gold_lacks_is_not_judged():
    page = render_page([story("en")], [replace(story("en"), events=())])
    assert "entities correct" in page and "triggers unjudged" in page


def test_names_alone_are_shown_beside_a_gold_that_has_events_too():
    gold = story("en")
    assert "Leeds" in render_page([replace(gold, events=())], [gold])


def test_too_large_or_too_deep_a_page_is_refused():
    with pytest.raises(CrosseventError, match="larger than 50 MB; view fewer"):
        render_page([Document("a", "x" * pages.MAX_BYTES)])
    with pytest.raises(CrosseventError, match="more than 100 spans cover offset 0"):
        render_page([named("x" * 200, [(0, end) for end in range(1, 200)])])


def test_the_command_reads_stdin_and_writes_a_file(cli, tmp_path, monkeypatch):
    write_documents([story("vi")], tmp_path / "a.jsonl")
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO((tmp_path / "a.jsonl").read_bytes()))
    )
    assert cli("view", "-", "--gold", tmp_path / "a.jsonl", "-o", tmp_path / "a.html")[0] == 0
    assert (tmp_path / "a.html").read_bytes().decode() == render_page([story("vi")], [story("vi")])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("- --gold -", "only one of"),
        ("en.jsonl -o en.jsonl", "both input and output"),
        ("en.jsonl -o report.pdf", "would hold HTML"),
        ("en.jsonl -o .", "is a folder"),
        ("en.jsonl --gold vi.jsonl", "differ in text"),
        ("en.jsonl --gold plain.txt", "no labelled spans"),
        ("none.jsonl", "holds no documents"),
    ],
)
def test_a_fault_is_one_line(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    for name, documents in {"en": [story("en")], "vi": [story("vi")], "none": []}.items():
        write_documents(documents, f"{name}.jsonl")
    (tmp_path / "plain.txt").write_text("Plain text.")
    status, out, error = cli("view", *arguments.split())
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert message in error


def test_viewing_imports_no_torch():
    script = (
        "import sys; from crossevent.cli.main import main; "
        "sys.exit(main(sys.argv[1:]) or 'torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "view", ROOT / "data/sample/vi/society.markup"]
    assert subprocess.run(command, capture_output=True, check=True).stdout.startswith(b"<!doctype")
