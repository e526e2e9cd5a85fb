import io
import json
import shutil
import subprocess
import sys

import pytest
from conftest import STORED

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
    assert [json.loads(line) for line in out.splitlines()] == [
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
        ([article], "--model"),
        ([article, "--model", article.parent], "not a model's folder"),
        (["missing.txt", "--model", model], "missing.txt: no such file"),
        ([article, "--model", model, "-o", article], "both input and output"),
        ([model, "--model", model, "-o", model / "out.jsonl"], "both input and output"),
    ):
        status, _, err = cli("extract", *arguments)
        assert status != 0
        assert message in err
        assert err.count("\n") == 1


def test_the_command_starts_without_torch():
    code = "import sys, crossevent.cli.main; print({'torch', 'dvc'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
