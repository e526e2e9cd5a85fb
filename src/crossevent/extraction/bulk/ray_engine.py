"""Making shards on Ray Data, locally or on a cluster.

Ray's rows are shard numbers: the documents stay in the shared folder. Ray is imported only inside
functions, because it reads its settings from the environment on import.
"""

import json
import logging
import os
import socket
import sys
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from logging.handlers import BufferingHandler
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from crossevent.core.errors import CrosseventError, disk_space, first_line
from crossevent.extraction import Annotator
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.job import Choice, make_shard

logger = logging.getLogger(__name__)

ATTEMPTS = 3  # at a shard whose workers die; Ray itself would retry for ever
BYTES_PER_WORKER = 2.5e9
_LOOPBACK = ("127.0.0.1:", "localhost:", "[::1]:")
# Despite its name, it applies on every platform. Unless it is 0, Ray finds its own address by the
# route to a public server and listens on every interface, even when it is given 127.0.0.1.
_MULTI_NODE = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"


class Pool(NamedTuple):
    size: int
    gpus_each: float


def pool_for(resources: Mapping[str, float], device: str, wanted: int | None, shards: int) -> Pool:
    """One worker per GPU or, without GPUs, as many as cores and memory allow. Each takes a core."""
    cpus = int(resources.get("CPU", 0))
    gpus = 0 if device == "cpu" else int(resources.get("GPU", 0))
    if device == "cuda" and not gpus:
        raise CrosseventError('device is "cuda", but Ray sees no GPU; use auto')
    fitting = gpus or int(resources.get("memory", 0) // BYTES_PER_WORKER)
    size = min(wanted or max(1, min(cpus, fitting)), shards)
    if size > cpus:
        raise CrosseventError(
            f"Ray has {cpus} cores for {size} workers; lower --workers, or add machines"
        )
    return Pool(size, 1 / ceil(size / gpus) if gpus else 0)


@contextmanager
def connected(address: str | None, cpus: int | None = None) -> Iterator[None]:
    """Join the Ray at `address` or, given none, start one that stays on this machine.

    A Ray that this process has already joined is used, and left running.
    """
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        yield
        return
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if address is None or address.startswith(_LOOPBACK):
        if "ray" in sys.modules and os.environ.get(_MULTI_NODE) != "0":
            raise CrosseventError(
                "Ray is imported already, so it cannot be kept on the loopback interface; "
                f"set {_MULTI_NODE}=0 before importing it"
            )
        os.environ[_MULTI_NODE] = "0"
    import ray

    try:
        try:
            if address is None:
                _start(cpus)
            else:
                host, _, port = address.rpartition(":")
                if host:  # Ray would keep trying a wrong address
                    socket.create_connection((host.strip("[]"), int(port)), timeout=30).close()
                ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            fault = "cannot start Ray" if address is None else f"cannot join Ray at {address}"
            remedy = "run without --engine ray" if address is None else "check --address"
            raise CrosseventError(f"{fault} ({first_line(error)}); {remedy}") from error
        yield
    finally:
        ray.shutdown()


def _start(cpus: int | None) -> None:
    import ray
    from ray._private.node import Node

    # Even with the dashboard and usage reporting off, the dashboard's process starts and queries
    # three clouds' metadata services. No setting prevents that, and nothing here needs the process.
    start_dashboard = Node.start_api_server
    Node.start_api_server = lambda *_, **__: None  # type: ignore[method-assign]
    try:
        ray.init(
            "local",
            num_cpus=cpus,
            include_dashboard=False,
            object_store_memory=2**28,  # only shard numbers pass through it
            logging_level=logging.ERROR,
            log_to_driver=False,
        )
    finally:
        Node.start_api_server = start_dashboard  # type: ignore[method-assign]


def on_ray(
    choice: Choice,
    device: str,
    address: str | None,
    workers: int | None,
    folder: ShardFolder,
    numbers: Sequence[int],
) -> Generator[int, None, None]:
    """An `Engine`, once its first four arguments are bound."""
    with connected(address):
        import ray.data

        configure(ray.data.DataContext.get_current())
        pool = pool_for(ray.cluster_resources(), device, workers, len(numbers))
        worker_device = device if pool.gpus_each else "cpu"  # with auto, each worker checks its GPU
        shared = ShardFolder(folder.path.resolve(), folder.format)
        rows = ray.data.from_items(list(numbers), override_num_blocks=len(numbers)).map(
            Worker,
            fn_constructor_args=(choice, choice.identity(), worker_device, shared, Path.cwd()),
            compute=ray.data.ActorPoolStrategy(size=pool.size, max_tasks_in_flight_per_actor=1),
            num_cpus=1,
            num_gpus=pool.gpus_each,
        )
        logged: set[str] = set()
        try:
            for row in rows.iter_rows():
                for note in json.loads(row["notes"]):
                    if note not in logged:
                        logged.add(note)
                        logger.warning("%s", note)
                if row["fault"]:
                    raise CrosseventError(row["fault"])
                yield row["item"]
        except ray.exceptions.RayError as error:
            raise CrosseventError(
                f"Ray gave up ({first_line(error)}); finished shards are kept, so run the command "
                "again"
            ) from error


def configure(context: Any) -> None:
    context.enable_progress_bars = context.print_on_execution_start = False
    context.execution_no_progress_timeout_s = -1  # a large shard may take hours
    context.max_consecutive_actor_init_deaths = ATTEMPTS
    for handler in logging.getLogger("ray.data").handlers:
        if handler.name == "console":  # Ray's log files still get everything
            handler.setLevel(logging.CRITICAL)


class Worker:
    """A process with one model. Errors and logs return in its rows, without Ray's traceback."""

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
        self.log = BufferingHandler(sys.maxsize)
        with suppress(OSError):
            os.chdir(directory)  # where the command's relative paths start

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        number, fault = row["item"], ""
        try:
            with disk_space(self.folder.path):
                self._make(number)
        except (CrosseventError, OSError) as error:
            fault = f"on {socket.gethostname()}: {error}"
        notes = json.dumps([record.getMessage() for record in self.log.buffer])
        self.log.flush()
        return {"item": number, "fault": fault, "notes": notes}

    def _make(self, number: int) -> None:
        if self.folder.shard(number).exists():  # its worker died just after writing it
            return
        if not self.folder.waiting(number).exists():
            raise CrosseventError(
                f"{self.folder.path} lacks the input; write to a disk that all machines share"
            )
        if self.folder.count_attempt(number) <= ATTEMPTS:
            make_shard(self._loaded(), self.folder, number)
        else:
            documents = self.folder.read_waiting(number)
            note = (
                f"{ATTEMPTS} workers died on shard {number}, which has the documents from "
                f'"{documents[0].id}" to "{documents[-1].id}"'
            )
            self.log.emit(logging.makeLogRecord({"msg": note}))

    def _loaded(self) -> Annotator:
        if self.model is None:
            model = self.choice.load(self.device)
            if self.choice.identity() != self.identity:
                raise CrosseventError(
                    "the model or the release of crossevent differs from the command's; "
                    "install the same on every machine"
                )
            self.model = model
            logging.getLogger("crossevent").addHandler(self.log)
        return self.model
