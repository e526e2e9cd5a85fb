"""Find names, events and their chains in raw text or in documents."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

from crossevent.cli.guard import guard
from crossevent.cli.options import add_reading_options, add_writing_options, positive, reading
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import BRAT, write_documents
from crossevent.corpora.formats.inputs import Input, count_documents
from crossevent.extraction import Annotator
from crossevent.extraction.bulk import job
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.groups import Omission, annotated, report, valid_documents
from crossevent.extraction.bulk.ray_engine import on_ray

logger = logging.getLogger(__name__)

SHARD_SIZE = 500
MOST_HELD = 1000  # documents buffered while looking for one that has events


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
    models.add_argument(
        "--allow-google",
        action="store_true",
        help="let a model that was trained with Google Translate send the text there",
    )
    _add_engine_options(parser)
    add_reading_options(parser, always_skips=True)
    add_writing_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    _check_engine(options)
    folders = (options.model, options.names, options.events, options.chains)
    models = [Path(name) for name in folders if name and Path(name, "model.json").is_file()]
    weights = [str(file) for model in models for file in model.rglob("*") if file.is_file()]
    guard([*options.files, *weights], options.output)
    extraction = _Extraction(options)
    target, format, where = options.output, options.target_format, "above"
    names_shards = format != BRAT and job.asks_for_shards(target)
    if not (options.engine == "ray" or options.shard_size or names_shards):
        write_documents(extraction.streamed(), target, format)
    elif format != BRAT and job.is_folder(target):
        folder = ShardFolder(Path(target), format or "jsonl")
        with folder.held():
            extraction.fill(folder)
        where = f"in {folder.left_out}"
    else:
        with job.scratch_folder(target) as folder, folder.held():
            write_documents(extraction.through_shards(folder), target, format)
    if extraction.omitted:
        left_out = len(extraction.omitted)
        documents = "1 document was" if left_out == 1 else f"{left_out} documents were"
        raise CrosseventError(
            f"{documents} left out, and the rest are written; mend what is listed {where}, "
            "and extract that on its own"
        )


class _Extraction:
    """One run of the command: its model, its inputs, and the documents left out."""

    def __init__(self, options: Namespace) -> None:
        self.options = options
        parts = options.names, options.events, options.chains
        self.choice = job.Choice(
            options.model, *parts, options.precision, options.lang, options.allow_google
        )
        how = replace(
            reading(options),
            fallback="text",
            reads_labels=self.choice.may_read_events(),
            marks_chinese=False,
        )
        self.inputs = [Input(name, how) for name in options.files]
        self.omitted: list[Omission] = []

    def streamed(self) -> Iterator[Document]:
        model, given = self._start()
        found, total = annotated(model, given, self._omit), count_documents(self.inputs)
        yield from tqdm(found, total=total, unit="document", leave=False, disable=None, delay=2)

    def fill(self, folder: ShardFolder) -> int:
        """Make the shards that the folder lacks, and return how many it has."""
        model, given = self._start()
        options, engine = self.options, partial(job.in_this_process, model)
        if options.engine == "ray":
            engine = partial(on_ray, self.choice, options.device, options.address, options.workers)
        del model  # on Ray, loading it was only a check, and the workers need its memory
        size = options.shard_size or SHARD_SIZE
        plan = job.prepare(folder, given, size, self.choice.identity())
        self.omitted += job.complete(folder, plan, engine)
        folder.finish(self.omitted, plan.shards)
        return plan.shards

    def through_shards(self, folder: ShardFolder) -> Iterator[Document]:
        for number in range(self.fill(folder)):
            yield from folder.read_shard(number)

    def _start(self) -> tuple[Annotator, Iterator[Document]]:
        documents = valid_documents(self.inputs, self._omit)
        # A wrong column or format shows in the first document, before the wait for the model.
        documents = chain(list(islice(documents, 1)), documents)
        model = self.choice.load("cpu" if self.options.engine == "ray" else self.options.device)
        return model, _with_events(documents) if model.reads_events else _unlabelled(documents)

    def _omit(self, omission: Omission) -> None:
        report(omission)
        self.omitted.append(omission)


def _unlabelled(documents: Iterator[Document]) -> Iterator[Document]:
    """Drop the input's labels, which would be scored as if the model had found them."""
    has_warned = False
    for document in documents:
        if not has_warned and (document.entities or document.events or document.unlinked_arguments):
            logger.info("the input's own labels are left out: the output is what the model finds")
            has_warned = True
        yield document.unlabelled()


def _with_events(documents: Iterator[Document]) -> Iterator[Document]:
    """Pass the documents on, and fail if none has an event to chain."""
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


def _add_engine_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(
        "many documents", "-o FOLDER/ writes shards, and the same command again finishes them."
    )
    group.add_argument(
        "--engine",
        default="process",
        type=str.lower,
        choices=("process", "ray"),
        help="this process (the default), or workers on Ray",
    )
    group.add_argument("--address", help="a Ray cluster's HOST:PORT, or auto (default: start Ray)")
    group.add_argument(
        "--workers", type=positive, metavar="N", help="default: one per GPU, or else per core"
    )
    group.add_argument(
        "--shard-size",
        type=positive,
        metavar="N",
        help=f"the least number of documents in a shard (default: {SHARD_SIZE})",
    )


def _check_engine(options: Namespace) -> None:
    if options.engine != "ray":
        if options.address or options.workers:
            raise CrosseventError("--address and --workers are for Ray; add --engine ray")
    elif find_spec("ray") is None:
        raise CrosseventError('--engine ray needs Ray: pip install "crossevent[ray]"')
    elif options.device not in ("auto", "cpu", "cuda"):
        raise CrosseventError(
            f'device is "{options.device}", but Ray deals out the GPUs; use auto, cpu or cuda'
        )
    elif "://" in (options.address or ""):
        raise CrosseventError(
            f"Ray Data cannot work through {options.address}; run the command on one of the "
            "cluster's machines, with --address auto"
        )
