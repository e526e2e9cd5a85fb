"""No input is overwritten, and no document is dropped, merged or put in two splits."""

import json
import os
import stat
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from conftest import STORED

from crossevent import CrosseventError, Document, Event, Span
from crossevent.core.pairs import Pair
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.parallel import own_splits
from crossevent.corpora.datasets.splits import split_for_fold, text_key
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents, write_documents

MODEL = ("--model", STORED / "model-1-characters")
TABLE = "id,text\n1,货车起火。\n"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.csv").write_text(TABLE, "utf-8")


def ids(out):
    return [json.loads(line)["id"] for line in out.splitlines()]


@pytest.mark.parametrize("command", [["convert"], ["view"], ["extract", *MODEL]])
@pytest.mark.parametrize(
    ("given", "output"),
    [
        ("in/a.csv", "in/a.csv"),
        ("in/a.csv", "soft.csv"),
        ("hard.csv", "in/a.csv"),
        ("in", "in/a.csv"),
        ("in", "in/new/b.jsonl"),
        ("links", "in/b.jsonl"),
        ("file-links", "in/a.csv"),
        ("pair.ann", "pair.txt"),
    ],
)
def test_no_command_writes_its_input(cli, tmp_path, command, given, output):
    table = tmp_path / "in/a.csv"
    (tmp_path / "soft.csv").symlink_to(table)
    (tmp_path / "hard.csv").hardlink_to(table)
    for folder, target in (("links", table.parent), ("file-links", table)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / target.name).symlink_to(target)
    (tmp_path / "pair.ann").write_text("")
    (tmp_path / "pair.txt").write_text("a")
    status, _, err = cli(*command, given, "-o", output)
    assert (status, err.count("\n"), "write elsewhere" in err) == (1, 1, True)
    assert [table.read_text("utf-8"), (tmp_path / "pair.txt").read_text()] == [TABLE, "a"]
    assert list(table.parent.iterdir()) == [table]


@pytest.mark.parametrize(
    "line",
    [
        "convert - --from csv -o in/a.csv < in/a.csv",
        "convert - --from csv -o in/a.csv",
        "convert in/a.csv >> in/a.csv",
        "audit in > in/report.txt",
        "score spans in/a.csv in/a.csv >> in/a.csv",
    ],
)
def test_nor_through_a_redirection(tmp_path, line):
    program = Path(sys.executable).with_name("crossevent")
    done = subprocess.run(
        f"{program} {line}", shell=True, input=TABLE, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, "both input and output" in done.stderr) == (1, True)
    assert (tmp_path / "in/a.csv").read_text("utf-8") == TABLE


@pytest.mark.parametrize("command", ["convert", "view"])
def test_a_replaced_file_keeps_its_mode_and_a_slash_makes_a_folder(cli, tmp_path, command):
    (tmp_path / "out").touch(0o600)
    assert cli(command, "in/a.csv", "-o", "out")[0] == 0
    assert stat.S_IMODE((tmp_path / "out").stat().st_mode) == 0o600
    assert cli(command, "in/a.csv", "-o", "new/")[0] == 0
    [written] = (tmp_path / "new").iterdir()
    assert (written.stem, written.read_bytes()) == ("a", (tmp_path / "out").read_bytes())


def test_a_linked_folder_is_read_once_and_a_dangling_one_is_named(cli, tmp_path):
    (tmp_path / "far").mkdir()
    (tmp_path / "far/b.txt").write_text("起火", "utf-8")
    for name, target in (("far", "far"), ("loop", "in"), ("twice", "far")):
        (tmp_path / "in" / name).symlink_to(tmp_path / target)
    assert ids(cli("convert", "in")[1]) == ["1", "far/b.txt"]
    (tmp_path / "in/gone").symlink_to(tmp_path / "absent")
    for command, written in ((["convert"], []), (["extract", *MODEL], ["1", "far/b.txt"])):
        status, out, err = cli(*command, "in")
        assert (status, ids(out), "in/gone: cannot be read" in err) == (1, written, True)


