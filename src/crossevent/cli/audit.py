"""Report a corpus's sizes, labels, faulty spans, and test text that train has too."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, positive, reading
from crossevent.corpora.audit.corpus import open_corpus
from crossevent.corpora.audit.readable import EXAMPLES, readable
from crossevent.corpora.audit.report import audit
from crossevent.corpora.datasets.catalogue import SAMPLE
from crossevent.workflow.template import template_folder


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus",
        metavar="CORPUS",
        help="a file, a folder, a public corpus's name, or sample; "
        "--lang chooses among the languages of wikiann and sample",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with every case")
    parser.add_argument(
        "--examples",
        type=positive,
        default=EXAMPLES,
        metavar="N",
        help="cases shown for each finding and layer (default: %(default)s)",
    )
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    name = options.corpus
    if name == SAMPLE and not Path(name).exists():
        folder = Path("data", SAMPLE, options.lang or "zh")
        name = str(folder if folder.is_dir() else template_folder() / folder)
    guard([name])
    report = audit(open_corpus(name, reading(options)))
    if options.json:
        print(json.dumps(asdict(report), ensure_ascii=False, indent=2))
    else:
        print(readable(report, options.examples), end="")
