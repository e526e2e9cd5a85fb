"""Killed writers, damaged leftovers and full disks."""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import torch
from articles import write_articles
from conftest import STORED
from safetensors.torch import save_file
from test_training import run as train
from test_translation import Echo

from crossevent import CrosseventError
from crossevent.core.errors import exit_status
from crossevent.core.files import replacing, write_text
from crossevent.corpora.datasets.catalogue import catalogue
from crossevent.corpora.download import download
from crossevent.papers.translation.sentences import translate
from crossevent.papers.vectors.learning import FastTextSettings, train_fasttext
from crossevent.training.checkpoints import write_checkpoint

ROOM = 20_000  # bytes
HALF_A_FOLDER = """
import pathlib, sys
from crossevent.core.files import replacing, write_text
with replacing(pathlib.Path(sys.argv[1])) as draft:
    write_text(draft / "half", "")
    print(flush=True)
    input()
"""


@contextmanager
def full_disk():
    """No file of this process can grow past `ROOM`. Python would store its bytecode cut short."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with patch.object(sys, "dont_write_bytecode", True):
        resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def refusal(write, capfd):
    capfd.readouterr()
    with full_disk():
        assert exit_status(write) == 1
    (line,) = capfd.readouterr().err.splitlines()
    return line


def test_a_writer_is_alone_while_it_lives_and_leaves_nothing_behind_if_killed(tmp_path):
    out = tmp_path / "out"
    write_text(out / "old", "")

    def write():
        with replacing(out) as draft:
            write_text(draft / "new", "")

    command = [sys.executable, "-c", HALF_A_FOLDER, out]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        with pytest.raises(CrosseventError, match="another process is writing"):
            write()
        writer.kill()
    assert list(out.iterdir()) == [out / "old"]
    write()
    assert sorted(tmp_path.rglob("*")) == [out, out / "new"]


def cut_short(data):
    return data[: len(data) // 2]


def zeroed(data):
    return data[: len(data) // 2] + bytes(len(data) // 4) + data[len(data) * 3 // 4 :]


@pytest.mark.parametrize("damage", [cut_short, zeroed, lambda _: b""])
def test_a_damaged_checkpoint_is_trained_anew(tmp_path, caplog, damage):
    checkpoint = tmp_path / "state.pt"
    _, curves = train(checkpoint=checkpoint)
    checkpoint.write_bytes(damage(checkpoint.read_bytes()))
    assert train(checkpoint=checkpoint)[1] == curves
    assert "is damaged, so training starts afresh" in caplog.text


@pytest.mark.parametrize("damage", [cut_short, lambda _: b"not a database"])
def test_a_damaged_translation_cache_is_set_aside(tmp_path, damage):
    cache, sentences = tmp_path / "cache.sqlite", [str(number) for number in range(4)]
    translate(Echo(), sentences, cache)
    cache.write_bytes(damaged := damage(cache.read_bytes()))
    assert [each.text for each in translate(Echo(), sentences, cache)] == sentences
    assert (tmp_path / "cache.damaged").read_bytes() == damaged


def test_a_translation_cache_with_no_room_keeps_what_it_has(tmp_path, capfd):
    cache, sentences = tmp_path / "cache.sqlite", [str(number) for number in range(100, 200)]
    assert "see that its disk has room" in refusal(
        lambda: translate(Echo(), sentences, cache), capfd
    )
    with closing(sqlite3.connect(cache)) as database:
        [(kept,)] = database.execute("SELECT count(*) FROM translations")
    translate(second := Echo(), sentences, cache)
    assert 0 < kept == len(sentences) - len(second.asked)


WEIGHTS = {"weights": torch.arange(ROOM)}
LIBRARIES = {
    "python": lambda path: write_text(path, "a" * 2 * ROOM),
    "torch": lambda path: write_checkpoint(path, WEIGHTS),
    "safetensors": lambda path: save_file(WEIGHTS, path),
    "arrow": lambda path: pq.write_table(pa.table({"a": range(ROOM)}), path),
    "shutil": lambda path: shutil.copytree(STORED / "translator-1", path),
}


@pytest.mark.parametrize("library", LIBRARIES)
def test_a_full_disk_is_one_line_whichever_library_meets_it(tmp_path, capfd, library):
    def write():
        with replacing(tmp_path / "out") as draft:
            draft.mkdir()
            LIBRARIES[library](draft / "part")

    write_text(tmp_path / "out/old", "")
    line = refusal(write, capfd)
    assert line.startswith(f"error: cannot write {tmp_path / 'out'}")
    assert "free some space" in line
    assert sorted(tmp_path.rglob("*")) == [tmp_path / "out", tmp_path / "out/old"]


def test_a_full_disk_is_not_blamed_on_an_archive(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("CROSSEVENT_MIRROR", str(tmp_path))
    with tarfile.open(tmp_path / "toy.tar.xz", "w") as tar:
        tar.add(STORED / "translator-1", "files")
    line = refusal(lambda: download("toy", catalogue()["cec"], tmp_path / "out"), capfd)
    assert "free some space" in line
    assert list(tmp_path.iterdir()) == [tmp_path / "toy.tar.xz"]


def test_fasttext_never_learns_from_half_of_its_text(capfd):
    settings = FastTextSettings(size=4, window=1, epochs=1, min_count=1, threads=1, seed=0)
    assert "free some space" in refusal(lambda: train_fasttext([["a"]] * ROOM, settings), capfd)


@pytest.mark.parametrize("output", ["out.jsonl", "out/"])
def test_extract_goes_on_once_there_is_room(cli, tmp_path, output):
    articles = write_articles(tmp_path / "a.jsonl", 150)
    command = ("extract", articles, "--model", STORED / "model-1-characters")
    with full_disk():
        status, _, err = cli(*command, "-o", f"{tmp_path}/{output}")
    assert (status, err.count("\n"), "free some space" in err) == (1, 1, True)
    assert cli("convert", tmp_path / output)[0] == 1
    assert cli(*command, "-o", f"{tmp_path}/{output}")[0] == 0
    assert cli("convert", tmp_path / output)[1].count("\n") == 150


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_standard_output_with_no_room_is_one_line():
    code = "from crossevent.core.errors import exit_status; exit(exit_status(lambda: print(1)))"
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-c", code], stdout=full, stderr=subprocess.PIPE, env=buffered
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"No space left on device" in done.stderr
