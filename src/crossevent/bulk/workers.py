"""How many workers a cluster gets, and what each asks for."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from crossevent.errors import CrosseventError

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
