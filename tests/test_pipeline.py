"""The real DVC pipeline, on a toy corpus and a tiny encoder."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from importlib import import_module

import manual
import pytest
from conftest import ROOT, STORED, Project, new_project
from toy import reweigh

from crossevent.core.errors import exit_status
from crossevent.core.files import digest

METRICS = "metrics/arguments.json"
HOBBLED = {  # learns a little: a model that finds nothing is a failed training
    "arguments.encoder.name": "null",
    "arguments.training.learning_rate": "0.001",
    "links.learn": "false",
}


def quietly(project, *arguments):
    done = project.run("dvc", *arguments)
    assert not re.search("warning|error|failed", done.stdout + done.stderr, re.IGNORECASE), done
    return done.stdout


def fits_a_screen(text):
    return len(lines := text.splitlines()) <= 50 and max(map(len, lines)) <= 132


def test_it_learns_a_second_run_does_nothing_and_its_reports_fit_a_screen(project):
    metrics = json.loads((project.root / METRICS).read_text())
    for split in ("dev", "test"):
        for name in ("arguments", "identification", "triggers"):
            assert min(metrics[split][f"{name}_{s}"] for s in ("precision", "recall", "f1")) > 80
    assert project.stages_run("repro") == []
    assert project.run("git", "status", "--porcelain").stdout == ""
    for command in (["status"], ["dag"], ["metrics", "show"]):
        assert fits_a_screen(shown := quietly(project, *command)), shown
    assert "test.arguments_f1" in shown
    plots = json.loads(quietly(project, "plots", "show", "--json"))
    drawn = {name.split("::")[-1] for name, data in plots["data"].items() if data}
    assert drawn == {"arguments_dev_f1", "arguments_loss"}


def test_experiments_rerun_only_what_changed_and_are_compared_shown_and_applied(project):
    said = quietly(project, "exp", "run", "--name", "plain", "-S", "arguments.adversary.epsilon=0")
    assert re.findall(r"Running stage '(\w+)_arguments'", said)[:2] == ["train", "predict"]
    plain = json.loads((project.root / METRICS).read_text())

    quietly(project, "exp", "run", *(f"-S{name}={value}" for name, value in HOBBLED.items()))
    diff = json.loads(quietly(project, "metrics", "diff", "--json"))
    assert diff["metrics/headline/arguments.json"]["test.arguments_f1"]["diff"] < 0

    scripts = manual.blocks(ROOT / "docs/experiments.md", "sh").values()
    commands = (each for script in scripts for [each] in manual.pipelines(script))
    table = quietly(project, *next(each for each in commands if each[1:3] == ["exp", "show"])[1:])
    assert "test.arguments_f1" in table and "epsilon" in table and fits_a_screen(table), table
    [row] = [line.split() for line in table.splitlines() if "[plain]" in line]
    assert str(plain["test"]["arguments_f1"]).removesuffix(".0") in row and row[-1] == "0"

    quietly(project, "exp", "apply", "plain")
    assert json.loads((project.root / METRICS).read_text()) == plain
    shutil.rmtree(project.root / "data/arguments/model")
    quietly(project, "checkout")
    assert (project.root / "data/arguments/model/model.json").is_file()


def test_a_new_projects_first_experiment_and_diff_warn_of_nothing(tmp_path):
    project = new_project(tmp_path / "project", "arguments")
    project.use_toy_arguments()
    quietly(project, "exp", "run")
    assert "test.arguments_f1" in quietly(project, "metrics", "diff")


def test_new_weights_in_an_encoders_folder_are_encoded(project):
    folder = shutil.copytree(STORED / "encoder", project.root / "encoder")
    project.set(encoder__name="encoder")
    project.run("dvc", "repro", "encode_arguments")
    features = digest(project.root / "data/arguments/features")
    (folder / "README.md").write_text("Notes change no model.")
    assert project.stages_run("repro", "encode_arguments") == []
    reweigh(folder)
    assert project.stages_run("repro", "encode_arguments") == ["encode_arguments"]
    assert digest(project.root / "data/arguments/features") != features


@pytest.mark.parametrize(
    ("verb", "change", "message"),
    [
        ("train", {"adversary__epsilon": -1}, "arguments.adversary.epsilon is -1"),
        ("train", {"model__hiden_size": 8}, "arguments.model.hiden_size is not a known"),
        ("train", {"adversary__epsilom": 0}, "did you mean epsilon?"),
        ("predict", {"device": 1}, "arguments.device is 1"),
        ("prepare", {"format": "text"}, "toy.markup reads as plain text"),
        ("prepare", {"corpus": "ace"}, '"ace" is not one of sample, own, cec'),
        ("prepare", {"corpsu": "cec"}, "did you mean corpus?"),
        ("prepare", {"corpus": "sample"}, "set corpus to own"),
        ("prepare", {"format": "cec"}, "toy.markup:1: ill-formed XML"),
    ],
)
def test_a_bad_parameter_is_one_line(project, verb, change, message, monkeypatch, capfd):
    project.set(**change)
    monkeypatch.chdir(project.root)
    monkeypatch.syspath_prepend(ROOT)
    assert exit_status(import_module(f"stages.{verb}").arguments) == 1
    [line] = capfd.readouterr().err.splitlines()
    assert message in line


def test_an_experiment_in_a_clones_copy_runs_that_copys_code(tmp_path):
    clone = Project(tmp_path / "clone")
    for name in ("src/crossevent", "stages", "data/sample"):
        ignored = shutil.ignore_patterns("__pycache__", "models")
        shutil.copytree(ROOT / name, clone.root / name, ignore=ignored)
    (clone.root / ".dvc").mkdir()
    for name in (
        "dvc.yaml",
        "params.yaml",
        ".gitignore",
        ".dvcignore",
        ".dvc/config",
        ".dvc/.gitignore",
    ):
        shutil.copy(ROOT / name, clone.root / name)
    with (clone.root / "src/crossevent/corpora/formats/markup.py").open("a") as reader:
        reader.write("print('read by', __file__)")
    clone.run("git", "init", "--quiet")
    clone.commit()
    said = clone.run("dvc", "exp", "run", "--temp", "prepare_arguments").stdout
    assert f"read by {clone.root / '.dvc/tmp'}" in said


def test_a_model_that_finds_nothing_is_a_failed_training(project):
    project.set(encoder__name=None, training__learning_rate=1e-9, model__threshold=0.99)
    done = project.run("dvc", "repro", "score_arguments", status=255)
    assert "error: training failed: the model finds nothing on dev" in done.stderr
    assert not (project.root / "data/arguments/model").exists()


def test_a_malformed_corpus_leaves_no_output(project):
    (project.root / "toy.markup").write_text("=== a\n[货车]{Object>1\n", encoding="utf-8")
    assert (
        "error: toy.markup:2: " in project.run("dvc", "repro", "score_arguments", status=255).stderr
    )
    assert not list(project.root.glob("data/arguments/*corpus*"))


STUDY = """
section: arguments
metric: arguments_f1
compare_with: full
seeds: [1, 2]
rows:
  full: {}
  hobbled:
    seeds: [1]
    paper_difference: -7.9
    set: {arguments.encoder.name: null, arguments.training.learning_rate: 0.001, links.learn: false}
