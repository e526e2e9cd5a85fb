"""Shards made on Ray Data. Its rows are shards' numbers: documents stay in the shared folder."""

import json
import logging
import os
import socket
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from math import ceil
from pathlib import Path
from socket import gethostname
from typing import Any, NamedTuple
from unittest.mock import patch

import ray
from ray._private import node, ray_constants
from ray.data import ActorPoolStrategy, DataContext

from crossevent.core.errors import CrosseventError, disk_space, first_line
from crossevent.extraction import Annotator
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.job import Choice, make_shard

BYTES_A_WORKER = 2.5e9


class Pool(NamedTuple):
    size: int
    gpus_each: float


def pool_for(resources: Mapping[str, float], device: str, wanted: int | None, shards: int) -> Pool:
    """A worker takes a core. There is one a GPU or, without GPUs, one a core while memory lasts."""
    cpus = int(resources.get("CPU", 0))
    gpus = 0 if device == "cpu" else int(resources.get("GPU", 0))
    if device == "cuda" and not gpus:
        raise CrosseventError('device is "cuda", but Ray sees no GPU; use auto')
    fitting = gpus or int(resources.get("memory", 0) // BYTES_A_WORKER)
    size = min(wanted or max(1, min(cpus, fitting)), shards)
    if size > cpus:
        raise CrosseventError(
            f"Ray has {cpus} cores for {size} workers; lower --workers, or add machines"
        )
    return Pool(size, 1 / ceil(size / gpus) if gpus else 0)


_LOOPBACK = ("127.0.0.1:", "localhost:", "[::1]:")


@contextmanager
def connected(address: str | None, cpus: int | None = None) -> Iterator[None]:
    """A Ray that this process is already part of is used, and left running."""
    if ray.is_initialized():
        yield
        return
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0"))
        if address is None or address.startswith(_LOOPBACK):
            # Otherwise Ray finds its address by the route to a public server, and listens on every
            # interface, even if it is told 127.0.0.1. The variable is for the processes it starts.
            os.environ[ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR] = "0"
            stack.enter_context(patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False))
        stack.callback(ray.shutdown)
        try:
            if address is None:
                _start(cpus)
            else:
                _join(address)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            fault = "cannot start Ray" if address is None else f"cannot join Ray at {address}"
            remedy = "run without --engine ray" if address is None else "check --address"
            raise CrosseventError(f"{fault} ({first_line(error)}); {remedy}") from error
        yield


def _join(address: str) -> None:
    host, _, port = address.rpartition(":")
    if host:  # Ray would keep trying a wrong address
        socket.create_connection((host.strip("[]"), int(port)), timeout=30).close()
    ray.init(address, logging_level=logging.ERROR, log_to_driver=False)


def _start(cpus: int | None) -> None:
    # Even with the dashboard and usage reporting off, the dashboard's process starts and asks three
    # clouds' metadata services where it is. No setting prevents that, and nothing here needs it.
    with patch.object(node.Node, "start_api_server"):
        ray.init(
            "local",
            num_cpus=cpus,
            include_dashboard=False,
            object_store_memory=2**28,  # only shards' numbers pass through it
            logging_level=logging.ERROR,
            log_to_driver=False,
        )


logger = logging.getLogger(__name__)

ATTEMPTS = 3  # at a shard whose workers die. Ray itself would go on for ever.


def on_ray(
    choice: Choice,
    device: str,
    address: str | None,
    workers: int | None,
    folder: ShardFolder,
    numbers: Sequence[int],
) -> Generator[int, None, None]:
    with connected(address):
        _configure()
        pool = pool_for(ray.cluster_resources(), device, workers, len(numbers))
        own_device = device if pool.gpus_each else "cpu"  # auto still asks if the card will do
        shared = ShardFolder(folder.path.resolve(), folder.format)
        rows = ray.data.from_items(list(numbers), override_num_blocks=len(numbers)).map(
            Worker,
            fn_constructor_args=(choice, choice.identity(), own_device, shared, Path.cwd()),
            compute=ActorPoolStrategy(size=pool.size, max_tasks_in_flight_per_actor=1),
            num_cpus=1,
            num_gpus=pool.gpus_each,
        )
        said: set[str] = set()
        try:
            for row in rows.iter_rows():
                for note in json.loads(row["notes"]):
                    if note not in said:
                        said.add(note)
                        logger.warning("%s", note)
                if row["fault"]:
                    raise CrosseventError(row["fault"])
                yield row["item"]
        except ray.exceptions.RayError as error:
            raise CrosseventError(
                f"Ray gave up ({first_line(error)}); finished shards are kept, so run the command "
                "again"
            ) from error


def _configure() -> None:
    context = DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    context.execution_no_progress_timeout_s = -1  # a large shard may take hours
    context.max_consecutive_actor_init_deaths = ATTEMPTS
    for handler in logging.getLogger("ray.data").handlers:
        if handler.name == "console":  # its files keep everything
            handler.setLevel(logging.CRITICAL)


class _Collector(logging.Handler):
    def __init__(self, notes: list[str]) -> None:
        super().__init__()
        self.notes = notes

    def emit(self, record: logging.LogRecord) -> None:
        self.notes.append(record.getMessage())


class Worker:
    """One process with one model. A fault goes back as a row, and so without Ray's traceback."""

    def __init__(
        self,
        choice: Choice,
        identity: Mapping[str, object],
        device: str,
        folder: ShardFolder,
        directory: Path,
    ) -> None:
        self.choice, self.identity, self.device, self.folder = choice, identity, device, folder
        self.model: Annotator | None = None
        self.notes: list[str] = []
        with suppress(OSError):
            os.chdir(directory)  # where the command's relative paths start

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        number, fault = row["item"], ""
        try:
            with disk_space(self.folder.path):
                self._make(number)
        except (CrosseventError, OSError) as error:
            fault = f"on {gethostname()}: {error}"
        notes = json.dumps(self.notes)
        self.notes.clear()
        return {"item": number, "fault": fault, "notes": notes}

    def _make(self, number: int) -> None:
        if self.folder.shard(number).exists():  # its worker died just after writing it
            return
        if not self.folder.waiting(number).exists():
            raise CrosseventError(
                f"{self.folder.path} is not the command's; write to a disk that all machines share"
            )
        if self.folder.count_attempt(number) <= ATTEMPTS:
            make_shard(self._loaded(), self.folder, number)
        else:
            documents = self.folder.read_waiting(number)
            self.notes.append(
                f"{ATTEMPTS} workers died on shard {number}, which has the documents from "
                f'"{documents[0].id}" to "{documents[-1].id}"'
            )

    def _loaded(self) -> Annotator:
        if self.model is None:
            model = self.choice.load(self.device)
            if self.choice.identity() != self.identity:
                raise CrosseventError(
                    "the model or the release of crossevent is not the command's; "
                    "install the same on every machine"
                )
            self.model = model
            logging.getLogger("crossevent").addHandler(_Collector(self.notes))
        return self.model
