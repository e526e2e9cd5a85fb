"""Convert documents from one format to another."""

from argparse import ArgumentParser, Namespace

from crossevent.cli.options import add_reading_options, add_writing_options, read
from crossevent.corpora.formats import write_documents


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help='a file, a folder, or "-" for stdin')
    add_reading_options(parser)
    add_writing_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    write_documents(read(options.input, options), options.output, options.target_format)
