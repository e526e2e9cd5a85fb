"""A user's own types: a schema, continued training, suggestions and their scores."""

import json
import pickle
import re
import unicodedata
from dataclasses import replace

import manual
import pytest
import spacy
from conftest import ROOT, STORED, Project
from toy import assert_same, parse
from toy_news import news_markup, only
from toy_pipeline import PARAMETERS

import crossevent
from crossevent import CrosseventError, Document, Event, Span
from crossevent.components.own_types import teaching
from crossevent.components.own_types.continuing import Start, continued
from crossevent.core.files import read_json
from crossevent.corpora.datasets.unseen_types import UnseenChoice, load_unseen
from crossevent.corpora.formats import read_documents, write_documents
from crossevent.extraction.suggestions import suggestions
from crossevent.scoring.links import score_links
from crossevent.scoring.spans import score_spans
from crossevent.text.schemas import read_schema
from crossevent.training.loop import TrainingSettings

MODEL = STORED / "news-1"
TEXT = "昨天，在合肥，货车起火。客车撤离。今天上午，在合肥，货车起火。"
LEAVING = {
    "description": "撤离",
    "roles": {"who leaves": "客"},
    "examples": [
        f"周一，在北京，{each}起火。[{each}]{{Who_leaves>1}}[撤离]{{leave#1}}。"
        for each in ("货车", "仓库", "一家工厂")
    ],
}
SCHEMA = {"types": {"Leave": LEAVING}}


@pytest.fixture(autouse=True)
def in_isolation(monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(teaching, "cached_assets_path", lambda *_: tmp_path / "cache")
    monkeypatch.setattr(
        teaching, "AT_LOAD", teaching.AT_LOAD.model_copy(update={"learning_rate": 0.01})
    )


def told(document):
    return [
        (e.type, {s.label: document.text[s.start : s.end] for s in e.arguments})
        for e in document.events
    ]


def test_a_schema_gives_its_own_types_and_roles_and_is_learnt_once(monkeypatch):
    found = crossevent.load(MODEL, schema=SCHEMA)(TEXT)
    assert told(found) == [("Leave", {"who leaves": "客车"})] and found.entities
    monkeypatch.setattr(teaching, "_taught", None)
    again = pickle.loads(pickle.dumps(crossevent.load(MODEL, schema=SCHEMA, types="lea")))
    assert_same([again(TEXT)], [found])
    pipeline = spacy.blank("zh")
    pipeline.add_pipe("crossevent", config={"model": str(MODEL), "schema": SCHEMA})
    doc = pipeline(TEXT)
    assert [span.label_ for span in doc.spans["triggers"]] == ["Leave"]


def test_with_news_included_its_findings_stay_as_they_were():
    plain = crossevent.load(MODEL)(TEXT)
    for all_events in (False, True):
        both = crossevent.load(MODEL, schema=SCHEMA | {"include": "news"}, all_events=all_events)(
            TEXT
        )
        assert [event.type for event in both.events] == ["Disaster.Fire", "Leave", "Disaster.Fire"]
        assert both.events[::2] == plain.events and both.events[1].chain == 1


def test_descriptions_alone_serve_and_a_type_may_have_our_roles_or_none():
    types = {"A": "撤离", "B": {"description": "起火", "roles": []}}
    assert [list(each.roles)[:1] for each in read_schema({"types": types}).types.values()] == [
        ["Agent"],
        [],
    ]
    found = crossevent.load(MODEL, schema={"types": types}).eager(0.01)(TEXT)
    assert found.events and all(e.type == "A" or not e.arguments for e in found.events)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_schemas_file_reads_however_it_was_saved(tmp_path, encoding):
    text = "Types:\r\n  撤离:\r\n    Description: 人员离开危险的地方，转移到安全地带\r\n"
    text += '    Examples:\r\n      - "[居民]｛Agent》1｝[撤离]{撤离#1}"\r\n'
    (file := tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    [example] = read_schema(file).examples
    assert told(example) == [("撤离", {"Agent": "居民"})]


def test_decomposed_vietnamese_names_the_same_type():
    example = unicodedata.normalize("NFD", "Họ [rời]{Rời_đi#1}")
    [found] = read_schema(
        {"types": {"Rời đi": {"description": "a", "examples": [example]}}}
    ).examples
    assert (found.text, found.events[0].type) == ("Họ rời", "Rời đi")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"description": " "}, 'type "Leave": its description is missing'),
        ({"descripton": "a"}, 'type "Leave": .*did you mean description'),
        ({"roles": "who"}, 'type "Leave": its roles must be'),
        ({"roles": dict.fromkeys(map(str, range(21)))}, 'type "Leave": it has 21 roles'),
        ({"roles": {"a": "b", "A": "c"}}, 'the role "A" is there twice'),
        ({"examples": "[a]{Leave#1}"}, 'type "Leave": its examples must be a list'),
        ({"examples": [["a"]]}, "example 1 is not text; put it in quotes"),
        ({"examples": ["a"]}, 'type "Leave", example 1: it marks no trigger'),
        ({"examples": ["[a]{Leave#1"]}, 'type "Leave", example 1: column 3'),
        ({"examples": ["[a]{Leav#1}"]}, "example 1: .*did you mean Leave"),
        ({"examples": ["[a]{Leave#1} [b]{why>1}"]}, 'Leave has no role "why"'),
        ({"examples": ["[a]{Leave#1} [b]{who_leaves}"]}, "give the role its event's number"),
        ({"examples": ["[a]{Leave#1}"] * 1001}, "1001 examples"),
    ],
)
def test_a_bad_type_is_named_with_its_fault(changes, message):
    with pytest.raises(CrosseventError, match=message):
        read_schema({"types": {"Leave": LEAVING | changes}})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"schema": {}}, "types must give"),
        ({"schema": "none.yaml"}, "no such schema file"),
        ({"schema": SCHEMA | {"include": "casie"}}, "only news"),
        ({"schema": {"types": {"Life.Death": "a"}, "include": "news"}}, "another name"),
        ({"schema": SCHEMA, "events": "none"}, "needs a model that finds events"),
        ({"schema": SCHEMA, "model": STORED / "heads-1"}, "types are fixed"),
        ({"schema": SCHEMA, "types": "Disaster"}, "no type of this model"),
    ],
)
def test_a_schema_that_cannot_work_is_refused(options, message):
    with pytest.raises(CrosseventError, match=message):
        crossevent.load(**{"model": MODEL} | options)


