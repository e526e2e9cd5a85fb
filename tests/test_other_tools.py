"""Other tools' labels: each is read as its makers define it, or stops the reading."""

import json
from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from conftest import ROOT, STORED

from crossevent import CrosseventError, Document, Event, Span
from crossevent.core.document import to_record
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.formats import read_documents, write_documents

TEXT = "Mara fled Leeds."
NAMES = (Span(0, 4, "PER"), Span(10, 15, "LOC"))
FLED = Event(Span(5, 9, "Flee"), (Span(0, 4, "Who"), Span(10, 15, "From")))
TRIPLES = [[0, 4, "PER"], [10, 15, "LOC"]]
WORDS = ["Mara", "fled", "Leeds", "."]
TAGS = ["B-PER", "O", "B-LOC", "O"]
DRAWN = [*TRIPLES, [5, 10, "Flee"]]  # the mouse took a space too
OFFSETS = [
    {"id": n, "label": label, "start_offset": start, "end_offset": end}
    for n, (start, end, label) in enumerate(DRAWN)
]
REGIONS = [
    {"id": f"r{n}", "type": "labels", "to_name": "body", "value": value}
    for n, value in enumerate({"start": a, "end": b, "labels": [label]} for a, b, label in DRAWN)
]
ARROWS = [
    {"type": "relation", "from_id": "r2", "to_id": "r0", "direction": "right", "labels": ["Who"]},
    {"type": "relation", "from_id": "r1", "to_id": "r2", "direction": "left", "labels": ["From"]},
]
MENTIONS = [
    {"id": "a", "entity_type": "PER", "start": 0, "end": 1},
    {"id": "b", "entity_type": "LOC", "start": 2, "end": 3},
]


def window(*arguments):
    event = {"event_type": "Flee", "trigger": {"start": 1, "end": 2}, "arguments": arguments}
    return {"tokens": WORDS, "entity_mentions": MENTIONS, "event_mentions": [event]}


WITH_NAMES = {
    "doccano": {"id": 1, "text": TEXT, "label": TRIPLES, "Comments": []},
    "doccano 1.6": {"id": 1, "data": TEXT, "label": TRIPLES},
    "doccano 1.0": {"text": TEXT, "labels": TRIPLES, "meta": {}},
    "doccano's first": {"text": TEXT, "entities": TRIPLES},
    "doccano, no relation": {"text": TEXT, "entities": OFFSETS[:2], "relations": []},
    "JSON-MIN": {"text": TEXT, "ner": [each["value"] for each in REGIONS[:2]], "annotator": 1},
    "CLUENER": {"text": TEXT, "label": {"PER": {"Mara": [[0, 3]]}, "LOC": {"Leeds": [[10, 14]]}}},
    "Hugging Face": {"tokens": WORDS, "ner_tags": TAGS},
}
WITH_EVENTS = {
    "doccano": {
        "text": TEXT,
        "entities": OFFSETS,
        "relations": [
            {"id": 1, "from_id": 2, "to_id": 0, "type": "Who"},
            {"id": 2, "from_id": 2, "to_id": 1, "type": "From"},
        ],
    },
    "Label Studio": {
        "data": {"body": TEXT, "url": "u"},
        "predictions": [7],
        "annotations": [
            {"result": REGIONS + ARROWS, "updated_at": "2025"},
            {"result": [], "updated_at": "2026", "was_cancelled": True},
            {"result": REGIONS[:1], "updated_at": "2024"},
        ],
    },
    "TextEE": {"wnd_id": "w", "text": TEXT, "lang": "en"}
    | window({"role": "Who", "start": 0, "end": 1}, {"role": "From", "start": 2, "end": 3}),
    "OneIE": {"sent_id": "s", "sentence": TEXT, "relation_mentions": []}
    | window({"role": "Who", "entity_id": "a"}, {"role": "From", "entity_id": "b"}),
}