def test_an_unreadable_folder_is_named(cli, tmp_path, monkeypatch):
    def scan(path, scan=os.scandir):  # no mode keeps root out
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", str(path))
        return scan(path)

    (tmp_path / "in/locked").mkdir()
    monkeypatch.setattr(os, "scandir", scan)
    status, _, err = cli("convert", "in")
    assert (status, "in/locked: cannot be read (Permission denied)" in err) == (1, True)


@pytest.mark.parametrize("format", ["jsonl", "parquet"])
@pytest.mark.parametrize("damage", ["first", "last", "emptied", "all-but-one-line", "no-record"])
def test_a_missing_or_emptied_shard_is_named_and_made_again(cli, tmp_path, format, damage):
    write_documents([Document(str(n), "起火") for n in range(150)], "a.jsonl")
    command = ("extract", "a.jsonl", *MODEL, "-o", "out/", "--shard-size", 1, "--to", format)
    assert cli(*command)[0] == 0
    whole, shards = cli("convert", "out")[1], sorted((tmp_path / "out").glob("part-*"))
    shard = shards[{"first": 0, "last": -1}.get(damage, 1)]
    if damage == "no-record":  # as earlier releases left it
        (tmp_path / "out/.job/sizes.json").unlink()
    kept = {"emptied": b"", "all-but-one-line": shard.read_bytes().partition(b"\n")[0]}
    shard.write_bytes(kept[damage]) if damage in kept else shard.unlink()
    status, _, err = cli("convert", "out")
    assert (status, f"{shard.name}: this shard" in err) == (1, True)
    assert cli(*command)[0] == 0
    assert cli("convert", "out")[:2] == (0, whole)


@pytest.mark.parametrize("command", [["convert"], ["extract", *MODEL]])
def test_repeated_ids_are_told_apart(cli, tmp_path, command):
    (tmp_path / "in/b.csv").write_text("id,text\n1,甲\n2,乙\n2,丙\n2#2,丁\n", "utf-8")
    status, out, err = cli(*command, "in")
    assert (status, ids(out)) == (0, ["1", "b.csv#1", "2", "2#2", "2#2#2"])
    assert "documents that repeated an id: 3" in err


def test_a_quote_that_is_never_closed_swallows_no_row(tmp_path):
    rows = [
        ["id", "text"],
        ["1", '"We stay'],
        ["2", "A mill burned"],
        ["3", 'It is 5"'],
        ["4", "a"],
    ]
    for name, delimiter in (("a.tsv", "\t"), ("a.csv", ",")):
        (tmp_path / name).write_text("".join(delimiter.join(row) + "\n" for row in rows))
    assert [[d.id, d.text] for d in read_documents("a.tsv")] == rows[1:]
    with pytest.raises(CrosseventError, match=r"a\.csv:2: a cell's quotes do not pair up"):
        read_documents("a.csv")
    (tmp_path / "a.csv").write_text('title,text\nFire,"We stay\nQuake,It is 5"\n')
    with pytest.raises(CrosseventError, match="quotes do not pair up"):
        read_documents("a.csv")


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"We stay, he said\n2,000 fled"\n',
        'id,text\n1,"Two died in\n2019, police said."\n',
        'title,text\n火灾,"货车起火\n昨天,消防队赶到"\n',
        'id\ttext\n1\t"Fire.\nPolice said:\tTwo died."\n',
    ],
)
def test_a_cell_of_several_lines_is_one_cell(tmp_path, content):
    (tmp_path / "a.csv").write_text(content, "utf-8")
    assert len(read_documents("a.csv")) == 1


def test_a_repeated_header_is_no_article_and_no_value_is_lost_to_another(tmp_path):
    (tmp_path / "a.csv").write_text("\ufeffid,text\n1,a\n\ufeffid,text\n2,b\n", "utf-8")
    assert [document.id for document in read_documents("a.csv")] == ["1", "2"]
    (tmp_path / "a.jsonl").write_text('{"text": "", "a": 1, "b": 2, "metadata": {"a": 3, "b": 2}}')
    assert read_documents("a.jsonl")[0].metadata == {"a (top level)": 1, "a": 3, "b": 2}


