import io
import json

import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st
from toy import parse

from crossevent import Document, Event, Span
from crossevent.corpora.formats import read_documents, write_documents

WORDS = st.text(st.characters(codec="utf-8"), max_size=8)
EXTRAS = st.dictionaries(WORDS, st.none() | st.integers() | WORDS | st.lists(WORDS), max_size=2)


@st.composite
def documents(draw):
    text = draw(WORDS)
    offsets = st.integers(0, len(text))
    extent = st.tuples(offsets, offsets).map(lambda pair: tuple(sorted(pair)))
    span = st.builds(lambda pair, label: Span(*pair, label), extent, WORDS)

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
    assert read_documents(path) == written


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
    assert "1 spans that overlap" in notes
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
