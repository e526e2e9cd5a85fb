"""One row and seed as a DVC experiment."""

import hashlib
import json
import os
import secrets
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from dvc.api import DVCFileSystem

from crossevent.core.errors import CrosseventError
from crossevent.papers.coreference.settings import FALLBACK
from crossevent.workflow.studies.measures import Scored, pooled, read_scored
from crossevent.workflow.studies.plan import UNTRAINED, Value

DVC = (sys.executable, "-m", "dvc")


@dataclass(frozen=True)
class Run:
    counts: dict[str, Scored]  # by split
    digests: dict[str, str]  # of each split's documents
    device: str
    epochs: int = 0
    notes: dict[str, Any] = field(default_factory=dict)  # what the scores rest on


def over_folds(runs: Sequence[Run]) -> Run:
    """As if one run had scored every fold's documents."""
    return Run(
        {split: pooled([run.counts[split] for run in runs]) for split in runs[0].counts},
        {split: " ".join(run.digests[split] for run in runs) for split in runs[0].digests},
        runs[0].device,
        sum(run.epochs for run in runs),
        runs[0].notes
        | {FALLBACK: {s: sum(r.notes[FALLBACK][s] for r in runs) for s in runs[0].counts}},
    )


def run_experiment(root: Path, name: str, section: str, overrides: Mapping[str, Value]) -> Run:
    """Run in a copy, so the workspace is untouched. DVC's run cache supplies what is done."""
    return read_run(root, start_experiment(root, name, section, overrides, "--temp"), section)


def environment() -> dict[str, str]:
    """The stages' `python` must be this one, whether or not its environment is activated."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    return os.environ | {"PATH": path}


def start_experiment(
    root: Path,
    name: str,
    section: str,
    overrides: Mapping[str, Value],
    how: Literal["--temp", "--queue"],
) -> str:
    """Run or queue it, and return the name that DVC knows it by."""
    # DVC refuses a name twice, and its --force would also retrain.
    name = f"{name}-{secrets.token_hex(3)}"
    command = [*DVC, "exp", "run", how, "--name", name]
    for key, value in overrides.items():
        command += ["--set-param", f"{key}={json.dumps(value, ensure_ascii=False)}"]
    done = subprocess.run([*command, f"score_{section}"], cwd=root, env=environment(), stdout=2)
    if done.returncode:
        raise CrosseventError(f"{name} failed, as shown above; mend it and run the study again")
    return name


def read_run(root: Path, name: str, section: str) -> Run:
    files = DVCFileSystem(str(root), rev=name)
    data = f"/data/{section}"
    counts = {
        split: read_scored(section, stored)
        for split, stored in json.loads(files.read_bytes(f"{data}/counts.json")).items()
    }
    digests = {
        Path(file).stem: hashlib.sha256(files.read_bytes(file)).hexdigest()
        for file in sorted(files.find(f"{data}/corpus"))
    }
    report = "device.json" if section == UNTRAINED else "training.json"
    training = json.loads(files.read_bytes(f"{data}/{report}"))
    has_notes = files.exists(f"{data}/notes.json")
    notes = json.loads(files.read_bytes(f"{data}/notes.json")) if has_notes else {}
    return Run(counts, digests, **training, notes=notes)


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
