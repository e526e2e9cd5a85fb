"""Run the rows and seeds of studies/NAME.yaml, and record them in metrics/studies/NAME.json."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from crossevent.errors import CrosseventError
from crossevent.files import write_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    parser.add_argument(
        "--tables-only",
        action="store_true",
        help="train nothing: print the recorded table, and refresh it and its figure in the docs",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if find_spec("dvc") is None or find_spec("pandas") is None:
        raise CrosseventError('studies need DVC and pandas: pip install "crossevent[pipeline]"')
    from crossevent.studies.record import read_record, record_study
    from crossevent.studies.tables import refresh_tables, table

    root = Path.cwd()
    if not options.tables_only:
        record_study(root, options.name)
    record = read_record(root, options.name)
    print(table(record))
    refresh_tables(root, options.name)
    if "figure" in record:
        from crossevent.studies.figures import figure, figure_path

        write_text(figure_path(root, options.name), figure(record))
