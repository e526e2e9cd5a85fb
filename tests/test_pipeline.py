"""The real DVC pipeline, on a toy corpus and a tiny encoder."""

import json
import re
import shutil
import subprocess
import time

import pytest
from conftest import STORED
from toy import reweigh

METRICS = "metrics/arguments.json"
EXPERIMENT = ("dvc", "exp", "run", "score_arguments", "-S")
HOBBLED = {  # learns a little: a model that finds nothing is a failed training
    "arguments.encoder.name": "null",
    "arguments.training.learning_rate": "0.001",
    "links.learn": "false",
}


def stages_run(done):
    return re.findall(r"Running stage '(\w+)_arguments'", done.stdout)


def test_it_learns_and_a_second_run_does_nothing(project):
    metrics = json.loads((project.root / METRICS).read_text())
    for split in ("dev", "test"):
        for name in ("arguments", "identification", "triggers"):
            assert min(metrics[split][f"{name}_{s}"] for s in ("precision", "recall", "f1")) > 80
    assert stages_run(project.run("dvc", "repro", "score_arguments")) == []
    assert project.run("git", "status", "--porcelain").stdout == ""
    plots = json.loads(project.run("dvc", "plots", "show", "--json").stdout)
    drawn = {name.split("::")[-1] for name, data in plots["data"].items() if data}
    assert {"arguments_dev_f1", "arguments_loss"} <= drawn


def test_epsilon_reruns_training_and_what_follows_and_the_diff_shows_it(project):
    done = project.run(*EXPERIMENT, "arguments.adversary.epsilon=0")
    assert stages_run(done)[:2] == ["train", "predict"]  # and score, if any prediction changes
    done = project.run(*EXPERIMENT[:-1], *(f"-S{name}={value}" for name, value in HOBBLED.items()))
    assert stages_run(done)[-3:] == ["train", "predict", "score"]
    diff = json.loads(project.run("dvc", "metrics", "diff", "--json").stdout)
    assert diff[METRICS]["test.arguments_f1"]["diff"] < 0


def test_a_model_that_finds_nothing_is_a_failed_training(project):
    project.set(encoder__name=None, training__learning_rate=1e-9, model__threshold=0.99)
    done = project.run("dvc", "repro", "score_arguments", status=255)
    assert "error: training failed: the model finds nothing on dev" in done.stderr
    assert not (project.root / "data/arguments/model").exists()


def test_new_weights_in_an_encoders_folder_are_encoded_and_trained_on(project):
    folder = shutil.copytree(STORED / "encoder", project.root / "encoder")
    project.set(encoder__name="encoder")
    project.run("dvc", "repro", "encode_arguments")
    (folder / "README.md").write_text("Notes change no model.")
    assert stages_run(project.run("dvc", "repro", "encode_arguments")) == []
    reweigh(folder)
    assert stages_run(project.run("dvc", "repro", "train_arguments")) == ["encode", "train"]


def test_make_runs_repro_locks_what_finished_and_fails_with_its_stage(project):
    command = ("python", "-m", "crossevent.workflow.repro", "score_arguments")
    for name, line in (("prepare", "# edited"), ("score", "1 / 0")):
        script = project.root / f"stages/{name}_arguments.py"
        script.write_text(f"{line}\n{script.read_text()}")
    done = project.run(*command, status=1)
    assert stages_run(done) == ["prepare", "score"]
    assert done.stderr.splitlines()[-1].startswith("error: failed to reproduce 'score_arguments'")
    stale = project.run("dvc", "status", "--json", "--with-deps", "score_arguments").stdout
    assert json.loads(stale).keys() == {"identify_folders", "score_arguments"}


def test_a_killed_training_resumes_to_the_same_weights(project):
    project.set(training__max_epochs=12, training__patience=12)
    command = ["python", "-m", "stages.train_arguments"]
    weights = project.root / "data/arguments/model/model.safetensors"
    project.run(*command)
    unbroken = weights.read_bytes()
    weights.unlink()

    with subprocess.Popen(command, cwd=project.root, env=project.environment) as training:
        while training.poll() is None and not list(project.root.glob(".cache/checkpoints/*.pt")):
            time.sleep(0.01)
        training.kill()
    assert "resuming after epoch" in project.run(*command).stderr
    assert weights.read_bytes() == unbroken
    assert not list(project.root.glob(".cache/checkpoints/*"))


@pytest.mark.parametrize(
    ("stage", "change", "message"),
    [
        ("train_arguments", {"adversary__epsilon": -1}, "arguments.adversary.epsilon is -1"),
        ("train_arguments", {"model__hiden_size": 8}, "arguments.model.hiden_size is not a known"),
        ("train_arguments", {"adversary__epsilom": 0}, "did you mean epsilon?"),
        ("prepare_arguments", {"format": "text"}, "toy.markup reads as plain text"),
        ("download arguments", {"corpus": "ace"}, '"ace" is not one of sample, own, cec'),
        ("download arguments", {"corpsu": "cec"}, "did you mean corpus?"),
        ("prepare_arguments", {"corpus": "sample"}, "set corpus to own"),
        ("prepare_arguments", {"format": "cec"}, "toy.markup:1: ill-formed XML"),
    ],
)
def test_a_bad_parameter_is_one_line(project, stage, change, message):
    project.set(**change)
    done = project.run("python", "-m", *f"stages.{stage}".split(), status=1)
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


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
    (project.root / "studies").mkdir()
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