def numbered(count, name="a"):
    event = Event(Span(0, 1, "a"))
    return [Document(f"{name}{n}", f"Cháy lần {n}", events=(event,)) for n in range(count)]


def prepared(path):
    return load_corpus(CorpusSettings(corpus="own", path=path), None)


def assert_apart(splits):
    texts = [{text_key(document.text) for document in own} for own in splits.values()]
    assert sum(map(len, texts)) == len(set.union(*texts))


@pytest.mark.parametrize("second", ["corpus/b.jsonl", "corpus/backup/a.jsonl"])
def test_a_second_copy_of_a_corpus_stays_with_the_first(second):
    write_documents(numbered(60), "corpus/a.jsonl")
    respaced = [replace(d, text=d.text.replace("á", "a\u0301 ")) for d in numbered(60, "b")]
    write_documents(respaced, second)
    splits = prepared("corpus")
    assert [len(own) for own in splits.values()] == [90, 12, 18]
    for own in (splits, *(split_for_fold(splits, fold) for fold in range(1, 6))):
        assert_apart(own)


def test_train_loses_what_dev_or_test_has_and_the_audit_counts_it(cli, caplog):
    documents = numbered(10)
    for split, own in (("train", documents[:8]), ("dev", documents[6:9]), ("test", documents[7:])):
        write_documents(own, f"corpus/{split}.jsonl")
    splits = prepared("corpus")
    assert [len(own) for own in splits.values()] == [6, 1, 3]
    assert "left out of train, since dev or test has their text: 2 documents" in caplog.text
    report = json.loads(cli("audit", "corpus", "--json")[1])["splits"]
    assert [own["findings"]["copy_left_out"]["count"] for own in report.values()] == [2, 2, 0]


def test_parallel_text_is_kept_apart_too():
    pairs = [Pair(f"第{n}句", f"Sentence {n}") for n in range(4)]
    files = {"train.tsv": [*pairs, Pair("另译", "Sentence 3")], "dev.tsv": pairs[2:3]}
    assert own_splits(files | {"test.tsv": pairs[3:]})["train"] == pairs[:2]


def test_so_is_a_public_corpus(mirror, tmp_path):
    splits = load_corpus(CorpusSettings(corpus="weibo", path=""), downloaded("weibo", tmp_path))
    assert [len(own) for own in splits.values()] == [1270, 262, 270]
    assert_apart(splits)


@pytest.mark.parametrize("opening", ["-DOCSTART- -X- O\n", "-DOCSTART- -X- -X- O\n\n"])
def test_columns_that_are_one_document_are_split_by_sentence(tmp_path, opening):
    rows = "".join(f"Mill -X- _ O\nNo{n} -X- _ B-LOC\n\n" for n in range(8))
    (tmp_path / "a.conll").write_text(opening + rows)
    splits = prepared("a.conll")
    assert [len(own) for own in splits.values()] == [3, 2, 3]
    assert {d.entities for own in splits.values() for d in own} == {(Span(5, 8, "LOC"),)}


def test_spans_are_scored_as_the_pipeline_scores_them(cli, tmp_path):
    (tmp_path / "gold").mkdir()
    (tmp_path / "gold/a.txt").write_text("货车起火", "utf-8")
    labels = "T1\tVehicle 0 2\t货车\nT2\tFire 2 4\t起火\nE1\tFire:T2 Object:T1\n"
    (tmp_path / "gold/a.ann").write_text(labels, "utf-8")
    [gold] = read_documents("gold")
    for names in ((), (Span(0, 2, "ORG"),)):
        write_documents([replace(gold, entities=names)], "found.jsonl")
        scores = json.loads(cli("score", "spans", "gold", "found.jsonl", "--json")[1])
        assert (scores["f1"], scores["layers"]) == (100, ["triggers", "arguments"])
        assert [each["f1"] for each in scores["by_layer"].values()] == [100, 100]
    assert (
        cli("score", "spans", "gold", "found.jsonl", "--layer", "entities")[1].split()[-6] == "0.00"
    )
