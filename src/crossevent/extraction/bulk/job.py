"""Cut the input into shards, have an engine make those that a folder lacks, and write them out."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from tqdm import tqdm

import crossevent
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.corpora.formats import STDIO, format_of, jsonl, names_folder
from crossevent.corpora.formats.folders import JOB
from crossevent.extraction import Annotator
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

    def load(self, device: str) -> "Extractor":
        return crossevent.load(**asdict(self), device=device)

    def may_read_events(self) -> bool:
        """Whether the model might only chain the input's events, judged without loading it."""
        if self.events is not None:
            return self.events == "none" and self.chains not in (None, "none")
        if not (Path(self.model) / "model.json").is_file():
            return False
        from crossevent.training.folders import read_kind  # that package imports torch

        return self.chains is not None or read_kind(Path(self.model)) in _CHAIN_KINDS

    def identity(self) -> dict[str, str | None]:
        """Digests of the model's files, whatever their path, and the options. Load it first."""
        from crossevent.extraction.identity import model_digest

        def digest(folder: str | None) -> str | None:
            if folder is None or folder == "none":
                return folder
            return model_digest(str(Path(folder).resolve()), Path())

        parts = {"names": self.names, "events": self.events, "chains": self.chains}
        is_shipped = not (Path(self.model) / "model.json").is_file()
        name = self.model.lower()
        return {
            "--model": f"{name} {model_digest(name, Path())}" if is_shipped else digest(self.model),
            **{f"--{part}": digest(folder) for part, folder in parts.items()},
            "--lang": self.language,
            "--precision": self.precision,
            "release of crossevent": version("crossevent"),
        }


# Makes the shards with the given numbers, and yields each number when it is done, in any order.
Engine = Callable[[ShardFolder, Sequence[int]], Generator[int, None, None]]


@dataclass
class Plan:
    """Which shards a job has still to make."""

    shards: int = 0
    missing: dict[int, int] = field(default_factory=dict)  # documents, by shard number
    done: int = 0  # documents in the shards that exist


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
) -> Plan:
    """Cut the whole input first, so that a folder of another input's shards is refused at once."""
    origin = {**model, "--to": folder.format, "--shard-size": size}
    folder.require(origin)
    plan, digest = Plan(), hashlib.sha256()
    read = tqdm(documents, "reading", unit="document", leave=False, disable=None, delay=2)
    for number, shard in enumerate(shards(read, size)):
        lines = b"".join(jsonl.write(shard))
        digest.update(lines + b"\n")  # so that the shard boundaries count too
        plan.shards += 1
        if folder.is_done(number, len(shard)):
            plan.done += len(shard)
        else:
            folder.put_waiting(number, lines)
            plan.missing[number] = len(shard)
    folder.begin({**origin, "input": digest.hexdigest()})
    for number in plan.missing:  # a truncated one may be there
        folder.shard(number).unlink(missing_ok=True)
    if not plan.shards:  # so that the folder can be read
        folder.put_shard(0, [], [])
    return plan


def complete(folder: ShardFolder, plan: Plan, engine: Engine) -> list[Omission]:
    """Make the missing shards. Return what was left out, in this run and in earlier ones."""
    if done := [number for number in range(plan.shards) if number not in plan.missing]:
        logger.info("%s: %d of %d shards are done already", folder.path, len(done), plan.shards)
    for number in done:
        _report(folder, number)
    if plan.missing:
        total = plan.done + sum(plan.missing.values())
        bar = tqdm(total=total, initial=plan.done, unit="document", leave=False, disable=None)
        with bar, closing(engine(folder, list(plan.missing))) as made:
            for number in made:
                bar.update(plan.missing[number])
                _report(folder, number)
    if lost := [number for number in range(plan.shards) if not folder.shard(number).exists()]:
        raise CrosseventError(
            f"{len(lost)} of {plan.shards} shards are missing from {folder.path}; run the command "
            "again, with fewer --workers if memory is short"
        )
    return [entry for number in range(plan.shards) for entry in folder.omissions(number)]


def _report(folder: ShardFolder, number: int) -> None:
    for omission in folder.omissions(number):
        report(omission)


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
