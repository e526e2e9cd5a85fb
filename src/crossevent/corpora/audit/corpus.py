"""From a name or a path to the splits that the pipeline would make of it."""

import logging
import os
import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from crossevent.core.errors import CrosseventError
from crossevent.core.files import digest, remove_tree
from crossevent.core.splits import Splits
from crossevent.corpora.audit.report import Corpus
from crossevent.corpora.datasets.catalogue import SAMPLE, WIKIANN, catalogue
from crossevent.corpora.datasets.loading import CorpusSettings, labelled_files, load_unfiltered
from crossevent.corpora.datasets.splits import split_corpus, split_named_by, without_copies
from crossevent.corpora.download import download
from crossevent.corpora.formats import STDIO, Input, Reading, faults
from crossevent.corpora.formats.source import BLOCK_BYTES

logger = logging.getLogger(__name__)

_CASIE_KEY = re.compile(rb'"cyberevent"\s*:\s*\{')

UNSPLIT = "unsplit"


def open_corpus(name: str, reading: Reading) -> Corpus:
    """Read a path or, if there is none of that name, a public corpus."""
    with TemporaryDirectory() as scratch, _captured_logs() as records:
        splits, keeps_copies = _splits(name, reading, Path(scratch))
        try:
            kept = splits if keeps_copies else without_copies(splits)
        except CrosseventError as error:
            logger.warning("the pipeline would refuse it (%s)", error)
            kept = splits
    read = {id(document) for documents in kept.values() for document in documents}
    copies = {split: [d for d in splits[split] if id(d) not in read] for split in splits}
    notes, skipped = list[str](), list[str]()
    for record in records:
        message = record.getMessage().replace(scratch + os.sep, "")
        (skipped if record.name == faults.logger.name else notes).append(message)
    return Corpus(name, kept, notes, skipped, copies, Path(name, "train.parquet").is_file())


def _splits(name: str, reading: Reading, scratch: Path) -> tuple[Splits, bool]:
    """The splits with every document, and whether the pipeline keeps copies across them."""
    if name == STDIO or Path(name).exists():
        is_plain_folder = Path(name).is_dir() and reading.format is None
        if not (is_plain_folder and (copied := _public_copy(Path(name), scratch))):
            return _user_splits(name, reading), False
        logger.info("it holds %s unaltered, so only that is read; --from reads all of it", copied)
        name = copied
    elif name in catalogue():
        download(name, catalogue()[name], scratch / name)
    else:
        known = ", ".join([SAMPLE, *catalogue()])
        raise CrosseventError(f"{name}: no such file or folder, nor one of {known}")
    settings = CorpusSettings(corpus=name, path="")
    splits = load_unfiltered(settings, scratch / name, reading.language, list_misplaced=True)
    return splits, name == WIKIANN


def _user_splits(path: str, reading: Reading) -> Splits:
    found = Input(path, replace(reading, list_misplaced=True, is_gold=True))
    if not (reading.format or reading.text_column) and any(map(_is_casie, found.files.values())):
        logger.info("it is read as CASIE's JSON; for the pipeline, set format to casie")
        found = Input(path, replace(found.reading, format="casie"))
    files = found.read_files()
    if not any(files.values()):
        raise CrosseventError(f"{path}: holds no documents")
    try:
        return split_corpus(labelled_files(files, found.reading.format))
    except CrosseventError as error:
        logger.warning("the pipeline would refuse it (%s), so files are grouped by name", error)
    splits: Splits = defaultdict(list)
    for name, documents in files.items():
        splits[split_named_by(name) or UNSPLIT] += documents
    return dict(splits)


@contextmanager
def _captured_logs() -> Iterator[list[logging.LogRecord]]:
    """Capture log records for the report. They are printed instead if reading fails."""
    package, held = logging.getLogger("crossevent"), BufferingHandler(sys.maxsize)
    handlers, package.handlers = package.handlers, [held]
    try:
        yield held.buffer
    except CrosseventError:
        for record in held.buffer:
            for handler in handlers:
                handler.handle(record)
        raise
    finally:
        package.handlers = handlers


def _public_copy(folder: Path, scratch: Path) -> str | None:
    """The public corpus that `folder` is an unaltered clone of, or is the documents' folder in.

    Its files are then copied to `scratch / name`, where a download would have put them.
    """
    folder = folder.resolve()
    for name, entry in catalogue().items():
        if entry.packed:  # its digest says nothing of what was unpacked
            continue
        for root in (folder, *folder.parents):
            is_clone = all((root / path).exists() for path in entry.paths)
            if is_clone and (root / entry.folder).is_relative_to(folder):
                for path in entry.paths:
                    copy = scratch / name / path
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    (shutil.copytree if (root / path).is_dir() else shutil.copy)(root / path, copy)
                if digest(scratch / name) == entry.digest:
                    return name
                remove_tree(scratch / name)
    return None


def _is_casie(file: Path) -> bool:
    """CASIE's files end in .json, so only their content tells them from JSON documents."""
    if file.suffix.lower() != ".json" or not file.is_file():
        return False
    with file.open("rb") as stream:
        return bool(_CASIE_KEY.search(stream.read(BLOCK_BYTES)))
