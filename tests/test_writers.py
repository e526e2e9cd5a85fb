import io
import json
import re

import pytest
from conftest import ROOT
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from toy import parse

from crossevent import CrosseventError, Document, Event, Span
from crossevent.core.document import LAYERS, to_record
from crossevent.corpora.formats import read_documents, write_documents
from crossevent.corpora.formats.alignment import join

ODD = [*"合肥a1#-_ \t\n\r\0\x85\u00a0\u2028\u3000\u200b\ufeff\u0301😀𠀀。(|", "\r\n", "-DOCSTART-"]
WORDS = st.lists(st.sampled_from(ODD) | st.characters(codec="utf-8"), max_size=8).map("".join)
LABELS = st.sampled_from(["LOC", "loc", "Work of art", "Time-Within", "Trigger:a", "地名"]) | WORDS
EXTRAS = st.dictionaries(WORDS, st.none() | st.integers() | WORDS | st.lists(WORDS), max_size=2)


@st.composite
def documents(draw):
    text = draw(WORDS)
    offsets = st.integers(0, len(text))
    extent = st.tuples(offsets, offsets).map(lambda pair: tuple(sorted(pair)))
    confidence = st.none() | st.floats(0, 1)
    span = st.builds(lambda pair, *rest: Span(*pair, *rest), extent, LABELS, confidence)

    def some(items):
        return st.lists(items, max_size=2).map(tuple)

    event = st.builds(Event, span, some(span), st.none() | st.integers(0, 9), EXTRAS)
    parts = map(draw, (some(span), some(event), some(span), some(extent), some(extent), EXTRAS))
    return Document(draw(WORDS), text, draw(st.sampled_from(["zh", "en", "vi"])), *parts)


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet"])
@given(st.lists(documents(), max_size=2))
def test_our_formats_keep_everything(tmp_path_factory, name, written):
    path = tmp_path_factory.mktemp("written") / name
    write_documents(written, path)
    assert list(map(to_record, read_documents(path))) == list(map(to_record, written))


def letters(document, extents):
    return ["".join(document.text[start:end].split()) for start, end in extents]


def labelled(document, spans):
    """Apart from the text's spacing, which has a note of its own."""
    extents = [(span.start, span.end) for span in spans]
    return sorted(zip(letters(document, extents), (span.label for span in spans), strict=True))


def is_sure(document):
    return all(span.confidence is None for layer in LAYERS for span in document.spans(layer))


# Each part of a document, and the notes that may tell of its loss.
PARTS = [
    (lambda d: d.id, "' ids"),
    (lambda d: d.text, "texts"),
    (lambda d: d.language, "languages"),
    (lambda d: d.metadata, "metadata"),
    (lambda d: letters(d, d.sentences), "sentences"),
    (lambda d: letters(d, d.tokens), "tokens"),
    (lambda d: labelled(d, d.spans("entities")), "overlap|spellings|wording|entities|names"),
    (lambda d: labelled(d, d.spans("arguments")), "overlap|spellings|wording|arguments"),
    (lambda d: labelled(d, d.spans("triggers")), "overlap|spellings|wording|types|triggers"),
    (lambda d: len(d.events), "overlap|spellings|trigger"),
    (lambda d: [e.arguments for e in d.events if e.arguments], "arguments"),
    (lambda d: [e.attributes for e in d.events if e.attributes], "attributes"),
    (lambda d: sorted(len(chain) for chain in d.chains() if chain[1:]), "chains|triggers"),
    (lambda d: not is_sure(d), "confidences"),
]


