"""Run a trained model on raw text or on documents."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tqdm import tqdm

from crossevent.cli.options import add_reading_options, add_writing_options, read
from crossevent.corpora.formats import format_of, write_documents
from crossevent.errors import CrosseventError
from crossevent.extraction import load_model


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help='a file, a folder, or "-" for stdin'
    )
    parser.add_argument(
        "--model",
        required=True,
        metavar="DIR",
        help="a trained model, such as data/arguments/model",
    )
    parser.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N")
    add_reading_options(parser)
    add_writing_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    documents = []
    for name in options.files:
        path = Path(name)
        if path.is_file() and path.resolve() == Path(options.output).resolve():
            raise CrosseventError(f"{name} is both input and output; write to another file")
        is_raw = not path.is_dir() and format_of(path) is None
        documents += read(name, options, "text" if is_raw else None)
    annotated = load_model(options.model, options.device).annotate(documents)
    progress = tqdm(
        annotated, total=len(documents), unit="document", leave=False, disable=None, delay=2
    )
    write_documents(progress, options.output, options.target_format)
