import io
import json
import shutil
import subprocess
import sys
import threading

import pytest
from conftest import ROOT, STORED

TEXT = "8日凌晨，在合肥，货车突然起火。"
EVENT = {
    "trigger": {"start": 13, "end": 15, "text": "起火"},
    "type": "emergency",
    "chain": None,
    "arguments": [
        {"start": 0, "end": 4, "text": "8日凌晨", "role": "Time"},
        {"start": 6, "end": 8, "text": "合肥", "role": "Location"},
        {"start": 9, "end": 11, "text": "货车", "role": "Object"},
    ],
}


def unscored(record):
    return {key: value for key, value in record.items() if key != "confidence"}


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(STORED / "model-1-characters", tmp_path / "model")


@pytest.fixture
def article(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    return tmp_path / "a.txt"


def test_files_and_stdin_come_out_in_order(cli, model, article, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("gbk"))))
    status, out, err = cli("extract", article, "-", "--model", model)
    assert (status, err) == (0, "")
    assert [json.loads(line, object_hook=unscored) for line in out.splitlines()] == [
        {"id": name, "language": "zh", "text": TEXT, "entities": [], "events": [EVENT]}
        for name in ("a.txt", "-")
    ]


def test_gold_labels_do_not_pass_through_to_be_scored(cli, model, tmp_path):
    gold, found = tmp_path / "gold.markup", tmp_path / "found.jsonl"
    labelled = TEXT.replace("合肥", "[合肥]{Location}").replace("突然", "[突然]{Manner}")
    gold.write_text(labelled, encoding="utf-8")
    assert "labels are left out" in cli("extract", gold, "--model", model, "-o", found)[2]
    report = json.loads(cli("score", "spans", gold, found, "--json")[1])
    assert [report[key] for key in ("correct", "predicted", "gold")] == [1, 3, 2]


def test_files_of_one_name_get_distinct_ids(cli, model, article):
    twin = shutil.copy(article, model)
    out = cli("extract", article, twin, "--model", model)[1]
    ids = [json.loads(line)["id"] for line in out.splitlines()]
    assert ids == [f"{article}#a.txt", f"{twin}#a.txt"]


def test_another_language_than_the_models_is_noted(cli, model, article):
    status, _, err = cli("extract", article, "--model", model, "--lang", "vi")
    assert status == 0
    assert 'no documents marked "vi"' in err


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.json", "{", "not JSON"),
        ("model.json", '{"format_version": 2}', "upgrade crossevent"),
        ("model.json", '{"format_version": 1, "kind": "arguments"}', "labels is missing"),
        ("model.safetensors", "cut short", "is damaged"),
    ],
)
def test_a_broken_model_is_one_line_and_no_output(cli, model, article, file, content, message):
    (model / file).write_text(content)
    status, out, err = cli("extract", article, "--model", model, "-o", model / "out.jsonl")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
    assert not (model / "out.jsonl").exists()


def test_slips_on_the_command_line_are_one_line(cli, model, article):
    for arguments, message in (
        ([article, "--precision", "half"], "invalid choice"),
        ([article, "--model", article.parent], "not a model's folder"),
        (["missing.txt", "--model", model], "missing.txt: no such file"),
        ([article, "--model", model, "-o", article], "both input and output"),
        ([model, "--model", model, "-o", model / "out.jsonl"], "lies in the input"),
    ):
        status, _, err = cli("extract", *arguments)
        assert status != 0
        assert message in err
        assert err.count("\n") == 1


def test_the_command_starts_without_torch():
    code = "import sys, crossevent.cli.main; print({'torch', 'dvc', 'ray'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_slips_in_files_are_reported_before_the_model_is_looked_at(cli, article, tmp_path):
    (tmp_path / "a.csv").write_text("title,body\na,b\n")
    for arguments, message in (
        ([article, "missing.txt"], "missing.txt: no such file"),
        ([tmp_path / "a.csv"], "choose one of 'title', 'body' with --text-column"),
        ([article, tmp_path / "a.csv"], "--text-column"),
        ([article, "-o", tmp_path], "is a folder"),
        ([article, "-o", tmp_path / "a.xml"], 'cannot write "cec"'),
    ):
        status, out, err = cli("extract", *arguments, "--model", tmp_path / "absent")
        assert (status, out, err.count("\n")) == (1, "", 1)
        assert message in err


def test_only_ids_that_inputs_share_gain_a_path(cli, model, tmp_path):
    first, second = tmp_path / "a.jsonl", tmp_path / "b.csv"
    first.write_text('{"id": 1, "text": "a"}\n{"id": 2, "text": "b"}\n')
    second.write_text("Report\nid,text\n2,c\n3,d\n")
    _, out, err = cli("extract", first, second, "--model", model, "--lang", "zh")
    ids = [json.loads(line)["id"] for line in out.splitlines()]
    assert ids == ["1", f"{first}#2", f"{second}#2", "3"]
    assert err.count("above the header") == 1


def test_a_table_of_articles_becomes_a_table_of_events(cli, model, tmp_path):
    (tmp_path / "a.csv").write_bytes(f"编号;正文\r\n七;{TEXT}\r\n".encode("gbk"))
    columns = ("--text-column", "正文", "--id-column", "编号")
    cli("extract", tmp_path / "a.csv", *columns, "--model", model, "-o", tmp_path / "events.csv")
    row = (tmp_path / "events.csv").read_text(encoding="utf-8").splitlines()[1]
    assert row.startswith("七,zh,,emergency,起火,13,15,")
    assert "Time: 8日凌晨 | Location: 合肥 | Object: 货车" in row


def test_output_comes_while_the_input_is_still_open(model):
    code = "import sys; from crossevent.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "extract", "-", "--from", "jsonl", "--model", model]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        process.stdin.write('{"text": "起火"}\n'.encode() * 2000)
        process.stdin.flush()
        first = process.stdout.readline()
        process.kill()
        watchdog.cancel()
    assert json.loads(first)["id"] == "-#1"


def test_a_late_fault_leaves_no_file(cli, model, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "a"}\n' * 300 + "{")
    status, _, err = cli("extract", tmp_path / "a.jsonl", "--model", model, "-o", tmp_path / "b")
    assert status == 1
    assert "a.jsonl:301: not JSON" in err
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.jsonl", "model"]


def test_a_part_is_put_beside_a_models_own(cli, model, article):
    status, out, _ = cli("extract", article, "--model", STORED / "entities-1", "--events", model)
    assert status == 0
    assert json.loads(out, object_hook=unscored)["events"] == [EVENT]
    assert (
        "finds events, not names" in cli("extract", article, "--model", model, "--names", model)[2]
    )


def test_a_model_of_chains_refuses_raw_text(cli, article, monkeypatch):
    monkeypatch.chdir(ROOT)  # it names its encoder as tests/stored/encoder
    status, out, err = cli("extract", article, "--model", STORED / "coreference-1")
    assert (status, out) == (1, "")
    assert "the input has none" in err
