"""A document's date and story, an event's status and cluster, and a span's value."""

import datetime
import json
from dataclasses import replace

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from conftest import STORED

from crossevent import CrosseventError, Document, Event, Span
from crossevent.core.document import from_record, to_record
from crossevent.core.schema import ROLES
from crossevent.core.splits import read_splits, write_splits
from crossevent.corpora.formats import read_documents, write_documents

DAY = datetime.date(2024, 3, 9)
TIME = Span(0, 4, "Time", value="2024-03-08")
FIRE = Event(Span(11, 13, "Disaster.Fire"), (TIME,), 0, status="actual", cluster="c1")
FULL = Document(
    "a.txt",
    "8日凌晨，合肥一辆货车起火。",
    "zh",
    (Span(5, 7, "LOC"),),
    (FIRE,),
    date=DAY,
    story="s1",
)
RECORD = {
    "id": "a.txt",
    "language": "zh",
    "date": "2024-03-09",
    "story": "s1",
    "text": FULL.text,
    "entities": [{"start": 5, "end": 7, "text": "合肥", "label": "LOC"}],
    "events": [
        {
            "trigger": {"start": 11, "end": 13, "text": "起火"},
            "type": "Disaster.Fire",
            "status": "actual",
            "chain": 0,
            "cluster": "c1",
            "arguments": [
                {"start": 0, "end": 4, "text": "8日凌晨", "role": "Time", "value": "2024-03-08"}
            ],
        }
    ],
}
EVENT = {"trigger": {"start": 0, "end": 1}, "type": "T"}


@pytest.fixture
def read(tmp_path):
    """A record's document, once it has been through both of our formats unchanged."""

    def read(record):
        (tmp_path / "given.jsonl").write_text(json.dumps({"text": "a b"} | record))
        [document] = read_documents(tmp_path / "given.jsonl")
        for name in ("a.jsonl", "a.parquet"):
            write_documents([document], tmp_path / name)
            assert [*map(to_record, read_documents(tmp_path / name))] == [to_record(document)]
        return document

    return read


def test_the_fields_survive_json_parquet_and_splits(read, tmp_path):
    assert read(RECORD) == from_record(RECORD) == FULL
    assert to_record(read(RECORD)) == to_record(from_record(RECORD)) == RECORD
    write_splits(tmp_path / "corpus", {"train": [FULL]})
    assert to_record(read_splits(tmp_path / "corpus")["train"][0]) == RECORD
    pd.read_parquet(tmp_path / "a.parquet").to_parquet(tmp_path / "b.parquet")
    assert to_record(read_documents(tmp_path / "b.parquet")[0]) == RECORD


@pytest.mark.parametrize("name", ["documents-2.jsonl", "documents-2.parquet"])
def test_stored_documents_have_them(name):
    assert [*map(to_record, read_documents(STORED / name))] == [RECORD]


def test_an_earlier_releases_date_and_status_stay_where_programs_read_them():
    [document] = read_documents(STORED / "documents-1-own-fields.parquet")
    assert (document.date, document.metadata) == (None, {"date": "2024-03-09", "story": "s"})
    assert (document.events[0].status, document.events[0].attributes) == (
        None,
        {"status": "actual"},
    )


def test_a_tables_date_column_is_metadata(tmp_path):
    (tmp_path / "a.csv").write_text("text,date\na,2024-03-09\n")
    pq.write_table(pa.table({"text": ["a"], "date": [DAY]}), tmp_path / "a.parquet")
    for document in read_documents(tmp_path):
        assert (document.date, document.metadata) == (None, {"date": "2024-03-09"})


@pytest.mark.parametrize(
    "own",
    [
        *({"date": each} for each in ("last Tuesday", "2024-03-09T00:00:00", "20240309", "")),
        *({"date": each} for each in ("2024-02-30", 20240309, [2024, 3, 9])),
        {"Date": "9 March"},
        {"story": 7},
    ],
    ids=str,
)
def test_a_value_that_fits_no_field_is_metadata(read, own):
    document = read(own)
    assert (document.date, document.story, document.metadata) == (None, None, own)


@pytest.mark.parametrize("own", [{"status": "draft"}, {"status": ["actual"]}, {"cluster": 3}])
def test_an_events_is_an_attribute(read, own):
    [event] = read({"events": [EVENT | own]}).events
    assert (event.status, event.cluster, event.attributes) == (None, None, own)


