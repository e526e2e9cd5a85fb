"""The `crossevent` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from crossevent.cli import (
    audit,
    check_gpu,
    convert,
    extract,
    fetch_parsers,
    init,
    score,
    study,
    upgrade,
    view,
)
from crossevent.core.errors import exit_status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}; see `{self.prog} --help`\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="crossevent", description="Find names, events and their chains in news.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('crossevent')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module in (
        ("extract", extract),
        ("view", view),
        ("score", score),
        ("convert", convert),
        ("audit", audit),
        ("init", init),
        ("upgrade", upgrade),
        ("study", study),
        ("check-gpu", check_gpu),
        ("fetch-parsers", fetch_parsers),
    ):
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    options = parser.parse_args(arguments)
    return exit_status(lambda: options.run(options))
