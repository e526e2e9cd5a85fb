"""Cut the input into shards, have an engine make those that a folder lacks, and write them out."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from tqdm import tqdm

import crossevent
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import Schema
from crossevent.corpora.formats import STDIO, format_of, jsonl, names_folder
from crossevent.corpora.formats.folders import JOB
from crossevent.extraction import Annotator, is_model_folder
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.groups import Omission, annotated, report, shards

if TYPE_CHECKING:
    from crossevent.extraction.extractor import Extractor

logger = logging.getLogger(__name__)

_CHAIN_KINDS = ("coreference", "chain_head")


@dataclass(frozen=True)
class Choice:
    """The arguments of `crossevent.load` that choose a model, to send to a worker."""

    model: str
    names: str | None
    events: str | None
    chains: str | None
    precision: str
    language: str | None = None
    allow_google: bool = False
    all_events: bool = False
    types: tuple[str, ...] = ()
    min_confidence: float = 0.0
    schema: Schema | None = None

    def load(self, device: str) -> "Extractor":
        return crossevent.load(**vars(self), device=device)

    def may_read_events(self) -> bool:
        """Whether the model might only chain the input's events, judged without loading it."""
        if self.events is not None:
            return self.events == "none" and self.chains not in (None, "none")
        if not is_model_folder(self.model):
            return False
        from crossevent.training.folders import read_kind  # that package imports torch

        return self.chains is not None or read_kind(Path(self.model)) in _CHAIN_KINDS

    def identity(self) -> dict[str, object]:
        """Digests of the model's files, whatever their path, and the options. Load it first."""
        from crossevent.extraction.identity import model_digest

        def digest(folder: str | None) -> str | None:
            if folder is None or folder == "none":
                return folder
            return model_digest(str(Path(folder).resolve()), Path())

        parts = {"names": self.names, "events": self.events, "chains": self.chains}
        is_shipped, name = not is_model_folder(self.model), self.model.lower()
        return {
            "--model": f"{name} {model_digest(name, Path())}" if is_shipped else digest(self.model),
            **{f"--{part}": digest(folder) for part, folder in parts.items()},
            "--lang": self.language,
            "--precision": self.precision,
            "--all-events": self.all_events or None,
            "--type": sorted({each.casefold() for each in self.types}) or None,
            "--min-confidence": self.min_confidence or None,
            "--schema": self.schema and hashlib.sha256(repr(self.schema).encode()).hexdigest(),
            "release of crossevent": version("crossevent"),
        }


# Makes the shards with the given numbers, and yields each number when it is done, in any order.
Engine = Callable[[ShardFolder, Sequence[int]], Generator[int, None, None]]


def make_shard(model: Annotator, folder: ShardFolder, number: int) -> None:
    omitted: list[Omission] = []
    found = list(annotated(model, folder.read_waiting(number), omitted.append))
    folder.put_shard(number, found, omitted)
    folder.waiting(number).unlink(missing_ok=True)


def in_this_process(
    model: Annotator, folder: ShardFolder, numbers: Sequence[int]
) -> Generator[int, None, None]:
    for number in numbers:
        make_shard(model, folder, number)
        yield number


def prepare(
    folder: ShardFolder, documents: Iterable[Document], size: int, model: Mapping[str, object]
) -> list[int]:
    """Write the input of each shard that is not done, and return every shard's number of documents.

    The whole input is cut first, so that a folder of another input's shards is refused at once.
    """
    origin = {**model, "--to": folder.format, "--shard-size": size}
    folder.require(origin)
    sizes, missing, digest = [], [], hashlib.sha256()
    read = tqdm(documents, "reading", unit="document", leave=False, disable=None, delay=2)
    for number, shard in enumerate(shards(read, size)):
        lines = b"".join(jsonl.write(shard))
        digest.update(lines + b"\n")  # so that the shard boundaries count too
        sizes.append(len(shard))
        if not folder.is_done(number, len(shard)):
            folder.put_waiting(number, lines)
            missing.append(number)
    folder.begin({**origin, "input": digest.hexdigest()})
    for number in missing:  # remove any truncated shard
        folder.shard(number).unlink(missing_ok=True)
    if not sizes:  # so that the folder can be read
        folder.put_shard(0, [], [])
    return sizes


def complete(folder: ShardFolder, sizes: Sequence[int], engine: Engine) -> list[Omission]:
    """Make the missing shards. Return what was left out, in this run and in earlier ones."""
    numbers = range(len(sizes))
    missing = [number for number in numbers if not folder.shard(number).exists()]
    if done := sorted(set(numbers).difference(missing)):
        logger.info("%s: %d of %d shards are done already", folder.path, len(done), len(sizes))
    report(*folder.omissions(*done))
    if missing:
        initial = sum(sizes[number] for number in done)
        bar = tqdm(total=sum(sizes), initial=initial, unit="document", leave=False, disable=None)
        with bar, closing(engine(folder, missing)) as made:
            for number in made:
                bar.update(sizes[number])
                report(*folder.omissions(number))
    if lost := sum(not folder.shard(number).exists() for number in numbers):
        raise CrosseventError(
            f"{lost} of {len(sizes)} shards are missing from {folder.path}; run the command "
            "again, with fewer --workers if memory is short"
        )
    return folder.omissions(*numbers)


def asks_for_shards(output: str) -> bool:
    return names_folder(output) or (Path(output) / JOB).is_dir()


def is_folder(output: str) -> bool:
    """Whether a sharded job writes a folder of shards, and not one file."""
    path = Path(output)
    is_plain_name = output != STDIO and not path.exists() and format_of(path) is None
    return asks_for_shards(output) or path.is_dir() or is_plain_name


@contextmanager
def scratch_folder(output: str) -> Iterator[ShardFolder]:
    """Shards for a one-file output. They are kept if the block fails, so the job can resume."""
    path = Path(output)
    if output == STDIO or (path.exists() and not (path.is_file() or path.is_dir())):
        with TemporaryDirectory(prefix="crossevent-") as name:
            yield ShardFolder(Path(name), "jsonl")
    else:
        folder = ShardFolder(path.resolve().with_name(f".{path.name}.shards"), "jsonl")
        yield folder
        shutil.rmtree(folder.path)
