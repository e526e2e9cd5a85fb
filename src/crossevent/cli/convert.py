"""Convert documents from one format to another."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, add_writing_options, reading
from crossevent.corpora.formats import file_in, format_of, suffix_of, write_documents
from crossevent.corpora.formats.inputs import Input, distinct


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help='a file, a folder, or "-" for stdin')
    add_reading_options(parser)
    add_writing_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    target = file_in(options.output, options.input, suffix_of(options.target_format))
    format = options.target_format or format_of(Path(target))
    guard([options.input], target, is_lossless=format in ("jsonl", "parquet"))
    documents = distinct(Input(options.input, reading(options)).checked())
    write_documents(documents, target, options.target_format)
