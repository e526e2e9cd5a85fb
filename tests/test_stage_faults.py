"""Each kind of stage, killed and short of room, in the real pipeline on toy corpora."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from conftest import new_project
from toy import toy_chains

from crossevent.core.files import digest

pytestmark = pytest.mark.slow

STAGES = {
    "prepare arguments": "data/arguments/corpus",
    "encode tagger arguments": "data/arguments/features",
    "embed words coreference zh": "data/coreference/vectors/zh",
    "translate coreference": "data/coreference/translated/corpus",
    "parse sentences corpus": "data/coreference/parses/corpus",
    "train arguments": "data/arguments/model",
    "predict arguments": "data/arguments/predictions",
    "score arguments": "metrics/arguments.json",
}
# At the last moment, when its draft is whole and all that it keeps elsewhere is there.
# Each trial is a fork of one process, which imports torch once.
TRIALS = """
import os, resource, runpy, signal, sys, json
import torch, transformers.models.bert.modeling_bert, torch._dynamo
for line in sys.stdin:
    stage, fault, output = json.loads(line)
    if not (child := os.fork()):
        os.dup2(2, 1)
        def kill(event, arguments):
            if event == "os.rename" and os.path.abspath(arguments[1]) == os.path.abspath(output):
                os.kill(os.getpid(), signal.SIGKILL)
        if fault == "kill":
            sys.addaudithook(kill)
        elif fault == "full":
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
        sys.argv[1:] = stage.split()
        runpy.run_module("crossevent.workflow", run_name="__main__")
    print(f"\\nexit {os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}", flush=True)
"""


@contextmanager
def trials(project):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = ["python", "-B", "-c", TRIALS]
    with subprocess.Popen(
        command, cwd=project.root, env=project.environment, text=True, **pipes
    ) as forks:

        def run_stage(stage, fault=None, status=0):
            print(json.dumps([stage, fault, STAGES.get(stage)]), file=forks.stdin, flush=True)
            said = ""
            while (line := forks.stdout.readline()) and not line.startswith("exit "):
                said += line
            assert line == f"exit {status}\n", said
            return said.strip()

        yield run_stage


def content(path):
    return digest(path) if path.is_dir() else path.read_bytes()


def test_each_kind_of_stage_gives_the_same_after_a_full_disk_and_a_kill(tmp_path):
    project = new_project(tmp_path / "project", "arguments", "coreference")
    project.use_toy_arguments()
    for language in ("en", "zh"):
        (project.root / f"{language}.markup").write_text(toy_chains(20, language), "utf-8")
    project.set("translation", translator="dictionary")
    project.set(
        "coreference",
        corpus="own",
        path="en.markup",
        partner__corpus="own",
        partner__path="zh.markup",
        vectors__en__path="en.markup",
        vectors__zh__path="zh.markup",
        vectors__zh__size=16,
    )
    with trials(project) as run_stage:
        run_stage("prepare coreference")
        (project.root / "metrics/arguments.json").unlink()  # the empty one that `init` writes
        for stage, name in STAGES.items():
            if not (output := project.root / name).exists():
                run_stage(stage)
            unbroken = content(output)
            shutil.rmtree(output) if output.is_dir() else output.unlink()  # as DVC does
            shutil.rmtree(project.root / ".cache", ignore_errors=True)

            said = run_stage(stage, "full", status=1)
            assert "Traceback" not in said
            assert said.splitlines()[-1].endswith("and run this again"), said
            assert not output.exists()

            run_stage(stage, "kill", status=-signal.SIGKILL)
            assert not output.exists()
            said = run_stage(stage)
            assert ("resuming after" in said) == (stage == "train arguments")
            assert content(output) == unbroken
            assert not list(project.root.rglob("*.partial"))


def test_dvc_goes_on_to_the_same_weights_after_it_is_killed_with_its_stage(project):
    project.set(training__max_epochs=12, training__patience=12)
    command = ["dvc", "repro", "train_arguments"]
    options = {"cwd": project.root, "env": project.environment, "start_new_session": True}
    with subprocess.Popen(command, **options) as dvc:
        while dvc.poll() is None and not list(project.root.glob(".cache/checkpoints/*.pt")):
            time.sleep(0.01)
        os.killpg(dvc.pid, signal.SIGKILL)
    assert "data/arguments/model" in (project.root / ".dvc/tmp/rwlock").read_text()
    assert "resuming after epoch" in project.run(*command).stderr
    assert not list(project.root.glob(".cache/checkpoints/*"))

    weights = project.root / "data/arguments/model/model.safetensors"
    resumed = weights.read_bytes()
    project.run("python", "-m", "crossevent.workflow", "train", "arguments")
    assert weights.read_bytes() == resumed
