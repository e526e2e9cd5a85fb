"""Links, MUC, B-cubed, CEAF and BLANC, equal to the reference scorer's"""

import json
import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, comparable, read
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import STDIO, format_of

logger = logging.getLogger(__name__)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help="the gold: CoNLL-2012, or documents")
    parser.add_argument("response", metavar="RESPONSE", help="the prediction")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--no-singletons",
        dest="singletons",
        action="store_false",
        help="leave chains of one mention out of both sides",
    )
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    # These bring in SciPy, which no other command should wait for.
    from crossevent.scoring.chains import labels_of, score_chains
    from crossevent.scoring.coreference import AVERAGES, SCORES, average, percentages

    guard([options.key, options.response])
    key, response = _read(options.key, options), _read(options.response, options)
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
        **{name: dict(zip(SCORES, own.tolist(), strict=True)) for name, own in scores.items()},
        **{name: float(average(scores, kind)) for name, kind in averages.items()},
        "singletons": options.singletons,
        "documents": len(key),
        **labels_of(key),
    }
    if options.json:
        print(json.dumps(report, indent=2))
        return
    print(*(f"{name:>9}" for name in SCORES), " metric")
    for name, own in scores.items():
        print(*(f"{value:9.2f}" for value in own), "", name)
    for name, kind in list(averages.items())[1:]:
        print(f"{report[name]:29.2f}  {name} ({', '.join(AVERAGES[kind])})")
    notes = [f"Singletons are {'counted' if options.singletons else 'left out'}."]
    print(*notes, *(f"The key is {labels}." for labels in labels_of(key).values()))


def _has_chains(documents: list[Document]) -> bool:
    return any(event.chain is not None for document in documents for event in document.events)


def _read(path: str, options: Namespace) -> list[Document]:
    """Tagged columns and plain text hold no chains, so such a file is CoNLL-2012."""
    if Path(path).suffix.lower() in (".jsonl", ".parquet", ".conll2012"):  # --from is for the other
        options = Namespace(**vars(options) | {"source_format": None})
    holds_documents = path == STDIO or Path(path).is_dir()
    holds_documents |= format_of(Path(path)) in ("jsonl", "parquet", "markup", "ace", "cec", "brat")
    if not (holds_documents or options.source_format):
        options = Namespace(**vars(options) | {"source_format": "conll2012"})
    return read(path, options)
