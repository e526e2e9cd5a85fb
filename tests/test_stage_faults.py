"""Each kind of stage, killed and short of room, in the real pipeline on toy corpora."""

import os
import shutil
import signal
import subprocess
import time

import pytest
from toy import toy_chains

from crossevent.core.files import digest

pytestmark = pytest.mark.slow

STAGES = {
    "download arguments": "data/arguments/download",
    "prepare_arguments": "data/arguments/corpus",
    "encode arguments": "data/arguments/features",
    "train_word_vectors coreference zh": "data/coreference/vectors/zh",
    "translate_coreference corpus": "data/coreference/translated/corpus",
    "parse_coreference corpus": "data/coreference/parses/corpus",
    "train_arguments": "data/arguments/model",
    "predict_arguments": "data/arguments/predictions",
    "score_arguments": "metrics/arguments.json",
}
# At the last moment, when its draft is whole and all that it keeps elsewhere is there.
KILLED = """
def kill(event, arguments):
    if event == "os.rename" and os.path.abspath(arguments[1]) == os.path.abspath({output!r}):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
"""
FULL = "resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))"


def run_stage(project, stage, fault="", status=0):
    module, *arguments = stage.split()
    start = f"runpy.run_module('stages.{module}', run_name='__main__')"
    code = f"import os, resource, runpy, signal, sys\n{fault}\n{start}"
    return project.run("python", "-B", "-c", code, *arguments, status=status).stderr


def content(path):
    return digest(path) if path.is_dir() else path.read_bytes()


def test_each_kind_of_stage_gives_the_same_after_a_full_disk_and_a_kill(project):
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
    for stage in ("download coreference", "prepare_coreference", "plan_coreference"):
        run_stage(project, stage)
    for stage, name in STAGES.items():
        if not (output := project.root / name).exists():
            run_stage(project, stage)
        unbroken = content(output)
        shutil.rmtree(output) if output.is_dir() else output.unlink()  # as DVC does
        shutil.rmtree(project.root / ".cache", ignore_errors=True)

        said = run_stage(project, stage, FULL, status=1)
        assert "Traceback" not in said
        assert said.splitlines()[-1].endswith("and run this again"), said
        assert not output.exists()

        run_stage(project, stage, KILLED.format(output=name), status=-signal.SIGKILL)
        assert not output.exists()
        said = run_stage(project, stage)
        assert ("resuming after" in said) == (stage == "train_arguments")
        assert content(output) == unbroken
        assert not list(project.root.rglob("*.partial"))


def test_dvc_goes_on_after_it_is_killed_with_its_stage(project):
    project.set(training__max_epochs=12, training__patience=12)
    command = ["dvc", "repro", "score_arguments"]
    options = {"cwd": project.root, "env": project.environment, "start_new_session": True}
    with subprocess.Popen(command, **options) as dvc:
        while dvc.poll() is None and not list(project.root.glob(".cache/checkpoints/*.pt")):
            time.sleep(0.01)
        os.killpg(dvc.pid, signal.SIGKILL)
    assert "data/arguments/model" in (project.root / ".dvc/tmp/rwlock").read_text()
    assert "resuming after epoch" in project.run(*command).stderr
    assert "_arguments':" not in project.run(*command).stdout
