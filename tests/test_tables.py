import csv
import datetime
import io
import json
import random
import tracemalloc
from dataclasses import replace

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.formats import Input, Reading, read_documents, write_documents

TEXTS = ['8日凌晨，合肥一辆货车起火; 司机说:"没有人受伤",\n\n消防部门已经赶到。', "大火" * 100_000]
ROWS = [["ID", "Text", "来源"], ["a", TEXTS[0], "本报"], ["", TEXTS[1], ""]]
EXPECTED = [
    Document("a", TEXTS[0], "zh", metadata={"来源": "本报"}),
    Document("a.csv#2", TEXTS[1], "zh", metadata={"来源": ""}),
]
ARGUMENTS = (Span(0, 2, "Location", 0.25), Span(2, 4, "Object"))
FOUND = Document(
    "=1+1", "合肥货车起火", "zh", events=(Event(Span(4, 6, "fire", 0.9), ARGUMENTS, chain=0),)
)


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_documents(tmp_path / name, **options)

    return read


def saved(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_table_as_people_save_it_reads_like_a_clean_one(read, encoding, delimiter, line_end):
    rows = [["新闻, 2024"], [], ROWS[0], ROWS[1], ["", "", ""], ROWS[2], []]
    content = saved(rows, delimiter=delimiter, lineterminator=line_end)
    assert read(content.encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "content",
    [
        "News, March, 2024\ntext;city, region, country\na, b;c\n",
        '"Name; full","text"\nc,"a, b"\n',
        "author's name|text|editor's, if any\nc|a, b|d\n",
        'tags (a;b|c),text\nc,"a, b"\n',
        "text\tcity; region\na, b\tc\n",
        'News, 2024\n"text"\na, b\n',
    ],
)
def test_a_delimiter_in_a_title_or_a_columns_name_is_not_the_tables(read, content):
    assert [document.text for document in read(content)] == ["a, b"]


def test_blocks_may_end_anywhere(read, monkeypatch):
    monkeypatch.setattr("crossevent.corpora.formats.source.BLOCK_BYTES", 7)
    assert read(saved(ROWS)) == EXPECTED


def test_no_cell_is_lost_to_an_odd_header(read):
    (document,) = read(",text,a,a,\n0,b,c,d,\n")
    assert document.metadata == {"(column 1)": "0", "a": "c", "a (column 4)": "d"}


def test_a_typed_table_with_a_footer(read, caplog):
    assert read('id, text\n1, "a, b"\nOne article\n') == [Document("1", "a, b")]
    assert "a.csv:3: passed over a row" in caplog.text
    assert read("id,text\n1, a\n2,\n") == [Document("1", " a"), Document("2", "")]


def test_one_column_needs_no_quotes_and_tabs_need_none(read):
    assert [d.text for d in read('text\na, b; c\n"d\ne"\n')] == ["a, b; c", "d\ne"]
    content = 'n\tbody\n1\t"No," he said\n2\t"Unclosed\n3\tc\n'
    texts = [d.text for d in read(content, "a.tsv", text_column="body")]
    assert texts == ['"No," he said', '"Unclosed', "c"]


def test_tsv_is_tagged_columns_unless_a_text_column_is_named(read):
    assert read("text\tO\nHanoi\tB-LOC\n", "a.tsv")[0].entities == (Span(5, 10, "LOC"),)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("kind,body\ntext,b\n", {}, """a.csv:1: no column is called "text"; .*'kind', 'body'"""),
        ("text,text\na,b\n", {}, '2 columns are called "text"'),
        ("text\na\n", {"id_column": "url"}, 'no column is called "url".*--id-column'),
        ('id,text\n1,"a\nb"\n2,c, d\n', {}, "a.csv:4: 3 cells, where the header has 2"),
        ('id,text\n1,"a\n2,b\n', {}, "a.csv:2: a cell's quotes do not pair up"),
    ],
)
def test_a_bad_table_names_the_place_and_the_cause(read, content, options, message):
    with pytest.raises(CrosseventError, match=message):
        read(content, **options)


def test_a_folder_passes_over_a_table_without_articles(tmp_path, caplog):
    for name, content in {"a.txt": "a", "b.csv": "text\nb", "index.csv": "file\na.txt"}.items():
        (tmp_path / name).write_text(content)
    assert [document.text for document in read_documents(tmp_path)] == ["a", "b"]
    assert "1 other file, index.csv" in caplog.text


