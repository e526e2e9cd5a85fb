import json
import shutil
from itertools import groupby
from operator import length_hint
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from articles import ids, shards_in, write_articles
from conftest import ROOT, STORED

import crossevent
from crossevent import CrosseventError, Document
from crossevent.extraction import groups
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.groups import annotated, shards
from crossevent.extraction.bulk.ray_engine import pool_for

MODEL = ("--model", STORED / "model-1-characters")
SMALL = ("--shard-size", 1)


@pytest.fixture
def articles(tmp_path):
    return write_articles(tmp_path / "a.jsonl", 150, overlong=[70])


@pytest.fixture
def interrupt(monkeypatch):
    """Ctrl-C, once, while the third shard is being written."""
    replace = Path.replace

    def interrupted(draft, target):
        if target.name.startswith("part-00000002"):
            monkeypatch.setattr(Path, "replace", replace)
            raise KeyboardInterrupt
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", interrupted)


class Failing:
    def __init__(self, error, fails):
        self.error, self.fails = error, fails

    def annotate(self, documents):
        for document in documents:
            if self.fails(document):
                raise self.error
            yield document


def test_shards_keep_the_extractors_own_groups():
    """The extractor reads a group of its input, and yields all of it before it reads on."""
    documents = [Document(str(n), " " * (9000 if n % 50 > 44 else n), "zh") for n in range(290)]
    unread = iter(documents)
    found = crossevent.load(MODEL[1]).annotate(unread)
    seen = [[d.id for d in group] for _, group in groupby(found, lambda _: length_hint(unread))]
    cut = list(shards(documents, 100))
    assert len(cut) > 1
    assert [[d.id for d in group] for shard in cut for group in groups(shard)] == seen


def test_a_refused_document_is_named_and_the_rest_go_on(cli, articles, tmp_path):
    status, _, err = cli("extract", articles, *MODEL, "-o", tmp_path / "out.jsonl")
    assert status == 1
    assert ids((tmp_path / "out.jsonl").read_bytes()) == [str(n) for n in range(150) if n != 70]
    refusal, last = err.splitlines()
    assert refusal.startswith('left out document "70": the sentence at 0 has 100001 characters')
    assert last.startswith("error: 1 document was left out")


def test_a_crash_on_one_document_is_its_fault_and_a_broken_model_is_not():
    documents, omitted = [Document(name, name * 2) for name in "xyz"], []
    model = Failing(IndexError("out of range"), lambda document: document.text == "yy")
    assert [d.id for d in annotated(model, documents, omitted.append)] == ["x", "z"]
    assert omitted == [("y", "the model failed on it with IndexError: out of range")]
    for error in (RuntimeError("CUDA error"), CrosseventError("Google Translate failed")):
        with pytest.raises(type(error)):
            list(annotated(Failing(error, lambda _: True), documents, omitted.append))
    assert len(omitted) == 1


