"""Work shared between GPUs through DVC's queue, and between machines through a remote."""

import json
import re

import pytest
import torch
from conftest import Project

from crossevent import CrosseventError
from crossevent.core.files import WORKER
from crossevent.core.settings import Settings
from crossevent.training.checkpoints import checkpoint_path
from crossevent.workflow.pipeline import COMMAND
from crossevent.workflow.studies.experiments import VISIBLE, workers_for

STUDY = "section: arguments\nseeds: [1]\nrows: {full: {}, twin: {}}\n"
# Each training notes its card, and waits until the other has begun.
WITNESS = """
import os, pathlib, time
seen = pathlib.Path(os.environ["DVC_ROOT"], ".cache", "seen")
seen.mkdir(parents=True, exist_ok=True)
(seen / os.environ["CUDA_VISIBLE_DEVICES"]).touch()
for _ in range(1200):
    time.sleep(0.1 * (len(list(seen.iterdir())) < 2))
"""


@pytest.fixture
def two_cards(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setenv(VISIBLE, "94,95")


def test_each_worker_sees_one_of_the_cards_that_were_lent(two_cards, monkeypatch):
    assert [worker[VISIBLE] for worker in workers_for([0, 1], 2)] == ["94", "95", "94", "95"]
    assert workers_for([], 2) == [{WORKER: "0"}, {WORKER: "1"}]
    monkeypatch.delenv(VISIBLE)
    assert workers_for([1], 1) == [{VISIBLE: "1", WORKER: "0"}]
    with pytest.raises(CrosseventError, match="GPU 2, but PyTorch sees 2"):
        workers_for([0, 2], 1)


def test_workers_that_train_the_same_model_keep_their_checkpoints_apart(monkeypatch):
    paths = {checkpoint_path(Settings())}
    for worker in workers_for([], 2):
        monkeypatch.setenv(WORKER, worker[WORKER])
        paths.add(checkpoint_path(Settings()))
    assert len(paths) == 3


def test_a_study_on_two_cards_equals_the_serial_run(project, cli, two_cards, monkeypatch):
    (project.root / "studies/toy.yaml").write_text(STUDY)
    (project.root / "witness.py").write_text(WITNESS)
    pipeline, command = project.root / "dvc.yaml", f"{COMMAND} train arguments"
    pipeline.write_text(pipeline.read_text().replace(command, f"python witness.py && {command}"))
    project.commit()
    monkeypatch.chdir(project.root)
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", project.environment["DVC_SITE_CACHE_DIR"])
    status, _, err = cli("study", "toy", "--gpus", "0,1")

    assert status == 0, err
    assert sorted(file.name for file in project.root.glob(".cache/seen/*")) == ["94", "95"]
    record = json.loads((project.root / "metrics/studies/toy.json").read_text())
    serial = json.loads((project.root / "metrics/arguments.json").read_text())["test"]
    assert record["rows"] == {row: {k: [v] for k, v in serial.items()} for row in ("full", "twin")}
    refs = project.run("git", "for-each-ref", "--format=%(refname)", "refs/exps").stdout.split()
    for ref in (found := [ref for ref in refs if "/toy-" in ref]):
        # The lock holds every output's digest, and only the edited stage's command has changed.
        diff = project.run("git", "diff", "--unified=0", "HEAD", ref, "dvc.lock").stdout
        assert "witness.py" in diff and "md5" not in diff
    assert len(found) == 2
    assert project.run("git", "status", "--porcelain").stdout == "?? metrics/studies/\n"

    project.run("dvc", "exp", "run", "--queue", "score_arguments")
    status, _, err = cli("study", "toy", "--jobs", "2")
    assert status == 1 and "queue is in use" in err


def test_after_push_and_pull_a_second_clone_skips_every_stage(project, tmp_path):
    remote = f"    remote = store\n['remote \"store\"']\n    url = {tmp_path / 'store'}\n"
    with (project.root / ".dvc/config").open("a") as config:
        config.write(remote)
    project.commit()
    project.run("dvc", "push", "--with-deps", "score_arguments")
    project.run("git", "clone", "--quiet", ".", tmp_path / "clone")
    clone, weights = Project(tmp_path / "clone"), "data/arguments/model/model.safetensors"
    assert not (clone.root / weights).exists()
    clone.run("dvc", "pull", "--with-deps", "score_arguments")

    said = clone.run("dvc", "repro", "score_arguments").stdout
    assert said.count("didn't change, skipping") == 5
    assert re.findall("Running stage '(.*)'", said) == ["record_version", "identify_folders"]
    assert (clone.root / weights).read_bytes() == (project.root / weights).read_bytes()
