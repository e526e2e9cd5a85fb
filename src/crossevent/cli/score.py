"""Score predictions against gold."""

import json
import logging
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, comparable, in_predicted_layers, read
from crossevent.core.document import LAYERS, Document, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import STDIO, format_of
from crossevent.scoring.counts import Counts
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, score_spans

logger = logging.getLogger(__name__)

LINKS = "links"


def configure(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(metavar="KIND", required=True)

    about = "Exact match of offsets and label, micro-averaged and for each label"
    spans = kinds.add_parser("spans", help=about, description=about)
    spans.add_argument("gold", metavar="GOLD")
    spans.add_argument("predicted", metavar="PREDICTED")
    spans.add_argument(
        "--layer",
        action="append",
        choices=(*LAYERS, LINKS),
        help="score only this layer; may be repeated (default: those that both sides have). "
        "links, which stands alone, is each argument with its trigger",
    )

    about = "Links, MUC, B-cubed, CEAF and BLANC, equal to the reference scorer's"
    chains = kinds.add_parser("coreference", help=about, description=about)
    chains.add_argument("key", metavar="KEY", help="the gold: CoNLL-2012, or documents")
    chains.add_argument("response", metavar="RESPONSE", help="the prediction")
    chains.add_argument(
        "--no-singletons",
        dest="singletons",
        action="store_false",
        help="leave chains of one mention out of both sides",
    )

    for kind, run in ((spans, _score_spans), (chains, _score_coreference)):
        kind.add_argument("--json", action="store_true", help="print JSON instead of a table")
        add_reading_options(kind)
        kind.set_defaults(run=run)


def _score_spans(options: Namespace) -> None:
    guard([options.gold, options.predicted])
    gold, predicted = _read_spans(options)
    scores = _span_scores(options, gold, predicted)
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


def _read_spans(options: Namespace) -> tuple[list[Document], list[Document]]:
    gold, predicted = read(options.gold, options), read(options.predicted, options)
    gold, predicted = comparable(gold, predicted, options)
    if not layers_in(gold):
        raise CrosseventError(
            f"{options.gold}: holds no labelled spans; if it is not plain text, name its format "
            "with --from"
        )
    is_plain = {"entities", LINKS}.isdisjoint(options.layer or ())
    return in_predicted_layers(gold, predicted) if is_plain else gold, predicted


def _span_scores(options: Namespace, gold: list[Document], predicted: list[Document]) -> SpanScores:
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


def _score_coreference(options: Namespace) -> None:
    # These bring in SciPy, which no other command should wait for.
    from crossevent.scoring.chains import labels_of, score_chains
    from crossevent.scoring.coreference import AVERAGES, SCORES, average, percentages

    guard([options.key, options.response])
    key, response = _read_chains(options.key, options), _read_chains(options.response, options)
    key, response = comparable(key, response, options)
    if not _has_chains(key):
        raise CrosseventError(f"{options.key}: holds no chains")
    if not options.singletons and all(len(c) == 1 for d in key for c in d.chains()):
        raise CrosseventError(f"{options.key}: holds only singletons, so nothing is left to score")
    if not response:
        raise CrosseventError(f"{options.response}: holds no documents")
    if not _has_chains(response):
        logger.warning("%s holds no chains, so each of its events stands alone", options.response)
    scored = score_chains(key, response, singletons=options.singletons)
    scores = percentages(scored.documents.sum(0))
    averages = {
        "average": scored.language,
        "average_english": "en",
        "average_chinese": "zh",
        "conll": "conll",
    }
    report: dict[str, Any] = {
        **{
            name: dict(zip(SCORES, values.tolist(), strict=True)) for name, values in scores.items()
        },
        **{name: float(average(scores, kind)) for name, kind in averages.items()},
        "singletons": options.singletons,
        "documents": len(key),
        **labels_of(key),
    }
    if options.json:
        print(json.dumps(report, indent=2))
        return
    print(*(f"{name:>9}" for name in SCORES), " metric")
    for name, values in scores.items():
        print(*(f"{value:9.2f}" for value in values), "", name)
    for name, kind in list(averages.items())[1:]:
        print(f"{report[name]:29.2f}  {name} ({', '.join(AVERAGES[kind])})")
    notes = [f"Singletons are {'counted' if options.singletons else 'left out'}."]
    print(*notes, *(f"The key is {labels}." for labels in labels_of(key).values()))


def _has_chains(documents: list[Document]) -> bool:
    return any(event.chain is not None for document in documents for event in document.events)


def _read_chains(path: str, options: Namespace) -> list[Document]:
    """Columns and plain text hold no chains, so a file that looks like them is CoNLL-2012."""
    if Path(path).suffix.lower() in (".jsonl", ".parquet", ".conll2012"):  # so --from is not for it
        options = Namespace(**vars(options) | {"source_format": None})
    holds_documents = path == STDIO or Path(path).is_dir()
    holds_documents |= format_of(Path(path)) in ("jsonl", "parquet", "markup", "ace", "cec", "brat")
    if not (holds_documents or options.source_format):
        options = Namespace(**vars(options) | {"source_format": "conll2012"})
    return read(path, options)
