"""The commands that view, convert and audit documents."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from crossevent.cli.inputs import comparable, guard, in_predicted_layers, read, reading
from crossevent.core.errors import CrosseventError
from crossevent.corpora.audit.corpus import open_corpus
from crossevent.corpora.audit.readable import readable
from crossevent.corpora.audit.report import audit as audit_corpus
from crossevent.corpora.datasets.catalogue import SAMPLE
from crossevent.corpora.formats import (
    STDIO,
    file_in,
    format_of,
    suffix_of,
    write_documents,
    write_output,
)
from crossevent.corpora.formats.inputs import Input, distinct
from crossevent.workflow.template import template_folder


def view(options: Namespace) -> None:
    """Write an HTML page of names, events and chains, and of the errors against gold."""
    from crossevent.viewing.page import render_page

    options.output = file_in(options.output, options.predicted, ".html")
    guard([options.predicted, options.gold], options.output)
    path = Path(options.output)
    if options.output == STDIO and sys.stdout.isatty():
        raise CrosseventError("the page is HTML, not for a terminal; add -o page.html")
    if options.output != STDIO and path.is_dir():
        raise CrosseventError(f"{options.output} is a folder; name a file to write")
    if path.suffix.lower() not in ("", ".html", ".htm") and not path.is_char_device():
        raise CrosseventError(
            f"{options.output} would hold HTML; name it .html and, for a PDF, print it in a browser"
        )
    predicted = read(options.predicted, options, is_gold=False)
    if not predicted:
        raise CrosseventError(f"{options.predicted}: holds no documents, so nothing is to be shown")
    gold = None
    if options.gold is not None:
        gold, predicted = comparable(read(options.gold, options), predicted, options)
        gold = in_predicted_layers(gold, predicted)
    name = "" if options.predicted == STDIO else Path(options.predicted).name
    write_output([render_page(predicted, gold, title=name or "Events").encode()], path)


def convert(options: Namespace) -> None:
    """Convert documents from one format to another."""
    target = file_in(options.output, options.input, suffix_of(options.target_format))
    format = options.target_format or format_of(Path(target))
    guard([options.input], target, is_lossless=format in ("jsonl", "parquet"))
    documents = distinct(Input(options.input, reading(options)).checked())
    write_documents(documents, target, options.target_format)


def audit(options: Namespace) -> None:
    """Report a corpus's sizes, labels, faulty spans, and test text that train has too."""
    name = options.corpus
    if name == SAMPLE and not Path(name).exists():
        folder = Path("data", SAMPLE, options.lang or "zh")
        name = str(folder if folder.is_dir() else template_folder() / folder)
    guard([name])
    report = audit_corpus(open_corpus(name, reading(options)))
    if options.json:
        print(json.dumps(asdict(report), ensure_ascii=False, indent=2))
    else:
        print(readable(report, options.examples), end="")
