"""What earlier releases stored must open whole. The files in `stored/` are never rewritten."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pyarrow.parquet as pq
import pytest
from conftest import ROOT, STORED
from toy import parse

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.formats import read_documents
from crossevent.extraction import load_model
from crossevent.papers.coreference.resolver import Resolver

ARGUMENTS = (Span(0, 4, "Time"), Span(6, 8, "Location"), Span(9, 11, "Object"))
DOCUMENT = Document(
    id="a",
    text="8日凌晨，在合肥，货车突然起火。",
    language="zh",
    entities=(Span(6, 8, "LOC"),),
    events=(Event(Span(13, 15, "emergency"), ARGUMENTS, 0, {"eid": "e1"}),),
    unlinked_arguments=(Span(11, 13, "Means"),),
    sentences=((0, 16),),
    tokens=((0, 2), (2, 4)),
    metadata={"title": "货车起火"},
)


@pytest.mark.parametrize("name", ["documents-1.parquet", "documents-1.jsonl"])
def test_stored_documents_open(name):
    assert read_documents(STORED / name) == [DOCUMENT]


@pytest.mark.parametrize("name", ["model-1-characters", "model-1-frozen", "model-1-tuned"])
def test_stored_models_open_and_find_the_same(name, monkeypatch):
    monkeypatch.chdir(ROOT)  # they name their encoder as tests/stored/encoder
    (found,) = load_model(STORED / name).annotate([Document("a", DOCUMENT.text)])
    assert found.events == (Event(Span(13, 15, "emergency"), ARGUMENTS),)


def test_a_stored_entity_model_opens_with_its_translator_and_english_tagger():
    given = Document("a", "记者明天帮助学生。", events=(Event(Span(4, 6, "action")),))
    (found,) = load_model(STORED / "entities-1").annotate([given])
    assert (found.entities, found.events) == ((Span(0, 2, "PER"),), given.events)


def test_a_stored_vietnamese_model_finds_the_same():
    (found,) = load_model(STORED / "vietnamese_entities-1").annotate([Document("a", "Lòa tên Mên")])
    assert found.entities == (Span(0, 3, "PER"), Span(8, 11, "LOC"))


def test_a_stored_coreference_model_gives_the_same_scores(monkeypatch):
    """Its features have no names, so this is what notices a change to any of them."""
    monkeypatch.chdir(ROOT)
    (given,) = parse(
        "The [ship]{Object>1} [sank]{action#1} in 2017. A [boat]{Object>2} [burned]{action#2}. "
        "The [ship]{Object>3} [sank]{action#3}."
    )
    given, model = replace(given, language="en"), load_model(STORED / "coreference-1")
    assert [event.chain for event in next(model.annotate([given])).events] == [0, 1, 0]
    resolver = Resolver.load(STORED / "coreference-1")
    (source,) = resolver.prepare([given])
    assert np.log(resolver.scorer(source)) == pytest.approx([-9.344, 0, -6.334], abs=0.02)


def test_newer_documents_are_refused(cli, tmp_path):
    table = pq.read_table(STORED / "documents-1.parquet")
    newer = table.replace_schema_metadata({"crossevent.format_version": "3"})
    pq.write_table(newer, tmp_path / "a.parquet")
    status, out, err = cli("convert", tmp_path / "a.parquet")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "upgrade crossevent" in err


@pytest.mark.parametrize(
    "name",
    ["coreference-1", "entities-1", "heads-1", "model-1-links", "news-1", "vietnamese_entities-1"],
)
def test_any_part_that_is_missing_cut_short_or_newer_is_named(name, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    model = shutil.copytree(STORED / name, tmp_path / name)

    def assert_refused(remedy):
        with pytest.raises(CrosseventError, match=remedy) as caught:
            load_model(model)
        assert str(model) in str(caught.value)
        assert "\n" not in str(caught.value)

    for file in sorted(path for path in model.rglob("*") if path.is_file()):
        whole = file.read_bytes()
        file.unlink()
        assert_refused("copy the model whole")
        file.write_bytes(whole[: len(whole) // 2])
        assert_refused("copy the model whole")
        if file.name == "model.json":
            for change in ({"format_version": 2}, {"kind": "later"}, {"later": 1}):
                file.write_text(json.dumps(json.loads(whole) | change))
                assert_refused("upgrade crossevent")
        file.write_bytes(whole)
    for folder in [path for path in model.iterdir() if path.is_dir()]:
        folder.rename(tmp_path / "away")
        assert_refused("copy the model whole")
        (tmp_path / "away").rename(folder)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (".", "data/arguments/model"),
        ("encoder", "Hugging Face"),
        ("translator-1", "another folder"),
    ],
)
def test_a_folder_of_something_else_is_one_line(cli, name, message):
    status, out, err = cli("extract", STORED / "documents-1.jsonl", "--model", STORED / name)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