"""


def test_a_study_records_its_rows_shares_work_and_leaves_the_workspace_alone(project):
    (project.root / "studies/toy.yaml").write_text(STUDY)
    (project.root / "README.md").write_text("Before\n<!-- study toy -->\n<!-- end -->\nAfter\n")
    project.commit()
    done = project.run("crossevent", "study", "toy")

    path = project.root / "metrics/studies/toy.json"
    record = json.loads(path.read_text())
    workspace = json.loads((project.root / METRICS).read_text())["test"]
    assert {name: scores[0] for name, scores in record["rows"]["full"].items()} == workspace
    assert [len(row["arguments_f1"]) for row in record["rows"].values()] == [2, 1]
    assert record["bootstrap"]["hobbled"]["arguments_f1"]["high"] < 0
    assert record["signature"]["commit"] == project.run("git", "rev-parse", "HEAD").stdout.strip()
    assert done.stderr.count("Running stage 'train_arguments'") == 2
    assert done.stderr.count("Running stage 'encode_arguments'") == 1
    assert "−7.9" in done.stdout
    assert done.stdout in (project.root / "README.md").read_text(encoding="utf-8")
    changed = project.run("git", "status", "--porcelain").stdout.split()
    assert changed == ["M", "README.md", "??", "metrics/studies/"]

    assert "Running stage 'train" not in project.run("crossevent", "study", "toy").stderr
    assert json.loads(path.read_text()) == record


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_study_stopped_while_dvc_sets_up_a_run_leaves_the_users_edits(project, stop):
    (project.root / "studies/toy.yaml").write_text(STUDY)
    project.commit()
    head, parameters = project.root / ".git/HEAD", project.root / "params.yaml"
    parameters.write_bytes(edited := parameters.read_bytes() + b"# not yet committed\n")
    branch = head.read_text()
    options = {"cwd": project.root, "env": project.environment, "stderr": subprocess.PIPE}
    # A shell's background job ignores SIGINT, and the study would inherit that.
    options["preexec_fn"] = lambda: signal.signal(stop, signal.SIG_DFL)
    with subprocess.Popen(["crossevent", "study", "toy"], process_group=0, **options) as study:
        while study.poll() is None and head.read_text() == branch:
            time.sleep(0.002)
        os.killpg(study.pid, stop)
        study.communicate()  # DVC holds the pipe until it has ended
    assert study.returncode
    assert (head.read_text(), parameters.read_bytes()) == (branch, edited)
    assert project.run("git", "stash", "list").stdout == ""