@pytest.fixture
def saved(tmp_path):
    def saved(*records):
        (tmp_path / "a.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
        return tmp_path / "a.jsonl"

    return saved


@pytest.mark.parametrize("tool", WITH_NAMES)
def test_names(saved, tool):
    [document] = read_documents(saved(WITH_NAMES[tool]))
    assert (document.text[:15], document.entities, document.events) == (TEXT[:15], NAMES, ())


@pytest.mark.parametrize("tool", WITH_EVENTS)
def test_events(saved, tmp_path, tool):
    (tmp_path / "a.json").write_text(json.dumps([WITH_EVENTS[tool]], indent=2))
    for file in (saved(WITH_EVENTS[tool]), tmp_path / "a.json"):
        [document] = read_documents(file)
        assert (document.text, document.entities, document.events) == (TEXT, NAMES, (FLED,))


def test_duee(saved):
    arguments = [{"argument_start_index": 0, "role": "地点", "argument": "南京 ", "alias": []}]
    event = {
        "event_type": "起火",
        "trigger": "失火",
        "trigger_start_index": 5,
        "arguments": arguments,
    }
    [document] = read_documents(saved({"text": "南京 商场失火", "event_list": [event]}))
    assert document.events == (Event(Span(5, 7, "起火"), (Span(0, 2, "地点"),)),)


def test_a_trigger_with_no_relation_is_an_event_and_a_name_with_one_is_not(saved, caplog):
    lives = [{"id": 1, "from_id": 0, "to_id": 1, "type": "lives_in"}]
    other = {"text": TEXT, "entities": OFFSETS, "relations": lives}
    first, _ = read_documents(saved(other, WITH_EVENTS["doccano"]))
    assert (first.entities, first.events) == (NAMES, (Event(FLED.trigger),))
    assert "relations that leave no trigger: 1" in caplog.text


@pytest.mark.parametrize("start", [2, 3])
def test_doccano_counts_an_emoji_as_two_and_a_script_may_not(saved, start):
    [document] = read_documents(saved({"text": f"🔥 {TEXT}", "label": [[start, start + 4, "PER"]]}))
    assert document.entities == (Span(2, 6, "PER"),)


def test_hugging_faces_numbers_have_their_names_in_parquet(tmp_path):
    feature = {"feature": {"names": ["O", "B-PER", "B-LOC"], "_type": "ClassLabel"}}
    note = json.dumps({"info": {"features": {"ner_tags": feature | {"_type": "List"}}}})
    table = pa.table(
        {"tokens": [WORDS], "ner_tags": [[1, 0, 2, 0]]}, metadata={"huggingface": note}
    )
    pq.write_table(table, tmp_path / "a.parquet")
    assert read_documents(tmp_path / "a.parquet")[0].entities == NAMES


UNREAD = {
    "spans": {"text": TEXT, "spans": [{"start": 0, "end": 4, "label": "PER"}]},
    "spo_list": {"text": TEXT, "spo_list": [{"predicate": "left", "subject": "Mara"}]},
    "gold": {"text": TEXT, "gold": {"names": TRIPLES}},
    "bio": {"text": TEXT, "bio": ["B-person", "O"]},
    "ner_tags": {"text": TEXT, "ner_tags": [1, 0, 2, 0]},
    "label": {"text": TEXT, "label": [["0", "4", "PER", "Mara"]]},
    "ner": {"text": TEXT, "ner": [{"text": "Mara", "type": "PER"}]},
    "cell": {"text": TEXT, "cell": "[(0, 4, 'PER')]"},
    "row": {"text": TEXT, "row": "B-PER O B-LOC O"},
}


@pytest.mark.parametrize("key", UNREAD)
def test_other_labels_stop_convert_and_training_and_are_a_finding(cli, saved, key):
    file = saved(UNREAD[key])
    status, out, err = cli("convert", file)
    assert (status, out, f'a.jsonl:1: "{key}" holds labels' in err) == (1, "", True)
    with pytest.raises(CrosseventError, match="not understood"):
        load_corpus(CorpusSettings(corpus="own", path=str(file)), None)
    [split] = json.loads(cli("audit", file, "--json")[1])["splits"].values()
    assert split["findings"]["unread_labels"]["count"] == 1
    assert cli("extract", file, "--model", STORED / "model-1-characters")[0] == 0


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"tokens": WORDS, "ner_tags": [1, 0, 2, 0]}, "are numbers"),
        ({"text": TEXT, "annotations": [OFFSETS[0] | {"label": 7}]}, "are numbers"),
        ({"text": TEXT, "event_list": [{"event_type": "a", "trigger": "fled"}]}, "DuEE-fin"),
        ({"text": TEXT, "label": [[0, 99, "PER"]]}, "not a span"),
        ({"data": {"text": TEXT}, "annotations": [{"result": ARROWS}]}, "which is not there"),
        ({"data": {"text": TEXT}, "annotations": [{"was_cancelled": True}]}, "skipped it"),
    ],
)
def test_what_cannot_be_placed_is_named(cli, saved, record, message):
    file = saved(record)
    with pytest.raises(CrosseventError, match=message):
        read_documents(file)
    [split] = json.loads(cli("audit", file, "--json")[1])["splits"].values()
    assert split["findings"]["unread_labels"]["count"] == 1
    assert cli("extract", file, "--model", STORED / "model-1-characters")[0] == 0


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"start": 0, "end": 4, "labels": "PER"}, '"labels" must be a list'),
        ({"start": 0, "end": 4, "labels": 5}, '"labels" must be a list'),
        (5, '"value" must be an object'),
    ],
)
def test_a_malformed_region_of_label_studios_is_named(saved, value, message):
    result = [{"type": "labels", "value": value}]
    with pytest.raises(CrosseventError, match=message):
        read_documents(saved({"data": {"text": TEXT}, "annotations": [{"result": result}]}))


def test_an_id_that_is_no_string_is_read(saved):
    result = [REGIONS[0] | {"id": [1]}]
    task = {"data": {"text": TEXT}, "annotations": [{"result": result}]}
    window = {"tokens": WORDS, "entity_mentions": [MENTIONS[0] | {"id": [1]}]}
    for record in (task, window):
        assert read_documents(saved(record))[0].entities == NAMES[:1]


