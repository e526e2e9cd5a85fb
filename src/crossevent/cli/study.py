"""Run the rows and seeds of studies/NAME.yaml, and record them in metrics/studies/NAME.json."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from importlib.util import find_spec
from pathlib import Path

from crossevent.cli.options import positive
from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_text
from crossevent.workflow.studies.tables import read_record, refresh_tables, table


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    parser.add_argument(
        "--tables-only",
        action="store_true",
        help="train nothing: print the recorded table, and refresh it and its figure in the docs",
    )
    parser.add_argument(
        "--gpus", type=_gpus, default=[], metavar="N,N", help="spread the runs over these, as 0,1"
    )
    parser.add_argument(
        "--jobs",
        type=positive,
        default=1,
        metavar="N",
        help="runs at once on each of --gpus or, without it, in all (default: 1)",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if find_spec("dvc") is None or find_spec("pandas") is None:
        raise CrosseventError(
            "studies need DVC and pandas; install crossevent again with its extra, as "
            'in pip install ".[pipeline]"'
        )
    root = Path.cwd()
    if not options.tables_only:
        _record(root, options)
    record = read_record(root, options.name)
    print(table(record))
    refresh_tables(root, options.name)
    if "figure" in record:
        from crossevent.workflow.studies.figures import figure, figure_path

        write_text(figure_path(root, options.name), figure(record))


def _record(root: Path, options: Namespace) -> None:
    # These bring in DVC and torch, which a recorded table should not wait for.
    from crossevent.workflow.studies.queue import workers_for
    from crossevent.workflow.studies.running import record_study

    is_spread = options.gpus or options.jobs > 1
    record_study(root, options.name, workers_for(options.gpus, options.jobs) if is_spread else [])


def _gpus(value: str) -> list[int]:
    parts = [part.strip() for part in value.split(",")]
    if not all(part.isdecimal() for part in parts):
        raise ArgumentTypeError(f'"{value}" is not a list of GPU numbers, such as 0,1')
    return [int(part) for part in parts]
