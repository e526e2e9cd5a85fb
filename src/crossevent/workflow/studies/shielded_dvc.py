"""DVC's command line, which a signal stops only once the workspace is as the user left it.

To set up an experiment, DVC stashes the user's changes, detaches HEAD and rewrites `params.yaml`.
"""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dvc.cli import main
from dvc.scm import Git

STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def stops_deferred() -> Iterator[None]:
    received: list[int] = []
    handlers = {stop: signal.signal(stop, lambda n, _: received.append(n)) for stop in STOPS}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in dict.fromkeys(received):
            signal.raise_signal(number)


def run() -> int:
    stash_workspace = Git.stash_workspace

    @contextmanager
    def shielded(*arguments: Any, **named: Any) -> Iterator[Any]:
        with stops_deferred(), stash_workspace(*arguments, **named) as stash:
            yield stash

    Git.stash_workspace = shielded
    return int(main())


if __name__ == "__main__":
    sys.exit(run())