def test_a_class_is_metadata_and_so_are_stored_labels_and_what_extract_ignores(cli, saved):
    own = {"label": "sport", "labels": ["a", "b"], "segments": [{"start": 0.5, "text": "a"}]}
    own |= {"source": {"type": "blog", "post_id": 1}, "media": [{"type": "a", "position": 1}]}
    record = {"text": TEXT, **own, "metadata": {"spans": TRIPLES}}
    assert read_documents(saved(record))[0].metadata == own | {"spans": TRIPLES}
    post = {"entities": {"hashtags": []}, "events": 3, "tokens": 17, "language": {"code": "en"}}
    status, out, _ = cli(
        "extract", saved({"text": "起火"} | post), "--model", STORED / "model-1-characters"
    )
    assert (status, json.loads(out)["metadata"]) == (0, post)


@pytest.mark.parametrize(
    "others", [{"Comments": []}, {"relations": [], "tokens": [[0, 4]], "tags": ["a"]}]
)
def test_our_own_labels_are_read_beside_another_tools_keys(saved, others):
    record = to_record(Document("a", TEXT, events=(FLED,))) | others | {"key": "b"}
    assert read_documents(saved(record))[0].events == (FLED,)
    assert read_documents(saved(record), id_column="key")[0].events == (FLED,)


def test_labels_are_not_moved_onto_a_joined_text(saved):
    file = saved(WITH_NAMES["doccano"] | {"title": "Flight"})
    with pytest.raises(CrosseventError, match="point into one text"):
        read_documents(file, text_column=["title", "text"])


def labels(document):
    chains = {frozenset((e.trigger, frozenset(e.arguments)) for e in c) for c in document.chains()}
    return document.text, set(document.entities), chains, set(document.unlinked_arguments)


AWKWARD = Document(
    "../a b/CON",
    "🔥 Mara\r\nLee fled 𠮷田 twice, and fled",
    entities=(Span(2, 11, "PER"), Span(17, 19, "Move")),
    events=(
        Event(Span(12, 16, "Flee"), (Span(2, 11, "Who"), Span(2, 11, "ARG1")), 0),
        Event(Span(12, 16, "Move"), (Span(17, 19, "From"), Span(20, 25, "From")), 1),
        Event(Span(31, 35, "Flee"), (Span(2, 11, "Party2"), Span(12, 16, "SameDay")), 0),
    ),
    unlinked_arguments=(Span(27, 30, "Time"),),
)


@pytest.mark.parametrize("format", ["brat", "doccano", "label-studio"])
def test_events_roles_and_chains_survive_each_writer_and_its_reader(tmp_path, format):
    given = [
        AWKWARD,
        replace(AWKWARD, id="../A B/con", text=AWKWARD.text + "."),
        Document("c", "c"),
    ]
    given += [*read_documents(ROOT / "data/sample/zh"), *read_documents(ROOT / "data/sample/en")]
    write_documents(given, f"{tmp_path}/out/", format)
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    found = sorted(read_documents(tmp_path / "out"), key=lambda document: document.text)
    assert [*map(labels, found)] == [*map(labels, sorted(given, key=lambda d: d.text))]


def test_brat_never_replaces_corrected_files(tmp_path):
    write_documents([AWKWARD], tmp_path / "out", "brat")
    with pytest.raises(CrosseventError, match="not an empty folder"):
        write_documents([AWKWARD], tmp_path / "out", "brat")


@pytest.mark.parametrize("link", ["*\tEquiv E1 E3", "R1\tCoreference Arg1:T3 Arg2:T1"])
def test_brats_coreference_makes_chains(tmp_path, link):
    (tmp_path / "a.txt").write_text("fire rain blaze")
    places = enumerate(["0 4\tfire", "5 9\train", "10 15\tblaze"], start=1)
    lines = [f"T{n}\tA {place}\nE{n}\tA:T{n}" for n, place in places]
    (tmp_path / "a.ann").write_text("\n".join([*lines, link]))
    assert [event.chain for event in read_documents(tmp_path)[0].events] == [0, 1, 0]


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_space_in_a_token_or_a_label_of_tagged_columns(tmp_path, gap):
    rows = [
        ("Mara", "B-PER"),
        ("de Wit", "I-PER"),
        ("left", "O"),
        ("today", "B-End Date"),
        (".", "O"),
    ]
    (tmp_path / "a.conll").write_text("".join(gap.join([w, "_", "O", t]) + "\n" for w, t in rows))
    [document] = read_documents(tmp_path / "a.conll")
    assert document.text == "Mara de Wit left today ."
    assert document.entities == (Span(0, 11, "PER"), Span(17, 22, "End Date"))


def test_a_wider_row_that_is_neither_is_refused(tmp_path):
    (tmp_path / "a.conll").write_text("Mara B-PER 0.9\nleft O\nLeeds B-LOC\n")
    with pytest.raises(CrosseventError, match=r"a\.conll:1: it has more columns"):
        read_documents(tmp_path / "a.conll")


def test_a_span_with_an_outer_space_keeps_its_tag(tmp_path):
    write_documents([Document("a", TEXT, entities=(Span(0, 5, "PER"),))], tmp_path / "a.bio")
    assert "Mara\tB-PER\nfled\tO" in (tmp_path / "a.bio").read_text()
