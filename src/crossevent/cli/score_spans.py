"""Exact match of offsets and label, micro-averaged and for each label"""

import json
import logging
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from crossevent.cli.gold import in_predicted_layers
from crossevent.cli.options import add_reading_options, comparable, read
from crossevent.document import LAYERS, Document, layers_in
from crossevent.errors import CrosseventError
from crossevent.scoring.counts import Counts
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, score_spans

logger = logging.getLogger(__name__)

LINKS = "links"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD")
    parser.add_argument("predicted", metavar="PREDICTED")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--layer",
        action="append",
        choices=(*LAYERS, LINKS),
        help="score only this layer; may be repeated (default: every layer that GOLD has). "
        "links, which stands alone, is each argument with its trigger",
    )
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    scores = _scores(options)
    layers = [LINKS] if LINKS in (options.layer or ()) else scores.layers
    if options.json:
        labels = {label: _figures(counts) for label, counts in scores.labels.items()}
        report = {**_figures(scores.total), "layers": layers, "labels": labels}
        print(json.dumps(report, indent=2))
        return
    # The label stands last, where wide characters cannot push the columns out of line.
    print(*(f"{name:>9}" for name in _figures(scores.total)), " label")
    for label, counts in [
        *scores.labels.items(),
        (f"all {', '.join(layers)}", scores.total),
    ]:
        percentages = (f"{value:9.2f}" for value in counts.scores().values())
        print(*percentages, *(f"{count:9}" for count in asdict(counts).values()), "", label)


def _scores(options: Namespace) -> SpanScores:
    gold, predicted = read(options.gold, options), read(options.predicted, options)
    gold, predicted = comparable(gold, predicted, options)
    if not layers_in(gold):
        raise CrosseventError(
            f"{options.gold}: holds no labelled spans; if it is not plain text, name its format "
            "with --from"
        )
    if LINKS in (options.layer or ()):
        return _link_scores(options, gold, predicted)
    if "entities" not in (options.layer or ()):
        gold = in_predicted_layers(gold, predicted)
    scores = score_spans(gold, predicted, options.layer)
    if not scores.total.gold:
        raise CrosseventError(f"{options.gold}: holds no {' or '.join(scores.layers)}")
    found = layers_in(predicted)
    if missing := " or ".join(layer for layer in scores.layers if layer not in found):
        logger.warning("the prediction has no %s, so all count as missed; see --layer", missing)
    return scores


def _link_scores(options: Namespace, gold: list[Document], predicted: list[Document]) -> SpanScores:
    if set(options.layer) != {LINKS}:
        raise CrosseventError(f"--layer {LINKS} does not add up with other layers; give it alone")
    if not has_links(gold):
        raise CrosseventError(
            f"{options.gold}: ties no argument to a trigger; try --layer arguments"
        )
    if not has_links(predicted):
        logger.warning("the prediction has no links, so all count as missed; see --layer")
    return score_links(gold, predicted)


def _figures(counts: Counts) -> dict[str, float]:
    return counts.scores() | asdict(counts)
