"""The pipeline's stages. Each reads parameters, calls the library and writes outputs."""

import atexit
import gc
import sys
from importlib.util import find_spec
from pathlib import Path

# Looking for garbage among the objects that importing torch makes would take seconds of each stage.
gc.set_threshold(100_000)
atexit.register(gc.freeze)

# `dvc exp run --queue` works in a copy of the project, and must run that copy's code.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

if find_spec("dvc") is None:
    sys.exit(f"error: {sys.executable} lacks the pipeline's packages; run `. .venv/bin/activate`")
