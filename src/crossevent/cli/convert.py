"""Convert documents from one format to another."""

from argparse import ArgumentParser, Namespace

from crossevent.cli.options import add_reading_options, add_writing_options, reading
from crossevent.corpora.formats import write_documents
from crossevent.corpora.inputs import Input


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help='a file, a folder, or "-" for stdin')
    add_reading_options(parser)
    add_writing_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    documents = Input(options.input, reading(options))
    write_documents(documents, options.output, options.target_format)
