"""The `extract` command: one stream of documents, or shards that can be resumed."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path

from tqdm import tqdm

from crossevent.cli.inputs import dating, guard, raw_reading
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import BRAT, write_documents
from crossevent.corpora.formats.inputs import Input, count_documents
from crossevent.extraction import Annotator, is_model_folder
from crossevent.extraction.bulk import job
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.groups import Omission, annotated, report, valid_documents
from crossevent.extraction.bulk.ray_engine import on_ray
from crossevent.text.schemas import read_schema

logger = logging.getLogger(__name__)

SHARD_SIZE = 500
MOST_HELD = 1000  # documents buffered while looking for one that has events


def extract(options: Namespace) -> None:
    """Find names, events and their chains in raw text or in documents."""
    check_engine(options)
    folders = (options.model, options.names, options.events, options.chains)
    models = [Path(name) for name in folders if name and is_model_folder(name)]
    weights = [str(file) for model in models for file in model.rglob("*") if file.is_file()]
    guard([*options.files, *weights, options.schema], options.output)
    schema = None if options.schema is None else read_schema(options.schema)
    wanted = options.all_events, tuple(options.types), options.min_confidence, schema
    choice = job.Choice(*folders, options.precision, options.lang, options.allow_google, *wanted)
    how = replace(raw_reading(options, choice.may_read_events()), dating=dating(options))
    inputs = [Input(name, how) for name in options.files]
    omitted: list[Omission] = []

    def omit(omission: Omission) -> None:
        report(omission)
        omitted.append(omission)

    def start() -> tuple[Annotator, Iterator[Document]]:
        documents = valid_documents(inputs, omit)
        # A wrong column or format shows in the first document, before the wait for the model.
        documents = chain(list(islice(documents, 1)), documents)
        model = choice.load("cpu" if options.engine == "ray" else options.device)
        return model, _with_events(documents) if model.reads_events else _unlabelled(documents)

    def streamed() -> Iterator[Document]:
        found, total = annotated(*start(), omit), count_documents(inputs)
        yield from tqdm(found, total=total, unit="document", leave=False, disable=None, delay=2)

    def fill(folder: ShardFolder) -> int:
        """Make the shards that the folder lacks, and return how many it has."""
        model, given = start()
        engine = partial(job.in_this_process, model)
        if options.engine == "ray":
            engine = partial(on_ray, choice, options.device, options.address, options.workers)
        del model  # on Ray, loading it was only a check, and the workers need its memory
        sizes = job.prepare(folder, given, options.shard_size or SHARD_SIZE, choice.identity())
        omitted.extend(job.complete(folder, sizes, engine))
        folder.finish(omitted, len(sizes))
        return len(sizes)

    def through_shards(folder: ShardFolder) -> Iterator[Document]:
        for number in range(fill(folder)):
            yield from folder.read_shard(number)

    target, format, where = options.output, options.target_format, "above"
    names_shards = format != BRAT and job.asks_for_shards(target)
    if not (options.engine == "ray" or options.shard_size or names_shards):
        write_documents(streamed(), target, format)
    elif format != BRAT and job.is_folder(target):
        folder = ShardFolder(Path(target), format or "jsonl")
        with folder.held():
            fill(folder)
        where = f"in {folder.left_out}"
    else:
        with job.scratch_folder(target) as folder, folder.held():
            write_documents(through_shards(folder), target, format)
    if omitted:
        count = "1 document was" if len(omitted) == 1 else f"{len(omitted)} documents were"
        raise CrosseventError(
            f"{count} left out, and the rest are written; mend what is listed {where}, "
            "and extract that on its own"
        )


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


def check_engine(options: Namespace) -> None:
    if options.engine != "ray":
        if options.address or options.workers:
            raise CrosseventError("--address and --workers are for Ray; add --engine ray")
    elif find_spec("ray") is None:
        raise CrosseventError('--engine ray needs Ray: pip install "crossevent[ray]"')
    elif getattr(options, "device", "cpu") not in ("auto", "cpu", "cuda"):
        raise CrosseventError(
            f'device is "{options.device}", but Ray deals out the GPUs; use auto, cpu or cuda'
        )
    elif "://" in (options.address or ""):
        raise CrosseventError(
            f"Ray Data cannot work through {options.address}; run the command on one of the "
            "cluster's machines, with --address auto"
        )
