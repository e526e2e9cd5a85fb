"""Find names, events and their chains in raw text or in documents."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

import crossevent
from crossevent.cli.options import add_reading_options, add_writing_options, reading
from crossevent.corpora.formats import STDIO, format_of, write_documents
from crossevent.corpora.inputs import Input
from crossevent.corpora.merging import count, merged
from crossevent.document import Document
from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)

MOST_HELD = 1000  # documents that wait for a sign that the input has events


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help='a file, a folder, or "-" for stdin'
    )
    models = parser.add_argument_group("models")
    models.add_argument(
        "--model",
        default="news",
        help="news (the default), casie, or a trained model's folder, which then runs alone",
    )
    for part in ("names", "events", "chains"):
        models.add_argument(
            f"--{part}", metavar="DIR", help=f'a trained model for the {part}, or "none"'
        )
    models.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N")
    models.add_argument(
        "--precision",
        default="auto",
        type=str.lower,
        choices=("auto", "int8", "float32"),
        help="of the shipped models' encoder (default: auto)",
    )
    add_reading_options(parser)
    add_writing_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    inputs = [_input(name, options) for name in options.files]
    write_documents(_extracted(inputs, options), options.output, options.target_format)


def _input(name: str, options: Namespace) -> Input:
    path = Path(name)
    is_file_output = STDIO not in (name, options.output)
    if is_file_output and Path(options.output).resolve().is_relative_to(path.resolve()):
        raise CrosseventError(f"{options.output} is both input and output; write elsewhere")
    is_raw = not path.is_dir() and format_of(path) is None
    return Input(name, reading(options, "text" if is_raw else None))


def _extracted(inputs: list[Input], options: Namespace) -> Iterator[Document]:
    documents = merged(inputs)
    # A wrong column or format shows in the first document, before the wait for the model.
    documents = chain(list(islice(documents, 1)), documents)
    extractor = crossevent.load(
        options.model,
        names=options.names,
        events=options.events,
        chains=options.chains,
        device=options.device,
        precision=options.precision,
    )
    given = _with_events(documents) if extractor.reads_events else _unlabelled(documents)
    found = extractor.annotate(given)
    yield from tqdm(found, total=count(inputs), unit="document", leave=False, disable=None, delay=2)


def _unlabelled(documents: Iterator[Document]) -> Iterator[Document]:
    """Labels that passed through would be scored as if the model had found them."""
    is_noted = False
    for document in documents:
        if not is_noted and (document.entities or document.events or document.unlinked_arguments):
            logger.info("the input's own labels are left out: the output is what the model finds")
            is_noted = True
        yield replace(document, entities=(), events=(), unlinked_arguments=())


def _with_events(documents: Iterator[Document]) -> Iterator[Document]:
    held: list[Document] = []
    for document in documents:
        if len(held) == MOST_HELD:
            yield from held
            held = []
        held.append(document)
        if document.events:
            yield from chain(held, documents)
            return
    if held:
        raise CrosseventError(
            "this model chains events, and the input has none; run a model that finds them "
            "first, and pass its output on (with --from jsonl through a pipe)"
        )
