"""Several experiments at once, through DVC's queue."""

import logging
import os
import secrets
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
from dvc.repo import Repo

from crossevent.core.errors import CrosseventError
from crossevent.core.files import WORKER
from crossevent.workflow.studies.experiments import (
    DVC,
    Run,
    environment,
    read_run,
    start_experiment,
)
from crossevent.workflow.studies.plan import Value

VISIBLE = "CUDA_VISIBLE_DEVICES"
Worker = dict[str, str]  # what it adds to the environment


def workers_for(gpus: Sequence[int], jobs: int) -> list[Worker]:
    """`jobs` on each GPU, which is all that they see. With no GPU named, `jobs` in all."""
    count = torch.cuda.device_count()
    for gpu in gpus:
        if gpu >= count:
            raise CrosseventError(
                f"--gpus names GPU {gpu}, but PyTorch sees {count}, numbered from 0; "
                "name those, or use --jobs alone"
            )
    # A scheduler may have lent only some cards, and the numbers count among those.
    cards = os.environ[VISIBLE].split(",") if VISIBLE in os.environ else [*map(str, range(count))]
    places = [{VISIBLE: cards[gpu].strip()} for gpu in gpus] or [{}]
    return [place | {WORKER: str(number)} for number, place in enumerate(places * jobs)]


logger = logging.getLogger(__name__)

LOG = Path(".cache", "workers", "log.txt")


def run_queued(
    root: Path,
    section: str,
    experiments: Sequence[tuple[str, Mapping[str, Value]]],
    workers: Sequence[Worker],
) -> list[Run]:
    """Each experiment is a name and its overrides. One that fails does not stop the others."""
    names = []
    with _own_queue(root):
        for name, overrides in experiments:
            names.append(start_experiment(root, name, section, overrides, "--queue"))
        with _started(root, workers[: len(names)]) as processes:
            unfinished = _wait(root, names, processes)
    if unfinished:
        raise CrosseventError(
            f"{len(unfinished)} of {len(names)} runs did not finish; see `dvc queue logs "
            f"{unfinished[0]}` and {LOG}, mend it and run the study again"
        )
    return [read_run(root, name, section) for name in names]


@contextmanager
def _own_queue(root: Path) -> Iterator[None]:
    """DVC has one queue, and any worker takes any experiment. It is found empty and left so."""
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


@contextmanager
def _started(root: Path, workers: Sequence[Worker]) -> Iterator[list[subprocess.Popen[bytes]]]:
    """An experiment inherits its worker's environment. `dvc queue start` would give them all one,
    so this starts each with the command that that uses."""
    processes = []
    (root / LOG).parent.mkdir(parents=True, exist_ok=True)
    with (root / LOG).open("wb") as log:
        try:
            for worker in workers:
                command = [*DVC, "exp", "queue-worker", f"study-{secrets.token_hex(3)}@localhost"]
                own = environment() | worker
                processes.append(
                    subprocess.Popen(command, cwd=root, env=own, stdout=log, stderr=log)
                )
            yield processes
        finally:
            for process in processes:
                process.terminate()  # it finishes the experiment in hand
            for process in processes:
                process.wait()


def _wait(
    root: Path, names: Sequence[str], processes: Sequence[subprocess.Popen[bytes]]
) -> list[str]:
    """Those still unfinished when no worker is left. A worker ends once the queue is empty."""
    waiting, is_working = list(names), True
    while waiting and is_working:
        time.sleep(1)
        is_working = any(process.poll() is None for process in processes)
        command = ["git", "for-each-ref", "--format=%(refname:lstrip=-1)", "refs/exps"]
        finished = subprocess.check_output(command, cwd=root, encoding="utf-8").split()
        for name in sorted(set(waiting).intersection(finished)):
            waiting.remove(name)
            logger.info("finished %s, %d to go", name, len(waiting))
    return waiting