def test_any_parquet_or_json_lines_with_a_column_of_text(read, tmp_path):
    columns = {"n": [7.0], "Body": ["a"], "day": [datetime.date(2024, 1, 2)], "x": [float("nan")]}
    pq.write_table(pa.table(columns), tmp_path / "a.parquet")
    expected = [Document("7", "a", metadata={"day": "2024-01-02", "x": None})]
    chosen = {"text_column": "body", "id_column": "n"}
    assert read_documents(tmp_path / "a.parquet", **chosen) == expected
    line = '{"n": 7, "body": "a", "day": "2024-01-02", "x": null}'
    assert read(line, "a.jsonl", **chosen) == expected
    with pytest.raises(CrosseventError, match="choose one of 'n', 'Body', 'day', 'x'"):
        read_documents(tmp_path / "a.parquet")
    with pytest.raises(CrosseventError, match=r'row 1: "n" holds 7\.0, which is not text'):
        read_documents(tmp_path / "a.parquet", text_column="n")


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet"])
def test_confidence_is_kept_through_many_batches(tmp_path, name):
    write_documents([FOUND] * 2500, tmp_path / name)
    documents = read_documents(tmp_path / name)
    (event,) = documents[-1].events
    assert documents == [FOUND] * 2500
    assert [span.confidence for span in (event.trigger, *event.arguments)] == [0.9, 0.25, None]


def test_documents_that_went_through_pandas_keep_their_labels(tmp_path):
    write_documents([FOUND], tmp_path / "a.parquet")
    pd.read_parquet(tmp_path / "a.parquet").to_parquet(tmp_path / "b.parquet")
    assert read_documents(tmp_path / "b.parquet") == [FOUND]


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet", "a.csv"])
def test_the_first_document_needs_only_the_start_of_the_file(tmp_path, name):
    documents = [
        Document(str(number), random.Random(number).randbytes(800).hex())
        for number in range(25_000)
    ]
    if name == "a.csv":
        (tmp_path / name).write_text(saved([["text"], *([d.text] for d in documents)]))
    else:
        write_documents(documents, tmp_path / name)
    tracemalloc.start()
    first = next(iter(Input(tmp_path / name, Reading())))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert first.text == documents[0].text
    assert peak < 20e6


def test_events_as_csv_open_in_a_spreadsheet_and_in_pandas(cli, tmp_path):
    write_documents([FOUND, Document("quiet", "")], tmp_path / "a.jsonl")
    err = cli("convert", tmp_path / "a.jsonl", "-o", tmp_path / "events.csv")[2]
    assert "leaves out documents without events (1)" in err
    assert (tmp_path / "events.csv").read_bytes().startswith(b"\xef\xbb\xbfdocument,")
    (row,) = pd.read_csv(tmp_path / "events.csv").to_dict("records")
    assert json.loads(row.pop("argument_spans")) == [
        {"start": 0, "end": 2, "text": "合肥", "confidence": 0.25, "role": "Location"},
        {"start": 2, "end": 4, "text": "货车", "role": "Object"},
    ]
    arguments = "Location: 合肥 | Object: 货车"
    assert [row.pop(key) for key in ("sentence", "Location", "Object")] == [
        FOUND.text,
        "合肥",
        "货车",
    ]
    assert [*row.values()] == ["'=1+1", "zh", 0, "fire", "起火", 4, 6, 0.9, arguments]


@pytest.mark.parametrize("name", ["=a", "+a", "-a", "@a", " =a", "\ta", "\ra"])
def test_no_cell_is_a_formula(tmp_path, name):
    write_documents([replace(FOUND, id=name)], tmp_path / "a.csv")
    assert pd.read_csv(tmp_path / "a.csv")["document"][0] == f"'{name}"


@pytest.mark.parametrize("count", [0, 3])
def test_both_tables_of_events_have_the_same_columns(tmp_path, count):
    write_documents([FOUND] * count, tmp_path / "a.csv")
    write_documents([FOUND] * count, tmp_path / "a.parquet", "events-parquet")
    table = pd.read_parquet(tmp_path / "a.parquet")
    assert list(table) == list(pd.read_csv(tmp_path / "a.csv"))
    assert list(table["document"]) == ["=1+1"] * count
    assert [spans[0]["text"] for spans in table["argument_spans"]] == ["合肥"] * count
