"""Write an HTML page of names, events and chains, and of the errors against gold."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, comparable, in_predicted_layers, read
from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_text
from crossevent.corpora.formats import STDIO, file_in


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("predicted", metavar="PREDICTED", help='a file, a folder, or "-" for stdin')
    parser.add_argument("--gold", metavar="GOLD", help="also show misses and false alarms")
    parser.add_argument("-o", "--output", default=STDIO, metavar="OUT", help="default: stdout")
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from crossevent.viewing.page import render_page

    options.output = file_in(options.output, options.predicted, ".html")
    _check_paths(options)
    predicted = read(options.predicted, options, is_gold=False)
    if not predicted:
        raise CrosseventError(f"{options.predicted}: holds no documents, so nothing is to be shown")
    gold = None
    if options.gold is not None:
        gold, predicted = comparable(read(options.gold, options), predicted, options)
        gold = in_predicted_layers(gold, predicted)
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
    guard([options.predicted, options.gold], options.output)
    if options.output == STDIO:
        if sys.stdout.isatty():
            raise CrosseventError("the page is HTML, not for a terminal; add -o page.html")
        return
    path = Path(options.output).resolve()
    if path.is_dir():
        raise CrosseventError(f"{options.output} is a folder; name a file to write")
