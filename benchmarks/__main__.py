"""Time crossevent beside its peers, and write metrics/benchmarks.json and docs/speed.md."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import report
from benchmarks.measure import Options, measured
from crossevent.components.bundle import DEFAULT
from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_json, write_text

NAMES = (
    "extract",
    "crf",
    "epoch",
    "coreference",
    "scaling",
    "startup",
    "schema",
    "merge",
    "serve",
    "page",
    "sentences",
)
METRICS, PAGE = Path("metrics/benchmarks.json"), Path("docs/speed.md")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)}; default all")
    parser.add_argument("--quick", action="store_true", help="small sizes; writes nothing")
    parser.add_argument("--model", default=DEFAULT, help="your own folder; writes nothing")
    given = parser.parse_args()
    if unknown := set(given.names) - set(NAMES):
        parser.error(f'"{min(unknown)}" is not one of {", ".join(NAMES)}')
    results = {}
    for name in given.names or NAMES:
        print(f"timing {name}", file=sys.stderr)
        # A fresh process, so that none inherits another's caches or peak memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            result = pool.submit(measured, name, Options(given.quick, given.model)).result()
        rows, machine = result
        results[name] = machine | {"rows": [report.stored(row) for row in rows]}
        if not given.quick and given.model == DEFAULT:
            _record(results)
    print(report.table(results))


def _record(results: report.Results) -> None:
    """The benchmarks that were not run keep their figures."""
    known = {**(read_json(METRICS) if METRICS.exists() else {}), **results}
    ordered = {name: known[name] for name in NAMES if name in known}
    write_json(METRICS, ordered)
    write_text(PAGE, report.filled(PAGE.read_text(encoding="utf-8"), ordered))


if __name__ == "__main__":
    sys.exit(exit_status(main))
