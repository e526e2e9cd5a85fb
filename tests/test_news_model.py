"""The news model: its training from partly labelled sources, its folder, and choosing events."""

import csv
import io
import json
import math
import pickle
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import spacy
import torch
from conftest import ROOT, STORED
from toy import assert_same, parse
from toy_news import TINY, settings_of, train_toy_news, write_toy_corpus
from toy_pipeline import PARAMETERS, with_changes, working_in

import crossevent
from crossevent import CrosseventError, Document, Span
from crossevent.components.chains import are_told_apart
from crossevent.components.encoders import load_encoder
from crossevent.components.news_model.corpus import READERS, TAUGHT, without_held_out
from crossevent.components.news_model.joint import Epoch, Sampling, gold_sentences
from crossevent.components.news_model.sources import Marks, Source
from crossevent.components.news_model.training import Tuning, platt, tune
from crossevent.components.schema_events import partial_loss
from crossevent.core.schema import ROLES, TYPES
from crossevent.corpora.datasets import event_corpora
from crossevent.corpora.datasets.label_maps import label_maps
from crossevent.corpora.download import downloaded
from crossevent.viewing.page import render_page

MODEL = STORED / "news-1"
TEXT = "昨天，在合肥，货车起火。周一，在北京，仓库不爆炸。客车撤离。今天上午，在合肥，货车起火。"
FOUND = [
    ("起火", "Disaster.Fire", "actual", 0, {"Time": "昨天", "Place": "合肥", "Patient": "货车"}),
    (
        "爆炸",
        "Disaster.Explosion",
        "negated",
        1,
        {"Time": "周一", "Place": "北京", "Patient": "仓库"},
    ),
    (
        "起火",
        "Disaster.Fire",
        "actual",
        0,
        {"Time": "今天上午", "Place": "合肥", "Patient": "货车"},
    ),
]


@pytest.fixture(autouse=True)
def beside_the_tiny_encoder(monkeypatch):
    monkeypatch.chdir(ROOT)


def told(document):
    def words(span):
        return document.text[span.start : span.end]

    return [
        (words(e.trigger), e.type, e.status, e.chain, {s.label: words(s) for s in e.arguments})
        for e in document.events
    ]


def triggers(**options):
    return [(word, kind) for word, kind, *_ in told(crossevent.load(MODEL, **options)(TEXT))]


def test_it_learns_each_label_from_the_sources_that_mark_it(tmp_path):
    """Ours leave 撤离 unmarked, and the untyped source leaves 起火 so. Neither is unlearnt."""
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    with working_in(tmp_path):
        scores = train_toy_news(Path("data"))
        found = crossevent.load("data/model", precision="float32", all_events=True)(TEXT)
    assert (
        scores.pop("conll") > 70 and min(scores.values()) > 90
    )  # its chains ignore time and place
    assert [each for each in told(found) if each[1] != "Other"] == FOUND
    assert [each[0] for each in told(found) if each[1] == "Other"] == ["撤离"]
    stored = json.loads((tmp_path / "data/model/events/model.json").read_text())
    assert 0.45 <= stored["least_confidence"] <= 0.5  # half of an F1 above 90


def test_a_stored_model_opens_and_finds_the_same():
    found = crossevent.load(MODEL)(TEXT)
    assert told(found) == FOUND
    assert found.entities == (Span(4, 6, "LOC"), Span(16, 18, "LOC"), Span(36, 38, "LOC"))


def test_a_trigger_below_the_models_least_confidence_is_only_suggested(tmp_path):
    sureness = sorted(e.trigger.confidence for e in crossevent.load(MODEL)(TEXT).events)
    file = shutil.copytree(MODEL, tmp_path / "model") / "events/model.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"least_confidence": 1.0}))
    strict = crossevent.load(tmp_path / "model")
    assert max(sureness) < 1 and not strict(TEXT).events
    assert len(strict.eager(0.5)(TEXT).events) == len(sureness)


def test_all_events_adds_others_and_changes_nothing_else():
    plain, every = (crossevent.load(MODEL, all_events=flag)(TEXT) for flag in (False, True))
    [other] = [event for event in every.events if event.type == "Other"]
    assert TEXT[other.trigger.start : other.trigger.end] == "撤离"
    assert other.status is None and other.chain not in {event.chain for event in plain.events}
    assert_same([replace(every, events=tuple(e for e in every.events if e != other))], [plain])


@pytest.mark.parametrize(
    ("second", "count"),
    [
        ("周一，在北京，货车起火。", 2),
        ("周一，在合肥，货车起火。", 1),
        ("昨天，在北京，货车起火。", 1),
    ],
)
def test_mentions_that_differ_in_both_time_and_place_stay_apart(second, count):
    assert len(crossevent.load(MODEL)(f"昨天，在合肥，货车起火。{second}").chains()) == count


