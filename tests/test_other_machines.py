"""Windows, older cards and later releases of PyTorch, as far as they can be imitated."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import torch
from conftest import ROOT, STORED

import crossevent
from crossevent import CrosseventError
from crossevent.core.files import remove_tree, write_text
from crossevent.layers.devices import choose_device
from crossevent.text.parses import ParserSettings, load_parser


@pytest.fixture
def refused(monkeypatch):
    """Windows deletes no file that is read-only or open."""
    names = []

    def unlink(path, *, dir_fd=None, unlink=os.unlink):
        status = os.stat(path, dir_fd=dir_fd)
        inodes = {os.fstat(each.fd).st_ino for each in psutil.Process().open_files()}
        if not status.st_mode & stat.S_IWUSR or status.st_ino in inodes:
            names.append(Path(path).name)
            raise PermissionError(13, "Access is denied", path)
        unlink(path, dir_fd=dir_fd)

    monkeypatch.setattr(os, "unlink", unlink)
    return names


def test_read_only_files_are_removed(tmp_path, refused):
    (tmp_path / ".git/objects").mkdir(parents=True)
    (tmp_path / ".git/objects/a.pack").touch(0o444)
    remove_tree(tmp_path / ".git")
    assert (refused, list(tmp_path.iterdir())) == (["a.pack"], [])


def test_no_lock_is_deleted_while_it_is_open(cli, tmp_path, refused):
    write_text(tmp_path / "a.txt", "起火")
    assert cli("extract", tmp_path / "a.txt", "--model", "absent", "-o", f"{tmp_path}/out/")[0] == 1
    assert (refused, [path.name for path in tmp_path.iterdir()]) == ([], ["a.txt"])


def test_a_redirected_report_is_utf_8(tmp_path):
    write_text(tmp_path / "a.markup", "[合肥]{地点}")
    command = [Path(sys.executable).with_name("crossevent"), "audit", tmp_path / "a.markup"]
    report = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "地点" in report.decode()


@pytest.mark.parametrize(
    ("cards", "builds", "chosen"),
    [
        ([(6, 1)], ["sm_75", "sm_80", "compute_90"], "cpu"),
        ([(6, 1), (8, 6)], ["sm_75", "sm_80"], "cuda:1"),
        ([(12, 0)], ["sm_80", "sm_90"], "cpu"),
        ([(12, 0)], ["sm_80", "compute_90"], "cuda"),
        ([(10, 3)], ["sm_100a"], "cpu"),
        ([(9, 4)], ["gfx942"], "cuda"),
    ],
)
def test_auto_takes_only_a_card_that_pytorch_was_built_for(monkeypatch, cards, builds, chosen):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: len(cards))
    monkeypatch.setattr(torch.cuda, "get_device_capability", cards.__getitem__)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: builds)
    assert str(choose_device()) == chosen
    if chosen != "cuda":
        with pytest.raises(CrosseventError, match="not built for that card"):
            choose_device("cuda")


def test_stanza_is_told_the_device(monkeypatch):
    def pipeline(*_, device, **options):
        raise OSError(f"on {device}")

    monkeypatch.setattr("stanza.Pipeline", pipeline)
    with pytest.raises(CrosseventError, match="on cpu"):
        load_parser(ParserSettings(library="stanza", en=None, zh=None), "en", "cpu")


def test_without_the_private_operators_the_encoder_runs_in_float32(monkeypatch):
    monkeypatch.chdir(ROOT)
    text, heads = "昨天，货车起火。", STORED / "heads-1"
    expected = repr(crossevent.load(heads, precision="float32")(text))
    monkeypatch.setattr(torch.ops, "onednn", object())
    assert repr(crossevent.load(heads)(text)) == expected
    with pytest.raises(CrosseventError, match="set precision to auto"):
        crossevent.load(heads, precision="int8")
