"""In a project, bring the stages up to the installed crossevent, keeping its settings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from crossevent.workflow.upgrade import upgrade


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if upgrade(Path()):
        print("Upgraded. Review it with `git diff`, commit it, and run `dvc repro`.")
    else:
        print("The project is up to date.")
