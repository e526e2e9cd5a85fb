"""Dividing a corpus into train, dev and test."""

import hashlib
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from crossevent.document import Document
from crossevent.errors import CrosseventError

SPLITS = ("train", "dev", "test")
_SPLIT_NAMES = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "valid", "validation", "val", "testa"), "dev"),
    **dict.fromkeys(("test", "testb"), "test"),
}
_BY_POSITION = ["test"] * 3 + ["dev"] * 2 + ["train"] * 15


def split_corpus(files: Mapping[str, list[Document]]) -> dict[str, list[Document]]:
    """Follow the files' names where some are named for training; otherwise split by hash."""
    named = {name: _split_named_by(name) for name in files}
    files = _with_distinct_ids(files)
    splits: dict[str, list[Document]] = {split: [] for split in SPLITS}
    if "train" in named.values():
        for name, split in named.items():
            if split is None:
                raise CrosseventError(f"{name} is named for none of train, dev and test; rename it")
            splits[split] += files[name]
        if not splits["dev"]:
            held_out = _by_hash(splits["train"])
            splits["dev"] = held_out["dev"]
            splits["train"] = held_out["train"] + held_out["test"]
    else:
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


def _by_hash(documents: list[Document]) -> dict[str, list[Document]]:
    """Sort by the SHA-256 of the id. Of every twenty, three are test, two dev, the rest train."""
    ordered = sorted(documents, key=lambda document: hashlib.sha256(document.id.encode()).digest())
    splits: dict[str, list[Document]] = {split: [] for split in SPLITS}
    for position, document in enumerate(ordered):
        splits[_BY_POSITION[position % len(_BY_POSITION)]].append(document)
    return splits


def _split_named_by(name: str) -> str | None:
    """`dev/a.xml`, `dev.conll`, `zh-dev.iob2` and `weibo.dev` are dev; `train-crash.xml` is not."""
    *folders, file = name.lower().split("/")
    words = [*folders, *(re.split(r"[-_ ]", part)[-1] for part in file.split("."))]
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
