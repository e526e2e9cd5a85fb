"""Listing a folder's files, and checking that a folder of shards is complete."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.files import read_json

JOB = ".job"
UNFINISHED = ".unfinished"  # marks a folder that still lacks shards
SIZES = f"{JOB}/sizes.json"  # each shard's number of documents, once the job is finished
_SHARD = re.compile(r"part-(\d{8})\.(jsonl|parquet)")
_REMEDY = "run its `extract` again to finish it"


@dataclass
class Contents:
    """A folder's files, hidden ones aside, by their paths within it."""

    files: dict[str, Path] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)  # what cannot be read, and why
    folders: set[Path] = field(default_factory=set)  # resolved


def contents_of(folder: Path) -> Contents:
    """Links are followed, but no folder is read twice."""
    found, root = Contents(), folder.resolve()

    def name_of(path: str | Path) -> str:
        return portable_name(Path(path).relative_to(folder))

    def add_fault(error: OSError) -> None:
        is_dangling = isinstance(error, FileNotFoundError)
        reason = "it is a link to nothing" if is_dangling else error.strerror
        found.faults[name_of(error.filename)] = (
            f"{error.filename}: cannot be read ({reason}); mend it, or move it away"
        )

    for parent, folders, files in os.walk(folder, onerror=add_fault, followlinks=True):
        real = Path(parent).resolve()
        is_alias = real.is_relative_to(root) and real != root / Path(parent).relative_to(folder)
        is_hidden = is_alias and any(part[0] == "." for part in real.relative_to(root).parts)
        if real in found.folders or (is_alias and not is_hidden):
            folders.clear()
            continue
        found.folders.add(real)
        folders[:] = sorted(name for name in folders if name[0] != ".")
        for file in (Path(parent, name) for name in files if name[0] != "."):
            try:
                file.stat()
            except OSError as error:
                add_fault(error)
                continue
            name = name_of(file)
            if name in found.files:  # they differ only in how their accents are stored
                found.faults[name] = f"{file}: another file has the same name; rename one"
            elif file.is_file():
                found.files[name] = file
    found.files = dict(sorted(found.files.items(), key=lambda each: each[1]))
    return found


def is_readme(file: Path) -> bool:
    return file.stem.lower() in ("readme", "license", "licence")


def portable_name(path: Path) -> str:
    """Names become ids and decide splits, so they must not depend on the operating system."""
    name = os.fsencode(path.as_posix()).decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", name)


def documents_in(shard: Path) -> int | None:
    """How many documents a shard has, or None if it is missing or cut short."""
    try:
        if shard.suffix == ".parquet":
            return int(pq.read_metadata(shard).num_rows)
        with shard.open("rb") as lines:
            return sum(bool(line.strip()) for line in lines)
    except (FileNotFoundError, pa.ArrowException):
        return None


def shard_faults(folder: Path) -> Iterator[tuple[Path, str]]:
    """Missing or short shards. Without `SIZES`, only a gap or an empty shard can be noticed."""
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