def test_a_spans_is_kept_by_its_document_or_event(read):
    span = {"start": 2, "end": 3, "value": 0}
    event = EVENT | {"arguments": [span | {"role": "Amount", "value": {"usd": 5}}]}
    document = read({"entities": [span | {"label": "MONEY"}], "events": [event]})
    assert document.metadata == {"span_values": {"MONEY 2-3": 0}}
    assert document.events[0].attributes == {"span_values": {"Amount 2-3": {"usd": 5}}}


def test_a_field_and_metadata_of_the_same_name_are_both_kept(read):
    document = read({"date": "2024-03-09", "story": 7, "metadata": {"date": "old", "story": 8}})
    assert document.date == DAY
    assert document.metadata == {"story (top level)": 7, "date": "old", "story": 8}


def test_a_time_of_day_is_never_dropped(tmp_path):
    moment = datetime.datetime(2024, 3, 9, 8, 30)
    with pytest.raises(CrosseventError, match="its date must be a datetime"):
        replace(FULL, date=moment)
    table = pq.read_table(STORED / "documents-1.parquet").append_column("date", [[moment]])
    pq.write_table(table, tmp_path / "a.parquet")
    assert read_documents(tmp_path / "a.parquet")[0].metadata["date"] == "2024-03-09 08:30:00"


def test_comparisons_ignore_a_value():
    plain = replace(TIME, value=None)
    assert len({plain, TIME}) == 1 and plain <= TIME <= plain


@pytest.mark.parametrize("options", [(), ("-o", "out/"), ("-o", "out/", "--to", "parquet")])
def test_extract_keeps_the_date_and_story(cli, tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jsonl").write_text(json.dumps(RECORD | {"entities": "none"}))
    status, out, _ = cli("extract", "a.jsonl", "--model", STORED / "model-1-characters", *options)
    found = read_documents("out")[0] if options else from_record(json.loads(out))
    assert (status, found.date, found.story) == (0, DAY, "s1")


@pytest.mark.parametrize("format", ["bio", "conll2012", "brat", "doccano", "label-studio"])
def test_a_writer_keeps_them_or_says_so(tmp_path, caplog, format):
    write_documents([FULL], tmp_path / "out", format)
    assert all(f"{what} (1)" in caplog.text for what in ("statuses", "clusters", "values"))
    [back] = read_documents(tmp_path / "out", format)
    is_kept = format in ("doccano", "label-studio")
    assert (back.date, back.story) == ((DAY, "s1") if is_kept else (None, None))
    assert ("dates (1), documents' stories (1)" in caplog.text) != is_kept


@pytest.mark.parametrize("format", ["events-csv", "events-parquet"])
def test_a_table_of_events_has_their_columns_only_if_they_are_filled(tmp_path, format):
    def table(*documents):
        write_documents(documents, tmp_path / "out", format)
        return (pd.read_csv if format == "events-csv" else pd.read_parquet)(tmp_path / "out")

    own = Document("b", "b", events=(Event(Span(0, 1, "T")),), metadata={"date": "Monday"})
    assert table(own).iloc[:, 11:].to_dict("records") == [{"date": "Monday"}]
    both = table(own, FULL).iloc[:, 11:]
    assert list(both) == ["date", "story", "status", "cluster", "when", *ROLES, "metadata.date"]
    assert [*map(str, both.iloc[1, :4])] == ["2024-03-09", "s1", "actual", "c1"]
    assert both["metadata.date"][0] == "Monday"


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"id": 1.5}, '"id" must be a string, not 1.5'),
        ({"metadata": []}, '"metadata" must be an object, not []'),
        ({"events": [3]}, 'each of "events" must be an object, not 3'),
        ({"tokens": [[0]]}, 'each of "tokens" must be a [start, end] pair, not [0]'),
        ({"events": [EVENT | {"chain": True}]}, '"chain" must be a whole number, not True'),
        (
            {"events": [EVENT, EVENT | {"trigger": {"start": "0", "end": 1}}]},
            "\"start\" must be a whole number, not '0' (in events[1].trigger)",
        ),
        (
            {"entities": [{"start": 0, "end": 1}]},
            "\"label\" is missing from an object with keys ['start', 'end'] (in entities[0])",
        ),
    ],
)
def test_an_invalid_field_is_named_with_its_file_and_line(read, record, message):
    with pytest.raises(CrosseventError) as raised:
        read(record)
    assert f"given.jsonl:1: {message}" in str(raised.value)
