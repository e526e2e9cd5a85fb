"""Checks on what `make run` leaves behind. Run them after it, with `pytest -m sample`."""

import json

import pytest
from conftest import ROOT

from crossevent.corpora.formats import read_documents, write_documents

pytestmark = pytest.mark.sample
DATA = ROOT / "data/arguments"


def test_the_sample_teaches_something_and_is_not_easy():
    scores = json.loads((ROOT / "metrics/arguments.json").read_text())["test"]
    assert 25 < scores["arguments_f1"] < 97
    assert 25 < scores["triggers_f1"] < 97


def test_extract_and_score_agree_with_the_pipeline(cli, tmp_path):
    gold, found = tmp_path / "gold.jsonl", tmp_path / "found.jsonl"
    write_documents(read_documents(DATA / "corpus/test.parquet"), gold)
    assert cli("extract", gold, "--model", DATA / "model", "-o", found)[0] == 0
    report = json.loads(cli("score", "spans", gold, found, "--layer", "arguments", "--json")[1])
    scores = json.loads((ROOT / "metrics/arguments.json").read_text())["test"]
    assert report["f1"] == pytest.approx(scores["arguments_f1"], abs=0.5)


@pytest.mark.parametrize(("section", "tolerance"), [("chinese_ner", 2), ("vietnamese_ner", 0.5)])
def test_an_entity_model_learns_and_extract_agrees(cli, tmp_path, section, tolerance):
    data, found = ROOT / "data" / section, tmp_path / "found.jsonl"
    gold = data / "corpus/test.parquet"
    score = json.loads((ROOT / f"metrics/{section}.json").read_text())["test"]["f1"]
    assert 25 < score < 97
    assert cli("extract", gold, "--model", data / "model", "-o", found)[0] == 0
    report = json.loads(cli("score", "spans", gold, found, "--layer", "entities", "--json")[1])
    assert report["f1"] == pytest.approx(score, abs=tolerance)


def test_the_coreference_model_links_something_and_extract_agrees(cli, tmp_path):
    data, found = ROOT / "data/coreference", tmp_path / "found.jsonl"
    gold = data / "corpus/test.parquet"
    metrics = json.loads((ROOT / "metrics/coreference.json").read_text())
    assert metrics["test"]["links_f1"] > 10
    assert cli("extract", gold, "--model", data / "model", "-o", found)[0] == 0
    report = json.loads(cli("score", "coreference", gold, found, "--json")[1])
    assert report["average"] == pytest.approx(metrics["test"]["average"], abs=2)
    assert report["labels"] == metrics["labels"] == "model-labelled"
