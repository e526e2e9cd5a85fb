"""Run a trained model on raw text or on documents."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from crossevent.cli.options import add_reading_options, add_writing_options, read
from crossevent.corpora.formats import STDIO, format_of, write_documents
from crossevent.document import Document
from crossevent.errors import CrosseventError
from crossevent.extraction import load_model, reads_events

logger = logging.getLogger(__name__)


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
    documents = _inputs(options)
    if reads_events(options.model):
        if documents and not any(document.events for document in documents):
            raise CrosseventError(
                "this model chains events, and the input has none; run a model that finds them "
                "first, and pass its output on (with --from jsonl through a pipe)"
            )
    # Labels that passed through would be scored as if the model had found them.
    elif any(d.entities or d.events or d.unlinked_arguments for d in documents):
        logger.info("the input's own labels are left out: the output is what the model finds")
        documents = [replace(d, entities=(), events=(), unlinked_arguments=()) for d in documents]
    annotated = load_model(options.model, options.device).annotate(documents)
    progress = tqdm(
        annotated, total=len(documents), unit="document", leave=False, disable=None, delay=2
    )
    write_documents(progress, options.output, options.target_format)


def _inputs(options: Namespace) -> list[Document]:
    """Every input's documents. An id that two inputs share gains its input's path."""
    inputs = []
    for name in options.files:
        path = Path(name)
        is_file_output = STDIO not in (name, options.output)
        if is_file_output and Path(options.output).resolve().is_relative_to(path.resolve()):
            raise CrosseventError(f"{options.output} is both input and output; write elsewhere")
        is_raw = not path.is_dir() and format_of(path) is None
        inputs.append((name, read(name, options, "text" if is_raw else None)))
    uses = Counter(each for _, documents in inputs for each in {d.id for d in documents})
    return [
        replace(d, id=f"{name}#{d.id}") if uses[d.id] > 1 else d
        for name, documents in inputs
        for d in documents
    ]
