"""The options of `extract` that say where, and in what pieces, the work is done."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from importlib.util import find_spec

from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import BRAT
from crossevent.extraction import Annotator
from crossevent.extraction.bulk.job import Engine, asks_for_shards, in_this_process
from crossevent.extraction.bulk.model import Choice

SHARD_SIZE = 500


def add_options(parser: ArgumentParser) -> None:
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
        "--workers", type=_count, metavar="N", help="default: one a GPU, or else one a core"
    )
    group.add_argument(
        "--shard-size",
        type=_count,
        metavar="N",
        help=f"the least number of documents in a shard (default: {SHARD_SIZE})",
    )


def check(options: Namespace) -> None:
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


def works_in_shards(options: Namespace) -> bool:
    is_asked = options.target_format != BRAT and asks_for_shards(options.output)
    return options.engine == "ray" or bool(options.shard_size) or is_asked


def engine(options: Namespace, choice: Choice, model: Annotator) -> Engine:
    if options.engine != "ray":
        return partial(in_this_process, model)
    from crossevent.extraction.bulk.ray_engine import on_ray

    return partial(on_ray, choice, options.device, options.address, options.workers)


def _count(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise ArgumentTypeError(f'"{value}" is not a whole number above 0')
    return int(value)
