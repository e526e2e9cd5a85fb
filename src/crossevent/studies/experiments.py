"""One row and seed as a DVC experiment."""

import hashlib
import json
import os
import secrets
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dvc.api import DVCFileSystem

from crossevent.errors import CrosseventError
from crossevent.scoring.counts import Counts
from crossevent.studies.plan import Value


@dataclass(frozen=True)
class Run:
    counts: dict[str, dict[str, list[Counts]]]  # by split, name and document
    digests: dict[str, str]  # of each split's documents
    device: str
    epochs: int


def run_experiment(root: Path, name: str, section: str, overrides: Mapping[str, Value]) -> Run:
    """Run in a copy, so the workspace is untouched. DVC's run cache supplies what is done."""
    # DVC refuses a name twice, and its --force would also retrain.
    name = f"{name}-{secrets.token_hex(3)}"
    command = [sys.executable, "-m", "dvc", "exp", "run", "--temp", "--name", name]
    for key, value in overrides.items():
        command += ["--set-param", f"{key}={json.dumps(value, ensure_ascii=False)}"]
    # The stages' `python` must be this one, whether or not its environment is activated.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    done = subprocess.run(
        [*command, f"score_{section}"], cwd=root, env=os.environ | {"PATH": path}, stdout=2
    )
    if done.returncode:
        raise CrosseventError(f"{name} failed, as shown above; mend it and run the study again")

    files = DVCFileSystem(str(root), rev=name)
    data = f"/data/{section}"
    counts = {
        split: {key: [Counts(*c) for c in each["documents"]] for key, each in named.items()}
        for split, named in json.loads(files.read_bytes(f"{data}/counts.json")).items()
    }
    digests = {
        Path(file).stem: hashlib.sha256(files.read_bytes(file)).hexdigest()
        for file in sorted(files.find(f"{data}/corpus"))
    }
    return Run(counts, digests, **json.loads(files.read_bytes(f"{data}/training.json")))


def current_commit(root: Path) -> str:
    """HEAD, marked if tracked files other than results differ from it."""

    def git(*arguments: str) -> str:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, text=True)
        if done.returncode:
            raise CrosseventError("a study needs a Git repository with a commit")
        return done.stdout.strip()

    results = (":!metrics", ":!dvc.lock", ":!*.md")
    changed = git("status", "--porcelain", "--untracked-files=no", "--", ".", *results)
    return git("rev-parse", "HEAD") + ("-dirty" if changed else "")
