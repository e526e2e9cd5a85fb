"""Dividing a corpus into train, dev and test."""

import hashlib
import logging
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from crossevent.document import Document
from crossevent.errors import CrosseventError

logger = logging.getLogger(__name__)

SPLITS = ("train", "dev", "test")
FOLDS = 5
_SPLIT_NAMES = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "valid", "validation", "val", "testa"), "dev"),
    **dict.fromkeys(("test", "testb"), "test"),
}
BY_POSITION = ["test"] * 3 + ["dev"] * 2 + ["train"] * 15


def split_corpus(files: Mapping[str, list[Document]]) -> dict[str, list[Document]]:
    """Follow the files' names where some are named for training; otherwise split by hash."""
    named = {name: split_named_by(name) for name in files}
    files = _with_distinct_ids(files)
    splits: dict[str, list[Document]] = {split: [] for split in SPLITS}
    # One article among others may be about a train. A folder, or a file of many, is a split.
    is_plan = all(named.values()) or set(SPLITS) <= set(named.values())
    training = [
        name
        for name, split in named.items()
        if split == "train"
        and (is_plan or len(files[name]) > 1 or split_named_by(posixpath.dirname(name)))
    ]
    if training and set(named.values()) != {"train"}:
        for name, split in named.items():
            if split is None:
                raise CrosseventError(
                    f"{name} is named for none of train, dev and test, though {training[0]} is; "
                    "rename one of them"
                )
            splits[split] += files[name]
        if "dev" not in named.values():
            logger.info("no file is named for dev, so a tenth of train is held out")
            held_out = _by_hash(splits["train"])
            splits["dev"] = held_out["dev"]
            splits["train"] = held_out["train"] + held_out["test"]
    else:
        logger.info("the files are not named for train and test, so they are split by hash")
        folders: dict[str, list[Document]] = defaultdict(list)
        for name, documents in files.items():
            folders[posixpath.dirname(name)] += documents
        for documents in folders.values():
            for split, share in _by_hash(documents).items():
                splits[split] += share
    for split, documents in splits.items():
        if not documents:
            raise CrosseventError(
                f"the corpus leaves nothing for {split}; give a folder with files named train, "
                "dev and test, or at least six documents with no such names"
            )
    return splits


def split_by_folder(
    files: Mapping[str, list[Document]], held_out: Mapping[str, list[int]]
) -> dict[str, list[Document]]:
    named = {str(folder): split for split, folders in held_out.items() for folder in folders}
    splits: dict[str, list[Document]] = {split: [] for split in SPLITS}
    for name, documents in files.items():
        splits[named.get(posixpath.dirname(name), "train")] += documents
    return splits


def split_for_fold(splits: Mapping[str, list[Document]], fold: int) -> dict[str, list[Document]]:
    """Deal all documents anew. Each is test in one of the folds, which count from 1."""
    documents = [document for own in splits.values() for document in own]
    if len(documents) < 2 * FOLDS:
        raise CrosseventError(f"{len(documents)} documents are too few for {FOLDS} folds")
    rounds = ["test", "dev", *["train"] * 3, "test", *["train"] * 4]
    return _by_hash(documents, rounds[1 - fold :] + rounds[: 1 - fold])


def _by_hash(
    documents: list[Document], rounds: list[str] = BY_POSITION
) -> dict[str, list[Document]]:
    """Sort by the SHA-256 of the id. Of every twenty, three are test, two dev, the rest train."""
    ordered = sorted(documents, key=lambda document: hashlib.sha256(document.id.encode()).digest())
    splits: dict[str, list[Document]] = {split: [] for split in SPLITS}
    for position, document in enumerate(ordered):
        splits[rounds[position % len(rounds)]].append(document)
    return splits


def dealt(names: Iterable[str], rounds: Sequence[str] = BY_POSITION) -> dict[str, str]:
    """Each name's split: sort by its SHA-256, and deal in turn."""
    ordered = sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())
    return dict(zip(ordered, cycle(rounds)))


def split_named_by(name: str) -> str | None:
    """A whole part of the path (`dev/a.xml`, `weibo.dev`), or else its last such word (`dev_1`)."""
    path = name.lower()
    words = [*re.split(r"[/.]", path), *reversed(re.findall(r"[a-z]+", path))]
    return next((_SPLIT_NAMES[word] for word in words if word in _SPLIT_NAMES), None)


def _with_distinct_ids(files: Mapping[str, list[Document]]) -> dict[str, list[Document]]:
    """Files often number their documents alike, so a repeated id gains its file's name."""
    uses = Counter(document.id for documents in files.values() for document in documents)
    for name, documents in files.items():
        for repeated, count in Counter(document.id for document in documents).items():
            if count > 1:
                raise CrosseventError(f'{name}: {count} documents have the id "{repeated}"')
    return {
        name: [replace(d, id=f"{name}#{d.id}") if uses[d.id] > 1 else d for d in documents]
        for name, documents in files.items()
    }
