"""Lay out a DVC project that trains and scores the models."""

import shlex
import shutil
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from crossevent.cli.fetch_parsers import DIGESTS
from crossevent.core.errors import CrosseventError
from crossevent.workflow.pipeline import SYSTEMS
from crossevent.workflow.project import create_project

# The modules of the `pipeline` extra.
_PIPELINE = ("dvc", "fasttext", "matplotlib", "pandas", "sacrebleu", "stanza")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument(
        "--system",
        action="append",
        choices=SYSTEMS,
        metavar="NAME",
        help=f"hold only this one of {', '.join(SYSTEMS)}; it may be repeated (default: all)",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if missing := [name for name in _PIPELINE if find_spec(name) is None]:
        raise CrosseventError(
            f"a project needs {', '.join(missing)}; install crossevent again with its extra, as "
            'in pip install ".[pipeline]"'
        )
    systems = options.system or list(SYSTEMS)
    create_project(options.folder, systems)
    print(f"Created a DVC project in {options.folder}. To train and score on the sample:\n")
    for step in _next_steps(options.folder, systems):
        print(" ", step)


def _next_steps(folder: Path, systems: list[str]) -> list[str]:
    steps = [f"cd {shlex.quote(str(folder))}"]
    programs = Path(sys.executable).parent
    if Path(shutil.which("python") or "").parent != programs:  # the stages run `python`
        steps.append(f'export PATH={shlex.quote(str(programs))}:"$PATH"')
    if "coreference" in systems and any(find_spec(name) is None for name in DIGESTS):
        steps.append("crossevent fetch-parsers")
    return [*steps, "dvc repro"]
