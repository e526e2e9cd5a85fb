"""Shards as the output itself, or as the way to one file or stream."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from crossevent.bulk.folder import ShardFolder
from crossevent.corpora.formats import STDIO, format_of, names_folder
from crossevent.corpora.shards import JOB


def asks_for_shards(output: str) -> bool:
    return names_folder(output) or (Path(output) / JOB).is_dir()


def is_folder(output: str) -> bool:
    """Of a job that works in shards: whether they are its output."""
    path = Path(output)
    is_plain_name = output != STDIO and not path.exists() and format_of(path) is None
    return asks_for_shards(output) or path.is_dir() or is_plain_name


@contextmanager
def scratch_folder(output: str) -> Iterator[ShardFolder]:
    """Beside a file, it stays until the block succeeds, so that the job can be resumed."""
    path = Path(output)
    if output == STDIO or (path.exists() and not (path.is_file() or path.is_dir())):
        with TemporaryDirectory(prefix="crossevent-") as name:
            yield ShardFolder(Path(name), "jsonl")
    else:
        folder = ShardFolder(path.resolve().with_name(f".{path.name}.shards"), "jsonl")
        yield folder
        shutil.rmtree(folder.path)