def test_malformed_documents_are_reported_once_and_the_rest_go_on(cli, tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    (folder / "a.jsonl").write_text('{\n{"id": "a", "text": "a"}\n{"id": "b", "text": 5}\n')
    (folder / "b.csv").write_text("id,text\nc,one,two\nd,a\n")
    (folder / "c.txt").write_text("a\0")
    (folder / "d.txt").write_text("a")
    pq.write_table(pa.table({"id": ["e", "f"], "text": [5, None]}), tmp_path / "e.parquet")
    status, out, err = cli("extract", folder, tmp_path / "e.parquet", *MODEL, "--lang", "zh")
    assert (status, ids(out)) == (1, ["a", "d", "d.txt", "f"])
    *notes, last = err.splitlines()
    names = ["a document", *(f'document "{name}"' for name in ("b", "c", "c.txt", "e"))]
    assert [note.partition(":")[0] for note in notes] == [f"left out {name}" for name in names]
    assert "a.jsonl:1: not JSON" in notes[0]
    assert last.startswith("error: 5 documents were left out")


@pytest.mark.parametrize("lines", [3, 500])
def test_a_wrong_column_is_one_error_and_leaves_no_folder(cli, tmp_path, lines):
    (tmp_path / "a.jsonl").write_text('{"body": "a"}\n' * lines)
    status, _, err = cli("extract", tmp_path / "a.jsonl", *MODEL, "-o", f"{tmp_path}/out/")
    assert (status, err.count("\n")) == (1, 1)
    assert "--text-column" in err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_the_same_command_finishes_an_interrupted_job(
    cli, articles, tmp_path, interrupt, monkeypatch, format
):
    monkeypatch.chdir(ROOT)  # the heads name their encoder as tests/stored/encoder
    out, heads = tmp_path / "out", ("--model", STORED / "heads-1")
    command = ("extract", articles, *heads, *SMALL, "-o", out, "--to", format)
    assert cli(*command)[0] == 130
    before = shards_in(out)
    assert len(before) == 2
    assert "some shards are missing" in cli("convert", out)[2]
    status, _, err = cli(*command)
    assert status == 1
    assert "2 of 4 shards are done already" in err
    assert 'left out document "70"' in err
    assert before.items() < shards_in(out).items()
    assert ids((out / ".job" / "left-out.jsonl").read_bytes()) == ["70"]
    assert cli("convert", out) == (0, cli("extract", articles, *heads)[1], "")


def test_one_file_is_resumed_too_if_it_is_made_of_shards(cli, articles, tmp_path, interrupt):
    command = ("extract", articles, *MODEL, *SMALL, "-o", tmp_path / "out.jsonl")
    assert cli(*command)[0] == 130
    assert not (tmp_path / "out.jsonl").exists()
    assert "2 of 4 shards are done already" in cli(*command)[2]
    assert (tmp_path / "out.jsonl").read_text("utf-8") == cli("extract", articles, *MODEL)[1]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.jsonl", "out.jsonl"]


def test_shards_of_another_job_are_not_mixed_in(cli, articles, tmp_path, interrupt):
    out, model = tmp_path / "out", shutil.copytree(MODEL[1], tmp_path / "model")
    cli("extract", articles, *MODEL, *SMALL, "-o", out)
    before = shards_in(out)
    other = write_articles(tmp_path / "b.jsonl", 151, overlong=[70])
    description = json.loads((model / "model.json").read_bytes())
    (model / "model.json").write_text(json.dumps(description | {"languages": ["zh", "en"]}))
    for arguments, what in (
        ([other, *MODEL, *SMALL], "input"),
        ([articles, *MODEL, *SMALL, "--lang", "en"], "--lang"),
        ([articles, "--model", model, *SMALL], "--model"),
        ([articles, *MODEL, *SMALL, "--to", "parquet"], "--to"),
        ([articles, *MODEL], "--shard-size"),
    ):
        status, _, err = cli("extract", *arguments, "-o", out)
        assert (status, err.count("\n")) == (1, 1)
        assert f"made with another {what};" in err
        assert shards_in(out) == before


def test_no_input_gives_a_folder_that_can_be_read(cli, tmp_path):
    (tmp_path / "a.jsonl").touch()
    assert cli("extract", tmp_path / "a.jsonl", *MODEL, "-o", f"{tmp_path}/out/") == (0, "", "")
    assert cli("convert", tmp_path / "out") == (0, "", "")


def test_slips_are_one_line(cli, articles, tmp_path, monkeypatch):
    with ShardFolder(tmp_path / "busy", "jsonl").held():
        for arguments, message in (
            (["-o", tmp_path / "busy"], "another process is writing"),
            (["-o", f"{tmp_path}/"], "holds other files"),
            (["-o", f"{tmp_path}/out/", "--to", "csv"], 'shards cannot be "csv"'),
            (["--shard-size", "0"], "not a whole number above 0"),
            (["--workers", "2"], "add --engine ray"),
            (["--engine", "ray", "--device", "cuda:1"], "Ray deals out the GPUs"),
        ):
            status, _, err = cli("extract", articles, *MODEL, *arguments)
            assert (status != 0, err.count("\n")) == (True, 1)
            assert message in err
    monkeypatch.setattr("crossevent.cli.extract.find_spec", lambda _: None)
    assert "crossevent[ray]" in cli("extract", articles, *MODEL, "--engine", "ray")[2]


@pytest.mark.parametrize(
    ("gpus", "device", "wanted", "shards", "pool"),
    [
        (0, "auto", None, 99, (8, 0)),  # memory is short before cores are
        (0, "auto", None, 3, (3, 0)),
        (2, "auto", None, 99, (2, 1)),
        (2, "cuda", 4, 99, (4, 0.5)),
        (2, "cpu", 16, 99, (16, 0)),
    ],
)
def test_workers_fit_the_cluster(gpus, device, wanted, shards, pool):
    assert pool_for({"CPU": 16, "GPU": gpus, "memory": 21e9}, device, wanted, shards) == pool


def test_workers_that_would_wait_for_ever_are_refused():
    with pytest.raises(CrosseventError, match="2 cores for 3 workers"):
        pool_for({"CPU": 2}, "auto", 3, 9)
    with pytest.raises(CrosseventError, match="sees no GPU"):
        pool_for({"CPU": 2}, "cuda", None, 9)