def test_swapping_agent_and_patient_makes_another_event():
    bought = {"Agent": {"orvane"}, "Patient": {"telmark"}}
    assert are_told_apart(bought, {"Agent": {"telmark"}, "Patient": {"orvane"}})
    assert not any(are_told_apart(bought, other) for other in (bought, {"Agent": {"telmark"}}, {}))


def test_events_are_chosen_by_type_and_confidence():
    fire, blast = ("起火", "Disaster.Fire"), ("爆炸", "Disaster.Explosion")
    assert triggers(types="Disaster") == [fire, blast, fire]
    assert triggers(types=["disaster.ex", " Justice "]) == [blast]
    assert triggers(types="oth") == [("撤离", "Other")]
    events = crossevent.load(MODEL)(TEXT).events
    highest = max(event.trigger.confidence for event in events)
    assert len(triggers(min_confidence=highest)) == sum(
        e.trigger.confidence == highest for e in events
    )
    assert triggers(min_confidence=min(1, highest + 0.001)) == [] or highest == 1
    copy = pickle.loads(pickle.dumps(crossevent.load(MODEL, types=iter(["Other", "Disaster.E"]))))
    assert [event.type for event in copy(TEXT).events] == ["Disaster.Explosion", "Other"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": "Arrest"}, r'starts with "Arrest" \(did you mean Justice.Arrest\?\)'),
        ({"types": "Justise"}, r"did you mean Justice\?"),
        ({"types": [""]}, "a type is empty"),
        ({"min_confidence": 80}, "from 0 to 1"),
        ({"min_confidence": math.nan}, "from 0 to 1"),
    ],
)
def test_a_choice_that_would_silently_select_nothing_is_refused(options, message):
    with pytest.raises(CrosseventError, match=message):
        crossevent.load(MODEL, **options)


def test_the_table_has_the_sentence_the_status_and_every_role(cli, tmp_path):
    (file := tmp_path / "a.jsonl").write_text(json.dumps({"text": TEXT, "place": "desk"}))
    command = "extract", file, "--model", MODEL, "--to", "events-csv"
    status, out, _ = cli(*command, "--type", "Disaster.Explosion", "--min-confidence", "0.5")
    [row] = csv.DictReader(io.StringIO(out.lstrip("\ufeff")))
    assert (status, row["sentence"], row["status"]) == (0, "周一，在北京，仓库不爆炸。", "negated")
    assert {role: row[role] for role in ROLES} == dict.fromkeys(ROLES, "") | FOUND[1][4]
    assert row["metadata.place"] == "desk"


