"""Whether a folder of shards, as `extract` writes it, still holds all its documents."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.files import read_json

JOB = ".job"
UNFINISHED = ".unfinished"  # marks a folder that lacks some
SIZES = f"{JOB}/sizes.json"  # each shard's number of documents, once the job is finished
_SHARD = re.compile(r"part-(\d{8})\.(jsonl|parquet)")
_REMEDY = "run its `extract` again to finish it"


def documents_in(shard: Path) -> int | None:
    """None if it is missing or cut short."""
    try:
        if shard.suffix == ".parquet":
            return int(pq.read_metadata(shard).num_rows)
        with shard.open("rb") as lines:
            return sum(bool(line.strip()) for line in lines)
    except (FileNotFoundError, pa.ArrowException):
        return None


def shard_faults(folder: Path) -> Iterator[tuple[Path, str]]:
    """Any other folder has none. Without the sizes, only a gap or an empty shard shows."""
    if (folder / UNFINISHED).exists():
        yield folder, f"{folder}: some shards are missing; {_REMEDY}"
        return
    names = filter(None, (_SHARD.fullmatch(file.name) for file in folder.glob("part-*")))
    suffixes = {int(name[1]): name[2] for name in names}
    sizes: list[int | None] = [None] * min(max(suffixes, default=-1) + 1, 1000 * len(suffixes))
    if (folder / SIZES).is_file():
        sizes = read_json(folder / SIZES)
    for number, size in enumerate(sizes):
        shard = folder / f"part-{number:08}.{next(iter(suffixes.values()), 'jsonl')}"
        may_be_empty = (folder / JOB / "omissions" / f"{number}.json").exists() or len(sizes) == 1
        if number not in suffixes:
            yield shard, f"{shard}: this shard is missing; {_REMEDY}"
        elif (count := documents_in(shard) or 0) < (not may_be_empty if size is None else size):
            had = "" if size is None else f" of its {size}"
            yield shard, f"{shard}: this shard has only {count}{had} documents; {_REMEDY}"
