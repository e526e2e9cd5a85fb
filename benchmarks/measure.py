"""Timing, and what a benchmark reports."""

import platform
import re
import resource
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar

Result = TypeVar("Result")
clock = perf_counter

COMMAND = [
    sys.executable,
    "-c",
    "import sys; from crossevent.cli.main import main; sys.exit(main())",
]


@dataclass(frozen=True)
class Options:
    quick: bool
    model: str  # as `crossevent extract --model` takes it


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    beside: str
    figures: dict[str, float]
    value: float | None = None  # the comparison, in `unit`
    unit: str = "×"


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    """Seconds by the wall clock, and the result."""
    start = clock()
    result = work()
    return clock() - start, result


def in_turns(rounds: int, *works: Callable[[], object]) -> list[float]:
    """Each one's median seconds. They are interleaved, so that a slow spell affects all alike."""
    times = [[timed(work)[0] for work in works] for _ in range(rounds)]
    return [median(runs) for runs in zip(*times, strict=True)]


def peak_gigabytes(who: int = resource.RUSAGE_SELF) -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(who).ru_maxrss * unit / 1e9


def measured(name: str, options: Options) -> tuple[list[Row], dict[str, object]]:
    """Run a benchmark: its rows, and the machine."""
    return list(import_module(f"benchmarks.{name}").run(options)), _machine()


def _machine() -> dict[str, object]:
    import torch  # the process that starts the benchmarks must stay small

    listing = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", listing.read_text()) if listing.exists() else None
    name = named[1] if named else platform.processor() or platform.machine()
    return {
        "processor": f"{name} ({torch.backends.cpu.get_cpu_capability()})",
        "threads": torch.get_num_threads(),
        "torch": str(torch.__version__),
    }
