"""Draw sheets of real news to label, and turn their answers into the stand-off layer."""

import json
import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path

import crossevent
from crossevent.core.errors import CrosseventError, exit_status
from crossevent.core.files import write_json, write_text
from crossevent.core.schema import MODEL_LABELLED
from crossevent.core.splits import SPLITS
from crossevent.corpora.datasets.news_articles import CORPORA, articles
from crossevent.corpora.datasets.news_layer import LAYER, read_passages
from crossevent.corpora.formats.faults import Faults
from crossevent.labelling.agreement import agreed, sizes
from crossevent.labelling.answers import labelled
from crossevent.labelling.sheets import Item, about, draws, read_sheet, unsure, write_sheet

DOWNLOADS = Path(".cache/downloads")
SHEET_SENTENCES = 140
CUED = "cued"  # test sentences that were not drawn at random


def draw(options: Namespace) -> None:
    """Write sheets of passages that the layer lacks."""
    taken = [p for p in read_passages(LAYER) if p.corpus == options.corpus]
    found = draws(options.corpus, articles(options.corpus, DOWNLOADS), options.split, taken)
    found = list(about(found, options.about)) if options.about else found
    if options.unsure:
        if options.split != "train":
            raise CrosseventError("--unsure would bias the scores; it is for train alone")
        read = list(islice(about(found, ""), options.unsure))
        found = unsure(read, crossevent.load(), options.sentences)
    name = CUED if options.about and options.split == "test" else options.split
    sheets: list[list[Item]] = [[]]
    count = 0
    for items in found:
        if count >= options.sentences:
            break
        if sum(len(item.sentences) for item in sheets[-1]) >= SHEET_SENTENCES:
            sheets.append([])
        sheets[-1] += items
        count += len(items[0].sentences)
    first = len(list((LAYER / name).glob(f"{options.corpus}-*.jsonl"))) + 1
    for number, sheet in enumerate(filter(None, sheets), start=first):
        write_sheet(options.folder / name / f"{options.corpus}-{number:02}.txt", sheet)
    print(f"{count} sentences in {options.folder / name}")


def accept(options: Namespace) -> None:
    """Check SHEET's answers, in the file beside it with the suffix .answers, and store them."""
    sheet = options.sheet.resolve()
    answers = sheet.with_suffix(".answers").read_text(encoding="utf-8")
    try:
        passages = labelled(read_sheet(sheet), answers)
    except Faults as faults:
        print(*faults.messages, sep="\n")
        raise CrosseventError(f"lines to mend: {len(faults.messages)}") from faults
    path = LAYER / sheet.parent.name / f"{sheet.stem}.jsonl"
    write_text(path, "".join(f"{passage.model_dump_json()}\n" for passage in passages))
    print(f"{path}: {len(passages)} passages, {sum(len(p.events) for p in passages)} events")


def agreement(_: Namespace) -> None:
    """Score the second labelling against the first, and write metrics/news_events.json."""
    report = {"labels": MODEL_LABELLED, **sizes(DOWNLOADS), "agreement": agreed(DOWNLOADS)}
    write_json(Path("metrics/news_events.json"), report)
    print(json.dumps(report, indent=2))


def main() -> int:
    parser = ArgumentParser(prog="python -m crossevent.labelling", description=__doc__)
    commands = parser.add_subparsers(required=True)
    drawing, accepting = (commands.add_parser(f.__name__, help=f.__doc__) for f in (draw, accept))
    drawing.add_argument("corpus", choices=CORPORA)
    drawing.add_argument("split", choices=SPLITS)
    drawing.add_argument("sentences", type=int, help="in each of the corpus's languages")
    drawing.add_argument("folder", type=Path)
    drawing.add_argument("--about", metavar="PATTERN", help="only sentences that match it")
    drawing.add_argument("--unsure", type=int, metavar="N", help="the least sure of N sentences")
    drawing.set_defaults(run=draw)
    accepting.add_argument("sheet", type=Path, metavar="SHEET")
    accepting.set_defaults(run=accept)
    commands.add_parser("agreement", help=agreement.__doc__).set_defaults(run=agreement)
    options = parser.parse_args()
    return exit_status(lambda: options.run(options))


if __name__ == "__main__":
    sys.exit(main())
