"""Score predictions against gold."""

import json
import logging
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from crossevent.cli.inputs import comparable, guard, in_predicted_layers, read
from crossevent.core.document import Document, has_coreference, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import STDIO, format_of
from crossevent.scoring.counts import Counts
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, confusions, score_spans

logger = logging.getLogger(__name__)

LINKS = "links"


def spans(options: Namespace) -> None:
    """Spans and their labels, micro-averaged and for each label"""
    guard([options.gold, options.predicted])
    gold, predicted = read(options.gold, options), read(options.predicted, options)
    gold, predicted = comparable(gold, predicted, options)
    if not layers_in(gold):
        raise CrosseventError(
            f"{options.gold}: holds no labelled spans; if it is not plain text, name its format "
            "with --from"
        )
    if LINKS in (options.layer or ()):
        scores = _link_scores(options, gold, predicted)
        layers = {LINKS: scores.total}
    else:
        if "entities" not in (options.layer or ()):
            gold = in_predicted_layers(gold, predicted)
        scores = _span_scores(options, gold, predicted)
        layers = {
            layer: score_spans(gold, predicted, [layer], overlap=options.overlap).total
            for layer in scores.layers
        }
    mistakes = (
        confusions(gold, predicted, scores.layers, options.overlap) if options.confusions else {}
    )
    rows = sorted(
        ((n, *labels) for labels, n in mistakes.items()), key=lambda row: (-row[0], str(row))
    )
    if options.json:
        report = {
            **_figures(scores.total),
            "layers": list(layers),
            "by_layer": {layer: _figures(counts) for layer, counts in layers.items()},
            "labels": {label: _figures(counts) for label, counts in scores.labels.items()},
        }
        if options.confusions:
            report["confusions"] = [{"gold": a, "predicted": b, "count": n} for n, a, b in rows]
        print(json.dumps(report, indent=2))
        return
    totals = {f"all {layer}": counts for layer, counts in layers.items()}
    totals[f"all {', '.join(layers)}"] = scores.total
    # The label stands last, where wide characters cannot push the columns out of line.
    print(*(f"{name:>9}" for name in _figures(scores.total)), " label")
    for label, counts in [*scores.labels.items(), *totals.items()]:
        percentages = (f"{value:9.2f}" for value in counts.scores().values())
        print(*percentages, *(f"{count:9}" for count in asdict(counts).values()), "", label)
    if options.confusions:
        print(f"\n{'count':>9}  gold → predicted")
        for count, *labels in rows:
            print(
                f"{count:9} ", " → ".join("(nothing)" if each is None else each for each in labels)
            )


def _span_scores(options: Namespace, gold: list[Document], predicted: list[Document]) -> SpanScores:
    scores = score_spans(gold, predicted, options.layer, overlap=options.overlap)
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
    return score_links(gold, predicted, overlap=options.overlap)


def _figures(counts: Counts) -> dict[str, float]:
    return counts.scores() | asdict(counts)


def coreference(options: Namespace) -> None:
    """Links, MUC, B-cubed, CEAF and BLANC, equal to the reference scorer's"""
    # These bring in SciPy, which no other command should wait for.
    from crossevent.scoring.chains import labels_of, score_chains
    from crossevent.scoring.clusters import has_clusters, score_clusters
    from crossevent.scoring.coreference import AVERAGES, SCORES, average, percentages

    guard([options.key, options.response])
    key, response = _read_chains(options.key, options), _read_chains(options.response, options)
    key, response = comparable(key, response, options)
    if not _has_chains(key):
        raise CrosseventError(f"{options.key}: holds no chains")
    if not options.singletons and not (has_coreference(key) or has_clusters(key)):
        raise CrosseventError(f"{options.key}: holds only singletons, so nothing is left to score")
    if not response:
        raise CrosseventError(f"{options.response}: holds no documents")
    if not _has_chains(response):
        logger.warning("%s holds no chains, so each of its events stands alone", options.response)
    is_across = not options.within_documents and has_clusters(key) and has_clusters(response)
    scored = (score_clusters if is_across else score_chains)(
        key, response, singletons=options.singletons
    )
    scores = percentages(scored.documents.sum(0))
    averages = {"average_english": "en", "average_chinese": "zh", "conll": "conll"}
    if options.json:
        report = {
            **{name: dict(zip(SCORES, row.tolist(), strict=True)) for name, row in scores.items()},
            "average": float(average(scores, scored.language)),
            **{name: float(average(scores, kind)) for name, kind in averages.items()},
            "singletons": options.singletons,
            "documents": len(key),
            "across_documents": is_across,
        }
        print(json.dumps(report | labels_of(key), indent=2))
        return
    print(*(f"{name:>9}" for name in SCORES), " metric")
    for name, values in scores.items():
        print(*(f"{value:9.2f}" for value in values), "", name)
    for name, kind in averages.items():
        print(f"{average(scores, kind):29.2f}  {name} ({', '.join(AVERAGES[kind])})")
    note = f"Singletons are {'counted' if options.singletons else 'left out'}."
    note += " Clusters are scored across documents." if is_across else ""
    print(note, *(f"The key is {labels}." for labels in labels_of(key).values()))


def _has_chains(documents: list[Document]) -> bool:
    return any(e.chain is not None or e.cluster for document in documents for e in document.events)


def _read_chains(path: str, options: Namespace) -> list[Document]:
    """Columns and plain text hold no chains, so a file that looks like them is CoNLL-2012."""
    is_known = Path(path).suffix.lower() in (".jsonl", ".parquet", ".conll2012")
    format = None if is_known else options.source_format  # --from is then for the other side
    holds_documents = path == STDIO or Path(path).is_dir()
    holds_documents |= format_of(Path(path)) in ("jsonl", "parquet", "markup", "ace", "cec", "brat")
    return read(path, options, format=format or (None if holds_documents else "conll2012"))