def test_shards_are_not_resumed_with_other_events(cli, tmp_path):
    (file := tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    command = "extract", file, "--model", MODEL, "-o", f"{tmp_path}/found/"
    assert cli(*command, "--type", "Disaster")[0] == cli(*command, "--type", "disaster")[0] == 0
    assert "another --type" in cli(*command)[2]


def test_spacy_and_the_page_show_the_status():
    pipeline = spacy.blank("zh")
    pipeline.add_pipe("crossevent", config={"model": str(MODEL), "types": ["Disaster.Explosion"]})
    assert pipeline(TEXT).spans["event_0"].attrs["status"] == "negated"
    assert render_page([crossevent.load(MODEL)(TEXT)]).count('class="status">negated<') == 1


def test_a_trigger_in_an_endless_sentence_reads_only_what_is_near():
    found = crossevent.load(MODEL)(text := "昨天，在合肥，货车起火，" * 60)
    reaches = [abs(s.start - e.trigger.start) for e in found.events for s in e.arguments]
    assert reaches and max(reaches) <= 102 < len(text)


def test_a_share_of_the_sentences_is_learnt_as_it_reads_once_respelt_and_restored():
    encoder = load_encoder(MODEL / "encoder", torch.device("cpu"), "float32")
    [gold] = gold_sentences("a", Document("a", "Ann met a boy in Leeds.", "en"), encoder)
    for share, text in [(0.0, "Ann met a boy in Leeds."), (1.0, "Ann Met a Boy In Leeds.")]:
        sampling = Sampling(eventless=1.0, respelt=share, labelled=1.0)
        [batch] = Epoch({"a": [gold] * 3}, {"a": 1}, sampling, 3, encoder, random.Random(0))
        assert {item.gold.passage.text for item in batch} == {text}


def test_a_mistyped_source_is_named(tmp_path):
    write_toy_corpus(tmp_path / "corpus", 6)
    for sources, message in [({"writen": 1}, "did you mean written"), ({"untyped": 1}, "none in")]:
        values = with_changes(PARAMETERS["news_model"], TINY | {"sources": sources})
        with pytest.raises(CrosseventError, match=message):
            tune(settings_of(Tuning, values), tmp_path)


def test_the_partial_loss_is_that_of_any_allowed_label():
    scores = torch.tensor([[0.5, 0.2, 0.3], [0.1, 0.1, 0.8]]).log()
    allowed = torch.tensor([[True, False, True], [True, True, True]])
    assert partial_loss(scores, allowed) == pytest.approx(-math.log(0.8))


def test_calibration_mends_overconfidence_and_leaves_no_evidence_alone():
    generator = random.Random(0)
    truths = {0.99: 0.9, 0.9: 0.74, 0.5: 0.5}
    outcomes = [(said, generator.random() < truths[said]) for said in [*truths] * 2000]
    assert [platt(outcomes)(said) for said in truths] == pytest.approx([*truths.values()], abs=0.03)
    assert platt([])(0.7) == pytest.approx(0.7)


def test_no_source_learns_from_a_sentence_that_any_holds_out():
    held, fresh = "The river rose all night in the north.", "Nobody left the village that day."
    names = Marks(names=True)
    sources = {
        "a": Source(names, {"train": [Document("a", f"{held.upper()} {fresh}", "en")]}),
        "b": Source(names, {"train": [], "test": [Document("b", held, "en")]}),
    }
    kept = without_held_out(sources, [])
    assert [each.text for each in kept["a"].splits["train"]] == [fresh]
    assert "test" not in kept["b"].splits
    assert without_held_out(sources, [Document("c", fresh)])["a"].splits["train"] == []


def test_every_source_has_its_passes():
    assert PARAMETERS["news_model"]["sources"].keys() == {*READERS, *TAUGHT.values()}


def test_label_maps_lead_into_the_schema_and_a_role_may_depend_on_its_type():
    for labels in label_maps().values():
        assert (
            set(labels.types.values()) <= TYPES.keys()
            and set(labels.roles.values()) <= ROLES.keys()
        )
    assert len(set(label_maps()["bkee"].types.values())) == 33
    [given] = parse("[a]{Entity>1,2} [b]{Fine#1} [c]{Meet#2} [d]{Beneficiary>2}")
    found = label_maps()["bkee"].mapped(given).events
    assert [(e.type, [s.label for s in e.arguments]) for e in found] == [
        ("Justice.Fine", ["Patient"]),
        ("Contact.Meeting", ["Agent"]),
    ]


def test_peoples_corpora_are_read_whole_and_genevas_test_types_stay_unseen(mirror, tmp_path):
    def events(splits, *wanted):
        return [e for split in wanted or splits for each in splits[split] for e in each.events]

    assert len(events(event_corpora.read_m2e2(downloaded("m2e2", tmp_path)))) == 1297
    assert len(events(event_corpora.read_meantime(downloaded("meantime", tmp_path)))) > 2000
    geneva = event_corpora.read_geneva(downloaded("geneva", tmp_path))
    seen, every = ({e.type for e in events(geneva, *splits)} for splits in (["train"], []))
    assert (len(seen), len(every)) == (85, 115) and seen.isdisjoint({"Statement", "Killing"})


def test_propbanks_arguments_lose_prepositions_and_clauses(tmp_path):
    rows = [
        ("Ann", "NNP", "- - (ARG0*) *"),
        ("never", "RB", "- - (ARGM-NEG*) *"),
        ("said", "VBD", "say say.01 (V*) *"),
        ("on", "IN", "- - (ARGM-TMP* *"),
        ("Monday", "NNP", "- - *) *"),
        ("it", "PRP", "- - (ARG1* (ARG1*)"),
        ("is", "VBZ", "be be.01 *) (V*)"),
    ]
    files = {
        "docs/evaluation/ewt.train.txt": ["blog/00/a.xml"],
        "data/google/ewt/blog/00/a.xml.gold_skel": [f"a 0 0 [WORD] {r[1]} * {r[2]}" for r in rows],
        "not-to-release/sources/blog/a.xml.conllu": [f"{n}\t{r[0]}" for n, r in enumerate(rows, 1)],
    }
    for name, lines in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("\n".join(lines) + "\n")
    [read] = event_corpora.read_propbank(tmp_path, tmp_path)["train"]
    found = label_maps()["propbank-ewt"].mapped(read, keeps_types=True)
    assert told(found) == [("said", "say", "negated", None, {"Agent": "Ann", "Time": "Monday"})]
