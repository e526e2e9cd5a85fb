"""What earlier releases stored must open whole. The files in `stored/` are never rewritten."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from conftest import ROOT, STORED
from toy import parse

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.formats import read_documents
from crossevent.extraction import load_model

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


def test_an_entity_model_copied_in_part_says_what_it_lacks(tmp_path):
    ignore = shutil.ignore_patterns("translator")
    shutil.copytree(STORED / "entities-1", tmp_path / "model", ignore=ignore)
    with pytest.raises(CrosseventError, match="lacks its folder translator"):
        load_model(tmp_path / "model")


def test_a_stored_coreference_model_gives_the_same_scores(monkeypatch):
    """Its features have no names, so this is what notices a change to any of them."""
    monkeypatch.chdir(ROOT)
    (given,) = parse(
        "The [ship]{Object>1} [sank]{action#1} in 2017. A [boat]{Object>2} [burned]{action#2}. "
        "The [ship]{Object>3} [sank]{action#3}."
    )
    given, model = replace(given, language="en"), load_model(STORED / "coreference-1")
    assert [event.chain for event in next(model.annotate([given])).events] == [0, 1, 0]
    (source,) = model._sources([given])
    assert np.log(model.scorer(source)) == pytest.approx([-9.344, 0, -6.334], abs=0.02)
