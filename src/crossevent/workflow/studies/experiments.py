"""Running a study's experiments through DVC, one after another or on several workers."""

import hashlib
import json
import logging
import os
import secrets
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

import torch
from dvc.api import DVCFileSystem
from dvc.repo import Repo

from crossevent.core.errors import CrosseventError
from crossevent.core.files import WORKER
from crossevent.scoring.tasks import JointScores
from crossevent.workflow.studies.plan import NEWS_MODEL, UNTRAINED, Experiment

logger = logging.getLogger(__name__)

DVC = (sys.executable, "-m", "dvc")
SHIELDED_DVC = (sys.executable, "-m", "crossevent.workflow.studies.shielded_dvc")
LOG = Path(".cache", "workers", "log.txt")
VISIBLE = "CUDA_VISIBLE_DEVICES"
Worker = dict[str, str]  # its environment variables


@dataclass(frozen=True)
class Run:
    """What one experiment gave."""

    counts: dict[str, JointScores]  # by split
    digests: dict[str, str]  # of each split's documents
    device: str
    epochs: int = 0
    notes: dict[str, Any] = field(default_factory=dict)  # such as the translator and label source


def workers_for(gpus: Sequence[int], jobs: int) -> list[Worker]:
    """`jobs` workers for each GPU, which see only that GPU. With no GPU named, `jobs` in all."""
    count = torch.cuda.device_count()
    for gpu in gpus:
        if gpu >= count:
            raise CrosseventError(
                f"--gpus names GPU {gpu}, but PyTorch sees {count}, numbered from 0; "
                "name those, or use --jobs alone"
            )
    # A scheduler may expose only some GPUs, and --gpus indexes those.
    cards = os.environ[VISIBLE].split(",") if VISIBLE in os.environ else [*map(str, range(count))]
    places = [{VISIBLE: cards[gpu].strip()} for gpu in gpus] or [{}]
    return [place | {WORKER: str(number)} for number, place in enumerate(places * jobs)]


def run_experiments(
    root: Path,
    study: str,
    section: str,
    experiments: Sequence[Experiment],
    workers: Sequence[Worker],
) -> Generator[tuple[Experiment, Run], None, None]:
    """Each as it ends. It runs in a copy of the workspace, and DVC skips stages that are done.

    With `workers` they go through DVC's queue, where one that fails does not stop the others.
    """

    last = f"train_{section}" if section == NEWS_MODEL else f"score_{section}"

    def start(experiment: Experiment) -> str:
        # DVC refuses a name twice, and its --force would also retrain.
        name = f"{study}-{experiment.name}-{secrets.token_hex(3)}"
        command = [*SHIELDED_DVC, "exp", "run", "--queue" if workers else "--temp", "--name", name]
        for key, value in experiment.overrides.items():
            command += ["--set-param", f"{key}={json.dumps(value, ensure_ascii=False)}"]
        if _call([*command, last], root):
            raise CrosseventError(f"{name} failed, as shown above; mend it and run the study again")
        return name

    if workers:
        with _own_queue(root):
            named = {start(experiment): experiment for experiment in experiments}
            with closing(_work_through(root, list(named), workers[: len(named)])) as names:
                yield from ((named[name], _read_run(root, name, section)) for name in names)
    else:
        for experiment in experiments:
            logger.info("running %s-%s", study, experiment.name)
            yield experiment, _read_run(root, start(experiment), section)


def _call(command: Sequence[str], root: Path) -> int:
    """On Ctrl-C, `subprocess.call` would kill DVC before it has tidied up."""
    process = subprocess.Popen(command, cwd=root, env=_environment(), stdout=2)
    try:
        return process.wait()
    except KeyboardInterrupt:
        process.wait()
        raise


def _environment() -> dict[str, str]:
    """The stages' `python` must be this one, whether or not its environment is activated."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    return os.environ | {"PATH": path}


def _read_run(root: Path, name: str, section: str) -> Run:
    files, data = DVCFileSystem(str(root), rev=name), f"/data/{section}"

    def read(file: str) -> Any:
        return json.loads(files.read_bytes(f"{data}/{file}"))

    counts = {}
    for split, stored in read("counts.json").items():
        if "spans" not in stored:  # the papers store only chains, or only spans
            stored = {"chains" if section == "coreference" else "spans": stored}
        counts[split] = JointScores.from_stored(stored)
    hashes: dict[str, Any] = defaultdict(hashlib.sha256)
    for file in map(PurePosixPath, sorted(files.find(f"{data}/corpus"))):
        if file.suffix == ".parquet":  # a split, of one source or of several
            hashes[file.stem].update(files.read_bytes(str(file)))
    digests = {split: each.hexdigest() for split, each in hashes.items()}
    training = read("device.json" if section == UNTRAINED else "training.json")
    notes = read("notes.json") if files.exists(f"{data}/notes.json") else {}
    return Run(counts, digests, **training, notes=notes)


@contextmanager
def _own_queue(root: Path) -> Iterator[None]:
    """Any worker takes any experiment in DVC's one queue, so it must start and end empty."""
    with Repo(str(root)) as repo:
        queue = repo.experiments.celery_queue
        if any(queue.iter_queued()) or queue.worker_status():
            raise CrosseventError(
                "DVC's queue is in use; wait for it, or run `dvc queue stop` and "
                "`dvc queue remove --queued`"
            )
        try:
            yield
        finally:
            queue.clear(queued=True)
            queue.celery.clean()  # the workers' messages


def _work_through(
    root: Path, names: Sequence[str], workers: Sequence[Worker]
) -> Generator[str, None, None]:
    """Start the workers, and give each name as its run ends. A worker ends on an empty queue.

    An experiment inherits its worker's environment. `dvc queue start` would give every worker the
    same one, so each is started here with DVC's underlying command.
    """
    processes, waiting, is_working = [], list(names), True
    (root / LOG).parent.mkdir(parents=True, exist_ok=True)
    with (root / LOG).open("wb") as log:
        try:
            for worker in workers:
                command = [*DVC, "exp", "queue-worker", f"study-{secrets.token_hex(3)}@localhost"]
                env = _environment() | worker
                processes.append(
                    subprocess.Popen(command, cwd=root, env=env, stdout=log, stderr=log)
                )
            while waiting and is_working:
                time.sleep(1)
                is_working = any(process.poll() is None for process in processes)
                finished = git(root, "for-each-ref", "--format=%(refname:lstrip=-1)", "refs/exps")
                for name in sorted(set(waiting).intersection(finished.split())):
                    waiting.remove(name)
                    logger.info("finished %s, %d to go", name, len(waiting))
                    yield name
        finally:
            for process in processes:
                process.terminate()  # it finishes its current experiment first
            for process in processes:
                process.wait()
    if waiting:
        raise CrosseventError(
            f"{len(waiting)} of {len(names)} runs did not finish; see `dvc queue logs "
            f"{waiting[0]}` and {LOG}, mend it and run the study again"
        )


def git(root: Path, *arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise CrosseventError("a study needs a Git repository with a commit")
    return done.stdout.strip()
