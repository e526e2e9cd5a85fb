import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from ruamel.yaml import YAML

from crossevent.cli.main import main

gc.set_threshold(100_000)  # as in stages/__init__.py
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
STORED = Path(__file__).parent / "stored"


@pytest.fixture
def mirror():
    if not os.environ.get("CROSSEVENT_MIRROR"):
        pytest.skip("CROSSEVENT_MIRROR is not set")


@pytest.fixture
def cli(capfd):
    """Run a command in this process: (status, stdout, stderr)."""

    def run(*arguments):
        capfd.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return status, *capfd.readouterr()

    return run


class Project:
    """A Git repository with this project's pipeline, set to a toy corpus and a tiny encoder."""

    def __init__(self, root):
        self.root = root
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.environment = os.environ | {"PATH": path, "DVC_SITE_CACHE_DIR": f"{root}-site"}
        self.environment.pop("CROSSEVENT_MIRROR", None)

    def run(self, *command, status=0):
        done = subprocess.run(
            command, cwd=self.root, env=self.environment, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def set(self, section="arguments", **values):
        """`training__seed=2` sets arguments.training.seed."""
        yaml = YAML()
        parameters = yaml.load(self.root / "params.yaml")
        for key, value in values.items():
            *parents, last = key.split("__")
            holder = parameters[section]
            for parent in parents:
                holder = holder[parent]
            holder[last] = value
        yaml.dump(parameters, self.root / "params.yaml")

    def commit(self):
        self.run("git", "add", "--all")
        self.run("git", "commit", "--quiet", "--message=Test")

    def copy(self, root):
        shutil.copytree(self.root, root, ignore=shutil.ignore_patterns("tmp"))
        return Project(root)


@pytest.fixture(scope="session")
def trained_project(tmp_path_factory):
    from toy import toy_markup

    project = Project(tmp_path_factory.mktemp("trained") / "project")
    for folder in ("src", "stages"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, project.root / folder, ignore=ignore)
    (project.root / ".dvc").mkdir()
    for file in ("dvc.yaml", "params.yaml", ".gitignore", ".dvcignore"):
        shutil.copy(ROOT / file, project.root / file)
    for file in ("config", ".gitignore"):
        shutil.copy(ROOT / ".dvc" / file, project.root / ".dvc" / file)
    (project.root / "toy.markup").write_text(toy_markup(60), encoding="utf-8")
    project.set(
        corpus="own",
        path="toy.markup",
        encoder__name=str(STORED / "encoder"),
        encoder__pooled_layers=2,
        encoder__window=16,
        model__hidden_size=16,
        model__dropout=0.1,
        training__max_epochs=4,
        training__batch_size=4,
        training__learning_rate=0.02,
        training__warmup_steps=0,
    )
    project.run("git", "init", "--quiet")
    project.run("git", "config", "user.name", "Test")
    project.run("git", "config", "user.email", "test@example.invalid")
    project.commit()
    project.run("dvc", "repro", "score_arguments")
    project.commit()
    return project


@pytest.fixture
def project(trained_project, tmp_path):
    return trained_project.copy(tmp_path / "project")