def test_shards_are_not_resumed_with_another_schema(cli, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    for description, status in (("撤离", 0), ("撤离", 0), ("起火", 1)):
        (schema := tmp_path / "a.json").write_text(json.dumps({"types": {"A": description}}))
        options = "--model", MODEL, "--schema", schema, "-o", f"{tmp_path}/found/"
        assert cli("extract", tmp_path / "a.txt", *options)[0] == status


def continue_from(start, folder, kind="Leave", keeps=True):
    splits = {
        s: only(kind, parse(news_markup(n, n, "Leave"))) for s, n in (("train", 15), ("test", 8))
    }
    settings = TrainingSettings(**PARAMETERS["heads"]["continued"] | {"learning_rate": 0.01})
    start = Start.load(str(start), "cpu", "auto")
    head, scores = continued(start, splits, None, keeps, settings)
    start.write(head, folder)
    return scores["sources"]["own"]["test"]


def test_continued_training_adds_types_and_keeps_or_replaces_ours(tmp_path):
    plain = crossevent.load(MODEL)(TEXT)
    scores = continue_from(MODEL, tmp_path / "a")
    assert scores["triggers_f1"] == scores["linked_arguments_f1"] == 100
    found = crossevent.load(tmp_path / "a")(TEXT)
    assert told(found)[1] == ("Leave", {"who": "客车"})
    assert_same([replace(found, events=found.events[::2])], [plain])
    continue_from(tmp_path / "a", tmp_path / "b", "Disaster.Fire")
    assert told(crossevent.load(tmp_path / "b")(TEXT)) == told(found)
    continue_from(MODEL, tmp_path / "c", keeps=False)
    assert told(crossevent.load(tmp_path / "c")(TEXT)) == told(found)[1:2]


def test_a_stored_continued_model_finds_the_same():
    found = crossevent.load(STORED / "continued-1")(TEXT)
    assert [kind for kind, _ in told(found)] == ["Disaster.Fire", "Leave", "Disaster.Fire"]
    assert told(found)[1][1] == {"who": "客车"}


def test_a_schema_leaves_trained_types_as_they_are():
    trained = crossevent.load(STORED / "continued-1")(TEXT)
    for include, kept in (("news", trained.events), (None, trained.events[1:2])):
        schema = {"types": {"leave": "起火"}} | ({"include": include} if include else {})
        found = crossevent.load(STORED / "continued-1", schema=schema)(TEXT)
        assert [(e.trigger, e.arguments) for e in found.events] == [
            (e.trigger, e.arguments) for e in kept
        ]


def test_a_corpus_may_spell_the_schemas_labels_in_its_own_way():
    splits = {"train": only("leave", parse(news_markup(4, 4, "leave")))}
    settings = TrainingSettings(**PARAMETERS["heads"]["continued"] | {"least_steps": 1})
    schema = read_schema({"types": {"Leave": {"description": "撤离", "roles": {"Who": "客"}}}})
    head, _ = continued(Start.load(str(MODEL), "cpu", "auto"), splits, schema, True, settings)
    assert head.config.roles_of == {"Leave": ["Who"]} and head.config.words["Leave"].counts


def test_a_second_schema_takes_the_place_of_the_first():
    first = crossevent.load(MODEL, schema=SCHEMA)
    second = first.taught(read_schema({"types": {"A": "a"}, "include": "news"}))
    assert "Leave" not in {event.type for event in second(TEXT).events}


def test_the_trials_train_as_a_user_would():
    assert PARAMETERS["own_types"]["training"] == PARAMETERS["heads"]["continued"]


def test_suggestions_are_doubtful_varied_and_new():
    def found(text, confidence):
        return Document(text, text, "en", events=(Event(Span(0, 4, "A", confidence)),))

    given = {"Sold it.": 0.99, "Gave it.": 0.5, "Gave up.": 0.45, "Lent it.": 0.3, "Paid it.": 0.5}
    documents = [found(*each) for each in given.items()] * 2
    chosen = suggestions(documents, 3, {"A"}, [Document("old", "Hello.\n\nPAID it.")])
    assert [each.text for each in chosen] == ["Gave it.", "Lent it.", "Gave up."]
    assert suggestions(documents, 3, {"B"}) == []


@pytest.mark.parametrize("tool", ["doccano", "label-studio", "brat"])
def test_suggested_sentences_come_back_from_a_tool_with_their_events(cli, tmp_path, tool):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    (schema := tmp_path / "a.json").write_text(json.dumps(SCHEMA | {"include": "news"}))
    command = "suggest", tmp_path / "a.txt", "--model", MODEL, "--schema", schema, "-n", 1
    assert cli(*command, "--to", tool, "-o", f"{tmp_path}/out/")[0] == 0
    [back] = read_documents(tmp_path / "out")
    [(kind, roles)] = told(back)
    assert (back.text, kind, [*roles.values()]) == ("客车撤离。", "Leave", ["客车"])


def test_spans_are_scored_by_overlap_with_a_table_of_confusions(cli, tmp_path):
    [gold] = parse("[a b]{X} [c d]{Y} [e]{Y} f [g]{X}")
    [found] = parse("[a]{X} [b]{X} [c]{X} d [e]{Y} [f]{Y} g")
    for name, document in (("gold", gold), ("found", found)):
        write_documents([document], tmp_path / f"{name}.jsonl")
    command = "score", "spans", tmp_path / "gold.jsonl", tmp_path / "found.jsonl", "--confusions"
    report = json.loads(cli(*command, "--overlap", "--json")[1])
    assert (report["correct"], score_spans([gold], [found]).total.correct) == (2, 1)
    pairs = {(each["gold"], each["predicted"]): each["count"] for each in report["confusions"]}
    assert pairs == {("Y", "X"): 1, ("X", None): 1, (None, "X"): 1, (None, "Y"): 1}
    assert "3  (nothing) → X" in cli(*command)[1]
    sides = parse("[a b]{R>1} [c d]{T#1}"), parse("a [b]{R>1} [c]{T#1} d")
    assert [score_links(*sides, overlap=flag).total.f1 for flag in (False, True)] == [0, 100]


def test_no_type_that_is_held_out_is_trained_on():
    trained = [read_schema(file).types for file in (ROOT / "data/news-events/types").glob("*.yaml")]
    names = [name for own in trained for name in own]
    assert len(names) == len(set(names)) > 150
    for split in ("dev", "test"):
        splits, described = load_unseen(UnseenChoice(corpus="written", split=split))
        assert described["types"].keys().isdisjoint(names)
        assert {d.text for d in splits["train"]}.isdisjoint(d.text for d in splits[split])


@pytest.mark.sample
def test_with_no_examples_a_types_name_and_description_give_its_triggers():
    roles = {"sponsor": "the company that pays", "sponsored": "the team or event"}
    types = {
        "Deal.Sponsorship": {
            "description": "A company sponsors a team or an event.",
            "roles": roles,
        },
        "Cyber.Phishing": {
            "description": "A scammer tricks people with false emails.",
            "roles": [],
        },
        "质押": {"description": "股东把股份质押给他人。", "roles": []},
    }
    extractor = crossevent.load(schema={"types": types})
    assert told(extractor("Harlow Bank will sponsor the Oslo marathon.")) == [
        ("Deal.Sponsorship", {"sponsor": "Harlow Bank", "sponsored": "the Oslo marathon"})
    ]
    assert told(extractor("On Monday, a gang tricked 300 pensioners.")) == [("Cyber.Phishing", {})]
    assert told(extractor("张明于3月5日质押了500万股。")) == [("质押", {})]
    assert told(extractor("Police arrested two men after a fire in Leeds.")) == []


def test_a_name_with_no_words_gives_no_hint():
    head = Start.load(str(MODEL), "cpu", "auto")
    schema = read_schema({"types": {"42.": "???", "Road.Fire": "起火"}})
    words = teaching.with_schema(head.head, schema, head.encoder).config.words
    assert not words["42."].hints
    assert "fire" in words["Road.Fire"].hints and "road" not in words["Road.Fire"].hints


@pytest.mark.sample
def test_the_manual_goes_from_a_description_to_a_trained_type(tmp_path):
    """In a real shell, with the real model. The gold stands for the user who corrects."""
    page = ROOT / "docs/own-types.md"
    [schema] = manual.blocks(page, "yaml").values()
    start, project = Project(tmp_path), Project(tmp_path / "my-types")
    first, *rest, _trials = manual.blocks(page, "console").values()
    start.run("bash", "-ec", re.sub(r"(?m)^pip .*", "", first))
    (project.root / "schema.yaml").write_text(schema, encoding="utf-8")
    splits, _ = load_unseen(UnseenChoice(corpus="written", split="dev"))
    write_documents(
        (each.unlabelled() for each in splits["dev"][:60]), project.root / "articles.jsonl"
    )
    triggers = [
        (each.text, each.text[e.trigger.start : e.trigger.end])
        for each in splits["dev"][:60]
        for e in each.events
        if e.type == "Sponsorship"
    ]

    def corrected(sentence):
        def is_right(event):
            words = sentence.text[event.trigger.start : event.trigger.end]
            return any(sentence.text in t and (words in w or w in words) for t, w in triggers)

        return replace(sentence, events=tuple(filter(is_right, sentence.events)))

    *suggesting, training = rest
    for script in suggesting:
        project.run("bash", "-ec", script)
    suggested = read_documents(project.root / "to-label.jsonl")
    write_documents(map(corrected, suggested), project.root / "corrected.jsonl", "doccano")
    project.run("bash", "-ec", training)
    assert read_json(project.root / "metrics/heads.json")["own_events"]["epochs"]
    found = read_documents(project.root / "found.jsonl")
    sponsored = [any(e.type == "Sponsorship" for e in each.events) for each in found]
    gold = [any(e.type == "Sponsorship" for e in each.events) for each in splits["dev"][:60]]
    assert sum(a == b for a, b in zip(sponsored, gold, strict=True)) >= 48
    assert any("." in event.type for d in found for event in d.events)
