"""Starting a Ray that stays on this machine, or joining a cluster, and sizing its workers."""

import logging
import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from math import ceil
from typing import NamedTuple
from unittest.mock import patch

import ray
from ray._private import node, ray_constants

from crossevent.core.errors import CrosseventError, first_line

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
