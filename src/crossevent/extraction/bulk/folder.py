"""A folder of shards. A shard is done if, and only if, its file is there and whole.

part-00000000.jsonl        the output, in the order of the input
.unfinished                there while shards are missing
.job/job.json              what the shards are made from
.job/waiting/N.jsonl.gz    the input of each shard that is not done
.job/omissions/N.json      what the model left out of a shard, if anything
.job/left-out.jsonl        all that was left out, once the job is finished
.job/sizes.json            how many documents each shard has, likewise
"""

import gzip
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from crossevent.core.document import Document, from_record
from crossevent.core.errors import CrosseventError, disk_space
from crossevent.core.files import read_json, sole_writer
from crossevent.corpora.formats.folders import JOB, SIZES, UNFINISHED, documents_in
from crossevent.corpora.formats.registry import WRITERS
from crossevent.extraction.bulk.groups import Omission

SHARD_FORMATS = ("jsonl", "parquet")
_FORMAT_VERSION = 1


@dataclass(frozen=True)
class ShardFolder:
    path: Path
    format: str

    def __post_init__(self) -> None:
        if self.format not in SHARD_FORMATS:
            raise CrosseventError(
                f'shards cannot be "{self.format}"; write {" or ".join(SHARD_FORMATS)}, '
                "and give the folder to `crossevent convert`"
            )

    def shard(self, number: int) -> Path:
        return self.path / f"part-{number:08}.{self.format}"

    def waiting(self, number: int) -> Path:
        return self.path / JOB / "waiting" / f"{number}.jsonl.gz"

    @property
    def left_out(self) -> Path:
        return self.path / JOB / "left-out.jsonl"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Lock the folder for one command. Each command writes the waiting input anew."""
        job, existed = self.path / JOB, self.path.exists()
        if existed and not job.is_dir() and any(self.path.iterdir()):
            raise CrosseventError(f"{self.path} holds other files; name a new or empty folder")
        try:
            with disk_space(self.path), sole_writer(self.path, job / "lock"):
                self._clear()
                try:
                    yield
                finally:
                    self._clear()
        finally:
            if not existed:  # removed only if it is still empty
                with suppress(OSError):
                    self.path.rmdir()

    def require(self, origin: Mapping[str, object]) -> None:
        """Refuse to add to shards that were made from another input, model or setting."""
        if not any(self.path.glob("part-*")):
            return
        try:
            stored = read_json(self.path / JOB / "job.json")
        except (FileNotFoundError, ValueError):
            stored = {}
        for key, value in {"format_version": _FORMAT_VERSION, **origin}.items():
            if stored.get(key) != value:
                raise CrosseventError(
                    f"{self.path} holds shards that were made with another {key}; repeat the "
                    "first command to finish them, or delete that folder, or write elsewhere"
                )

    def begin(self, origin: Mapping[str, object]) -> None:
        self.require(origin)
        (self.path / UNFINISHED).touch()
        description = json.dumps({"format_version": _FORMAT_VERSION, **origin}, indent=2)
        self._commit(self.path / JOB / "job.json", [description.encode()])

    def is_done(self, number: int, size: int) -> bool:
        """Whether the shard accounts for all `size` documents of its input."""
        return documents_in(self.shard(number)) == size - len(self.omissions(number))

    def put_waiting(self, number: int, lines: bytes) -> None:
        self._commit(self.waiting(number), [gzip.compress(lines, compresslevel=1)])

    def read_waiting(self, number: int) -> list[Document]:
        return list(_documents(gzip.decompress(self.waiting(number).read_bytes())))

    def count_attempt(self, number: int) -> int:
        """Record an attempt at a shard, and return how many this command has made."""
        counter = self.waiting(number).with_suffix(".attempts")
        with counter.open("ab") as stream:
            stream.write(b".")
        return counter.stat().st_size

    def put_shard(self, number: int, found: Sequence[Document], omitted: list[Omission]) -> None:
        """Idempotent, since a worker that Ray gave up on may still finish its shard."""
        if omitted:
            self._commit(self._omissions(number), [json.dumps(omitted).encode()])
        else:
            self._omissions(number).unlink(missing_ok=True)
        self._commit(self.shard(number), WRITERS[self.format](found))

    def read_shard(self, number: int) -> Iterator[Document]:
        """Read a JSON Lines shard, exactly as it was written."""
        return _documents(self.shard(number).read_bytes())

    def omissions(self, *numbers: int) -> list[Omission]:
        files = filter(Path.exists, map(self._omissions, numbers))
        return [Omission(*pair) for file in files for pair in read_json(file)]

    def finish(self, omitted: Iterable[Omission], shards: int) -> None:
        sizes = [documents_in(self.shard(number)) for number in range(shards)]
        self._commit(self.path / SIZES, [json.dumps(sizes).encode()])
        lines = (json.dumps(entry._asdict(), ensure_ascii=False) + "\n" for entry in omitted)
        self._commit(self.left_out, (line.encode(errors="backslashreplace") for line in lines))
        (self.path / UNFINISHED).unlink()

    def _omissions(self, number: int) -> Path:
        return self.path / JOB / "omissions" / f"{number}.json"

    def _commit(self, file: Path, chunks: Iterable[bytes]) -> None:
        """Unlike `files.replacing`, this survives two writers of one file, and a power cut."""
        draft = self.path / JOB / "drafts" / uuid4().hex
        draft.parent.mkdir(exist_ok=True)
        file.parent.mkdir(exist_ok=True)
        with draft.open("wb") as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)

    def _clear(self) -> None:
        for name in ("waiting", "drafts"):
            shutil.rmtree(self.path / JOB / name, ignore_errors=True)


def _documents(lines: bytes) -> Iterator[Document]:
    return (from_record(json.loads(line)) for line in lines.splitlines())
