"""Score predictions against gold."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from crossevent.cli.options import add_reading_options, read
from crossevent.document import LAYERS
from crossevent.errors import CrosseventError
from crossevent.scoring.counts import Counts
from crossevent.scoring.spans import score_spans


def configure(parser: ArgumentParser) -> None:
    summary = "exact match of offsets and label, micro-averaged and for each label"
    kinds = parser.add_subparsers(metavar="KIND", required=True)
    spans = kinds.add_parser("spans", help=summary, description=summary)
    spans.add_argument("gold", metavar="GOLD")
    spans.add_argument("predicted", metavar="PREDICTED")
    spans.add_argument("--json", action="store_true", help="print JSON instead of a table")
    spans.add_argument(
        "--layer",
        action="append",
        choices=LAYERS,
        help="score only this layer; may be repeated (default: every layer that GOLD has)",
    )
    add_reading_options(spans)
    spans.set_defaults(run=run)


def run(options: Namespace) -> None:
    gold = read(options.gold, options)
    if not gold:
        raise CrosseventError(f"{options.gold}: holds no documents")
    scores = score_spans(gold, read(options.predicted, options), options.layer)
    if options.json:
        labels = {label: _figures(counts) for label, counts in scores.labels.items()}
        report = {**_figures(scores.total), "layers": scores.layers, "labels": labels}
        print(json.dumps(report, indent=2))
        return
    # The label stands last, where wide characters cannot push the columns out of line.
    print(*(f"{name:>9}" for name in _figures(scores.total)), " label")
    for label, counts in [
        *scores.labels.items(),
        (f"all {', '.join(scores.layers)}", scores.total),
    ]:
        percentages = (f"{value:9.2f}" for value in counts.scores().values())
        print(*percentages, *(f"{count:9}" for count in asdict(counts).values()), "", label)


def _figures(counts: Counts) -> dict[str, float]:
    return counts.scores() | asdict(counts)
