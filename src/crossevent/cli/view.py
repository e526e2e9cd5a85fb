"""Write an HTML page of names, events and chains, and of the errors against gold."""

import logging
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from crossevent.arguments.corpus import entities_as_arguments
from crossevent.cli.options import add_reading_options, comparable, read
from crossevent.corpora.formats import STDIO
from crossevent.document import Document, layers_in
from crossevent.errors import CrosseventError
from crossevent.files import write_text

logger = logging.getLogger(__name__)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("predicted", metavar="PREDICTED", help='a file, a folder, or "-" for stdin')
    parser.add_argument("--gold", metavar="GOLD", help="also show misses and false alarms")
    parser.add_argument("-o", "--output", default=STDIO, metavar="OUT", help="default: stdout")
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from crossevent.viewing.page import render_page  # no other command should wait for Jinja

    _check_paths(options)
    predicted = read(options.predicted, options)
    if not predicted:
        raise CrosseventError(f"{options.predicted}: holds no documents, so nothing is to be shown")
    gold = None if options.gold is None else _gold(options, predicted)
    if gold is not None:
        gold, predicted = comparable(gold, predicted, options)
    name = "" if options.predicted == STDIO else Path(options.predicted).name
    page = render_page(predicted, gold, title=name or "Events")
    path = Path(options.output)
    if options.output == STDIO:
        sys.stdout.buffer.write(page.encode())
        sys.stdout.buffer.flush()
    elif path.exists() and not path.is_file():  # a pipe or /dev/null must not be replaced
        path.write_bytes(page.encode())
    else:
        write_text(path.resolve(), page)


def _check_paths(options: Namespace) -> None:
    if options.predicted == options.gold == STDIO:
        raise CrosseventError("only one of PREDICTED and GOLD can be stdin; name a file for one")
    if options.output == STDIO:
        if sys.stdout.isatty():
            raise CrosseventError("the page is HTML, not for a terminal; add -o page.html")
        return
    path = Path(options.output).resolve()
    if path.is_dir():
        raise CrosseventError(f"{options.output} is a folder; name a file to write")
    if any(name and Path(name).resolve() == path for name in (options.predicted, options.gold)):
        raise CrosseventError(f"{options.output} is both input and output; write elsewhere")


def _gold(options: Namespace, predicted: list[Document]) -> list[Document]:
    """As `score spans` reads it."""
    gold, found = read(options.gold, options), layers_in(predicted)
    if layers_in(gold) == ["entities"] and "arguments" in found and "entities" not in found:
        logger.info("the gold has no events, so its labelled spans are read as arguments")
        return entities_as_arguments(gold)
    return gold