@pytest.mark.parametrize("format", ["bioes", "conll2012"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(written=documents())
@example(written=Document(" ", ""))
def test_what_does_not_come_back_is_in_the_note(tmp_path, caplog, format, written):
    caplog.clear()
    write_documents([written], tmp_path / f"a.{format}")
    (back,) = read_documents(tmp_path / f"a.{format}")
    for part, note in PARTS:
        assert not part(written) or part(back) == part(written) or re.search(note, caplog.text)


@st.composite
def tagged(draw, name):
    """A document that columns can hold: plain spacing, and names that do not overlap."""
    language = draw(st.sampled_from(["zh", "en", "vi"]))
    tokens = [*"#合😀𠀀\0\u200b1O", *(" \u3000\u00a0" if language == "zh" else ["Hà Nội", "B-X"])]
    line = st.lists(st.sampled_from(tokens), max_size=3).map(lambda own: ["合", *own, "."])
    lines = draw(st.lists(line, max_size=2))
    text, sentences, extents = join(lines, lambda *_: language != "zh")
    labels = st.sampled_from([None, "LOC", "loc", "Time-Within", "PER.NAM", "地名"])
    names = [Span(*extent, label) for extent in extents if (label := draw(labels))]
    return Document(name, text, language, tuple(names), sentences=sentences, tokens=extents)


@pytest.mark.parametrize("scheme", ["bio", "iob1", "bioes", "bmes"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(written=st.tuples(tagged("a b"), tagged("文#2")))
def test_columns_give_back_what_they_can_hold(tmp_path, caplog, scheme, written):
    write_documents(written, tmp_path / f"a.{scheme}")
    assert read_documents(tmp_path / f"a.{scheme}") == list(written)
    assert not caplog.text


@pytest.mark.parametrize("format", ["csv", "events-csv", "events-parquet"])
def test_a_table_of_events_says_all_that_it_leaves_out(tmp_path, caplog, format):
    span = Span(0, 1, "a")
    event = Event(span, attributes={"a": 1})
    full = Document("a", "a", "en", (span,), (event,), (span,), ((0, 1),), ((0, 1),), {"a": 1})
    write_documents([full], tmp_path / "a", format)
    assert caplog.messages == [
        "a table of events leaves out names (1), arguments of no event (1), "
        "events' attributes (1), texts (1), sentences and tokens (2)"
    ]


def test_an_unknown_suffix_is_said_to_be_json_lines(tmp_path, caplog):
    write_documents([Document("a", "b")], tmp_path / "a.out")
    assert "a.out is written as JSON Lines" in caplog.text
    with pytest.raises(CrosseventError, match='cannot write "xlsx"'):
        write_documents([Document("a", "b")], tmp_path / "a.xlsx")


@pytest.mark.parametrize("scheme", ["bio", "iob1", "bioes", "bmes"])
def test_columns_keep_one_row_of_spans_and_say_what_they_lose(cli, tmp_path, scheme):
    source = tmp_path / "a.markup"
    source.write_text(
        "[[合肥]{LOC}货车]{Object>1}在[南京]{LOC}[沪]{LOC}[起火]{fire#1}", encoding="utf-8"
    )
    status, _, notes = cli("convert", source, "-o", tmp_path / f"a.{scheme}")
    (document,) = read_documents(tmp_path / f"a.{scheme}")
    (expected,) = parse("[合肥货车]{Object>}在[南京]{LOC}[沪]{LOC}[起火]{fire#1}")
    assert status == 0
    assert "spans that overlap others or fit no tokens (1)" in notes
    for layer in ("entities", "triggers", "arguments"):
        assert document.spans(layer) == expected.spans(layer)


def test_convert_writes_the_documented_json_and_reads_it_from_stdin(cli, monkeypatch):
    line = (
        (ROOT / "docs/formats.md").read_text(encoding="utf-8").split("```json")[1].split("```")[0]
    )
    stdin = io.BytesIO(line.replace("\n", "").encode())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stdin))
    assert json.loads(cli("convert", "-")[1]) == json.loads(line)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def failing():
        yield Document("a", "text")
        raise KeyboardInterrupt

    (tmp_path / "out.jsonl").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_documents(failing(), tmp_path / "out.jsonl")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.jsonl", "old")]
