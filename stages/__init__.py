"""The pipeline's scripts, a verb each: `python -m stages.train arguments`.

Each stage is a function that reads parameters, calls the library and writes outputs. It imports
the packages that only it needs itself, so that no other stage loads them or depends on them.
"""

import atexit
import gc
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

# Collecting garbage among the objects that importing torch makes would add seconds to each stage.
gc.set_threshold(100_000)
atexit.register(gc.freeze)

# `dvc exp run --queue` works in a copy of the project, and must run that copy's code.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

if find_spec("dvc") is None:
    sys.exit(f"error: {sys.executable} lacks the pipeline's packages; run `. .venv/bin/activate`")


def run(*stages: Callable[..., None]) -> None:
    """Call the one that the command line names, with the rest of that line."""
    from crossevent.core.errors import exit_status

    name, *arguments = sys.argv[1:]
    stage = {each.__name__: each for each in stages}[name]
    sys.exit(exit_status(lambda: stage(*arguments)))
