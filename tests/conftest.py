import gc
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from ruamel.yaml import YAML

from crossevent.cli.main import main
from crossevent.workflow.project import create_project

gc.set_threshold(100_000)  # as in stages/__init__.py
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

pytest_plugins = ["browsers"]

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
    """A folder in which commands are run as a user would run them."""

    def __init__(self, root):
        self.root = root
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.environment = os.environ | {"PATH": path, "DVC_SITE_CACHE_DIR": f"{root}-site"}
        for role in ("AUTHOR", "COMMITTER"):
            self.environment |= {
                f"GIT_{role}_NAME": "Test",
                f"GIT_{role}_EMAIL": "t@example.invalid",
            }
        self.environment.pop("CROSSEVENT_MIRROR", None)

    def run(self, *command, status=0):
        done = subprocess.run(
            command, cwd=self.root, env=self.environment, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def stages_run(self, *command):
        """Without those that run every time."""
        said = self.run("dvc", *command).stdout
        return re.findall(r"Running stage '(?!identify_|record_version)([\w@]+)'", said)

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

    def use_toy_arguments(self):
        from toy import toy_markup

        (self.root / "toy.markup").write_text(toy_markup(60), encoding="utf-8")
        self.set(
            corpus="own",
            path="toy.markup",
            encoder__name=str(STORED / "encoder"),
            encoder__pooled_layers=2,
            encoder__window=16,
            model__hidden_size=16,
            model__dropout=0.1,
            adversary__epsilon=1.0,
            training__max_epochs=4,
            training__batch_size=4,
            training__learning_rate=0.02,
            training__warmup_steps=0,
        )

    def commit(self):
        self.run("git", "add", "--all")
        self.run("git", "commit", "--quiet", "--message=Test")

    def copy(self, root):
        shutil.copytree(self.root, root, ignore=shutil.ignore_patterns("tmp"))
        return Project(root)


def new_project(root, *systems):
    create_project(root, systems)
    return Project(root)


@pytest.fixture(scope="session")
def trained_project(tmp_path_factory):
    """Trained once, by whichever of the processes that share the tests comes first."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "trained"
    with FileLock(f"{root}.lock"):
        if not root.exists():
            project = new_project(root, "arguments")
            project.use_toy_arguments()
            project.run("dvc", "repro")
            project.commit()
    return Project(root)


@pytest.fixture
def project(trained_project, tmp_path):
    return trained_project.copy(tmp_path / "project")
