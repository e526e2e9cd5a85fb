"""Checks on what `make run` leaves behind. Run them after it, with `pytest -m sample`."""

import json

import pytest
import spacy
from conftest import ROOT

import crossevent
from crossevent.core.document import to_record
from crossevent.corpora.formats import read_documents, write_documents
from crossevent.text.spelling import respelt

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


ARTICLES = {
    "zh": (
        "8日凌晨，合肥一辆货车起火。司机王建国受伤，随后被送往医院。",
        "王建国",
        "起火",
        "8日凌晨",
    ),
    "en": ("Police arrested John Miller on Tuesday.", "John Miller", "arrested", "Tuesday"),
    "vi": ("Chiều 12/4, công an bắt ông Lê Văn Nam.", "Lê Văn Nam", "bắt", "Chiều 12/4"),
}


@pytest.fixture(scope="module")
def extractor():
    return crossevent.load()


@pytest.mark.parametrize("language", ARTICLES)
def test_the_shipped_models_find_a_name_and_an_event_with_its_time(extractor, language):
    text, name, trigger, time = ARTICLES[language]
    found = to_record(extractor(text))
    assert found["language"] == language
    assert (name, "PER") in [(each["text"], each["label"]) for each in found["entities"]]
    [event] = [each for each in found["events"] if each["trigger"]["text"] == trigger]
    assert (time, "Time") in [(each["text"], each["role"]) for each in event["arguments"]]


def test_the_shipped_models_chain_an_event_told_twice(extractor):
    found = extractor("A fire destroyed a warehouse on Monday. The blaze injured two workers.")
    chains = [[found.text[e.trigger.start : e.trigger.end] for e in c] for c in found.chains()]
    assert ["fire", "blaze"] in chains


def test_the_shipped_models_read_traditional_chinese_alike(extractor):
    simplified, traditional = extractor(
        [ARTICLES["zh"][0], "8日凌晨，合肥一輛貨車起火。司機王建國受傷，隨後被送往醫院。"]
    )
    assert (traditional.entities, traditional.events) == (simplified.entities, simplified.events)


def test_the_shipped_models_fill_a_spacy_doc():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("crossevent", config={"model": "casie"})
    doc = pipeline("Hackers stole the passwords of two million Microsoft customers last week.")
    assert [(name.text, name.label_) for name in doc.ents] == [("Microsoft", "ORG")]
    assert [(s.text, s.label_) for s in doc.spans["triggers"]] == [("stole", "Attack.Databreach")]


def told(document):
    def words(span):
        return document.text[span.start : span.end]

    return [(e.type, e.status, {s.label: words(s) for s in e.arguments}) for e in document.events]


@pytest.mark.parametrize(
    ("text", "kind", "status", "roles"),
    [
        (
            "Orvane bought Telmark.",
            "Business.Purchase",
            "actual",
            {"Agent": "Orvane", "Patient": "Telmark"},
        ),
        (
            "Orvane was bought by Telmark.",
            "Business.Purchase",
            "actual",
            {"Agent": "Telmark", "Patient": "Orvane"},
        ),
        (
            "Police did not arrest him.",
            "Justice.Arrest",
            "negated",
            {"Agent": "Police", "Patient": "him"},
        ),
        ("Eleven people died.", "Life.Death", "actual", {"Patient": "Eleven people"}),
        (
            "警方逮捕了两名男子。",
            "Justice.Arrest",
            "actual",
            {"Agent": "警方", "Patient": "两名男子"},
        ),
        (
            "Công an sẽ bắt giữ hai người.",
            "Justice.Arrest",
            "possible",
            {"Agent": "Công an", "Patient": "hai người"},
        ),
    ],
)
def test_news_says_who_did_what_to_whom_and_whether(extractor, text, kind, status, roles):
    assert told(extractor(text)) == [(kind, status, roles)]


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("Toyota sues Google over battery patents", "title"),
        ("Anna Berg flew from Paris to Madrid to meet officials from Siemens.", "lower"),
        *(
            ("Công an bắt giữ ông Trần Văn Bình tại Hải Phòng vào sáng thứ Hai.", each)
            for each in ("upper", "unaccented")
        ),
    ],
)
def test_news_finds_the_same_in_another_spelling(extractor, text, spelling):
    usual, other = extractor([text, respelt(text, spelling)])
    assert len(usual.entities) > 1 and usual.events and other.entities == usual.entities
    assert other.spans("triggers") == usual.spans("triggers")


@pytest.mark.parametrize(
    "text",
    [
        "周二，一家工厂在武汉起火。周六，一辆客车在西安起火。",
        "Police arrested a man in Leeds on Monday. Police arrested a woman in Bristol on Friday.",
    ],
)
def test_news_keeps_look_alikes_apart(extractor, text):
    assert [len(chain) for chain in extractor(text).chains()] == [1, 1]


def test_the_shipped_model_does_well_on_the_sample_and_the_samples_own_one_loads():
    assert json.loads((ROOT / "metrics/extraction.json").read_text())["test"]["triggers_f1"] > 60
    assert crossevent.load(ROOT / "data/news_model/model")(ARTICLES["en"][0]).language == "en"


def test_the_samples_own_heads_load_and_find_names():
    assert crossevent.load(ROOT / "data/heads/model")(ARTICLES["en"][0]).entities
