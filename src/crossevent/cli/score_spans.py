"""Exact match of offsets and label, micro-averaged and for each label"""

import json
import logging
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, comparable, in_predicted_layers, read
from crossevent.core.document import LAYERS, Document, layers_in
from crossevent.core.errors import CrosseventError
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
        help="score only this layer; may be repeated (default: those that both sides have). "
        "links, which stands alone, is each argument with its trigger",
    )
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    guard([options.gold, options.predicted])
    gold, predicted = _read(options)
    scores = _scores(options, gold, predicted)
    is_links = LINKS in (options.layer or ())
    layers: dict[str, Counts] = {LINKS: scores.total}
    if not is_links:
        layers = {layer: score_spans(gold, predicted, [layer]).total for layer in scores.layers}
    if options.json:
        report = {
            **_figures(scores.total),
            "layers": list(layers),
            "by_layer": {layer: _figures(counts) for layer, counts in layers.items()},
            "labels": {label: _figures(counts) for label, counts in scores.labels.items()},
        }
        print(json.dumps(report, indent=2))
        return
    totals = {f"all {layer}": counts for layer, counts in layers.items()}
    totals[f"all {', '.join(layers)}"] = scores.total
    # The label stands last, where wide characters cannot push the columns out of line.
    print(*(f"{name:>9}" for name in _figures(scores.total)), " label")
    for label, counts in [*scores.labels.items(), *totals.items()]:
        percentages = (f"{value:9.2f}" for value in counts.scores().values())
        print(*percentages, *(f"{count:9}" for count in asdict(counts).values()), "", label)


def _read(options: Namespace) -> tuple[list[Document], list[Document]]:
    gold, predicted = read(options.gold, options), read(options.predicted, options)
    gold, predicted = comparable(gold, predicted, options)
    if not layers_in(gold):
        raise CrosseventError(
            f"{options.gold}: holds no labelled spans; if it is not plain text, name its format "
            "with --from"
        )
    is_plain = {"entities", LINKS}.isdisjoint(options.layer or ())
    return in_predicted_layers(gold, predicted) if is_plain else gold, predicted


def _scores(options: Namespace, gold: list[Document], predicted: list[Document]) -> SpanScores:
    if LINKS in (options.layer or ()):
        return _link_scores(options, gold, predicted)
    scores = score_spans(gold, predicted, options.layer)
    if not scores.total.gold:
        raise CrosseventError(f"{options.gold}: holds no {' or '.join(scores.layers)}")
    found = layers_in(predicted)
    if missing := " or ".join(layer for layer in scores.layers if layer not in found):
        logger.warning("the prediction has no %s, so all count as missed; see --layer", missing)
    if not options.layer and (rest := [n for n in layers_in(gold) if n not in scores.layers]):
        logger.warning(
            "the prediction has no such %s as the gold's, so those are not scored; see --layer",
            " or ".join(rest),
        )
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
