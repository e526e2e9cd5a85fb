import json
import unicodedata

import pytest

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.formats import read_documents

TEXT = "\nHôm_qua , xe_tải cháy ở Hà_Nội .\nSáng nay , ông Lê dập lửa ."
LABELS = """T1\tTIME 1 9\tHôm_qua 
T2\tFire 18 22\tcháy
T3\tGPE 25 31\tHà_Nội
T4\tTIME 34 42\tSáng nay
T5\tAct 52 55\tdập
E1\tFire:T2 Time-Arg:T1 Time-Arg2:T4 Place:T3
E2\tAct:T5 ARG1:E1
A1\tNegated E2
"""  # noqa: W291
EXPECTED = Document(
    "a.txt",
    TEXT,
    entities=(Span(1, 8, "TIME"), Span(25, 31, "GPE"), Span(34, 42, "TIME")),
    events=(
        Event(
            Span(18, 22, "Fire"), (Span(1, 8, "Time"), Span(25, 31, "Place"), Span(34, 42, "Time"))
        ),
        Event(Span(52, 55, "Act"), (Span(18, 22, "ARG1"),), attributes={"Negated": True}),
    ),
)


@pytest.fixture
def folder(tmp_path):
    def write(text=TEXT, labels=LABELS):
        (tmp_path / "a.txt").write_bytes(text.encode())
        (tmp_path / "a.ann").write_bytes(labels.encode())
        return tmp_path

    return write


def words(document):
    spans = [*document.entities, *(s for e in document.events for s in (e.trigger, *e.arguments))]
    return [(unicodedata.normalize("NFC", document.text[s.start : s.end]), s.label) for s in spans]


def test_a_pair_is_one_document_however_it_is_named(folder, caplog):
    path = folder()
    assert read_documents(path) == read_documents(path / "a.ann") == [EXPECTED]
    assert read_documents(path / "a.txt", "brat") == [EXPECTED]
    assert caplog.text == ""
    assert read_documents(path / "a.txt") == [Document("a.txt", TEXT)]


def test_only_vietnamese_loses_its_underscores(folder):
    (document,) = read_documents(folder(), language="vi")
    assert (document.text, document.events) == (TEXT.replace("_", " "), EXPECTED.events)
    assert read_documents(folder(), language="en")[0].text == TEXT


def test_a_span_of_only_an_underscore_takes_its_word(folder):
    (document,) = read_documents(folder(labels="T1\tGPE 27 28\t_"), language="vi")
    assert (words(document), document.metadata) == ([("Hà Nội", "GPE")], {"moved_spans": 1})


@pytest.mark.parametrize(
    "text",
    [TEXT.replace("\n", "\r\n"), TEXT[1:], "Tin: " + TEXT, unicodedata.normalize("NFD", TEXT)],
)
def test_spans_follow_their_words_and_are_counted(folder, caplog, text):
    (document,) = read_documents(folder(text, "\ufeff" + LABELS.replace("\n", "\r\n")))
    assert (document.text, words(document)) == (text, words(EXPECTED))
    assert f"that they quote: {document.metadata['moved_spans']}" in caplog.text


@pytest.mark.parametrize(
    ("text", "start"),
    [("a\r\n" * 99, 198), ("a\u0301" * 99, 99), ("a\n" * 99, 297), ("\ufeff" + "a" * 9, 10)],
)
def test_offsets_may_count_line_ends_and_marks_either_way(folder, text, start):
    labels = f"T1\tX {start} {start + 1}\tb\n"
    (document,) = read_documents(folder(text + "b", labels))
    assert document.entities == (Span(len(document.text) - 1, len(document.text), "X"),)


def test_pieces_are_joined_and_what_is_not_read_is_noted(cli, folder):
    labels = "T1\tORG 0 3;4 7\tTP. HCM\nThe rest of a quote\nR1\tPart Arg1:T1 Arg2:T1\n"
    _, out, err = cli("convert", folder("TP.\nHCM", labels))
    assert [entity["text"] for entity in json.loads(out)["entities"]] == ["TP.\nHCM"]
    assert "joined with what lies between: 1" in err
    assert "a.ann:2: passed over a line" in err
    assert "a.ann:3: passed over relations, notes and attributes of entities: 1" in err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("T9\tX 3 5\tzzz", "'zzz' is not at or near 3-5"),
        ("T9\tX 300 305", "is not at or near"),
        ("T9\tX three", "write a span as"),
        ("T1\tX 18 22\tcháy", "T1 is defined twice"),
        ("E9\tFire:T9", "T9 is not defined"),
        ("E9\tFire", "write an event as"),
    ],
)
def test_a_bad_line_is_named(folder, line, message):
    with pytest.raises(CrosseventError, match=rf"a\.ann:9: .*{message}"):
        read_documents(folder(labels=LABELS + line))


def test_labels_without_their_text_are_refused(folder):
    path = folder()
    (path / "a.txt").unlink()
    with pytest.raises(CrosseventError, match=r"needs a\.txt beside it"):
        read_documents(path)
