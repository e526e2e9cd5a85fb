"""Dividing a corpus into train, dev and test."""

import hashlib
import logging
import posixpath
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import TypeVar

import regex

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.splits import SPLITS, Splits

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

FOLDS = 5
_SPLIT_NAMES = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "valid", "validation", "val", "testa"), "dev"),
    **dict.fromkeys(("test", "testb"), "test"),
}
SPLIT_PATTERN = ["test"] * 3 + ["dev"] * 2 + ["train"] * 15  # assigned cyclically, in hash order
HALF_TEST = ["test"] * 10 + ["dev"] * 4 + ["train"] * 6  # for the small corpora
_SPACING = regex.compile(r"[\s\p{Cf}]+")


def split_corpus(files: Mapping[str, list[Document]], *, group_copies: bool = True) -> Splits:
    """Follow the files' names where some are named for training; otherwise split by hash.

    With `group_copies`, copies of a text go to one split. A public corpus's split ignores copies.
    """
    named = {name: split_named_by(name) for name in files}
    files = _with_distinct_ids(files)
    splits: Splits = {split: [] for split in SPLITS}
    # "night-train.xml" may be just an article. A folder or a file of many documents is a split.
    all_named = all(named.values()) or set(SPLITS) <= set(named.values())
    training = [
        name
        for name, split in named.items()
        if split == "train"
        and (all_named or len(files[name]) > 1 or split_named_by(posixpath.dirname(name)))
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
        placed: dict[str, str] = {}
        for documents in folders.values():
            for split, share in _by_hash(documents, SPLIT_PATTERN, placed, group_copies).items():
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
) -> Splits:
    named = {str(folder): split for split, folders in held_out.items() for folder in folders}
    splits: Splits = {split: [] for split in SPLITS}
    for name, documents in files.items():
        splits[named.get(posixpath.dirname(name), "train")] += documents
    return splits


def split_for_fold(splits: Mapping[str, list[Document]], fold: int) -> Splits:
    """Split all documents again. Each is test in one of the folds, which count from 1."""
    documents = [document for split in splits.values() for document in split]
    if len(documents) < 2 * FOLDS:
        raise CrosseventError(f"{len(documents)} documents are too few for {FOLDS} folds")
    pattern = ["test", "dev", *["train"] * 3, "test", *["train"] * 4]
    return _by_hash(documents, pattern[1 - fold :] + pattern[: 1 - fold])


def _by_hash(
    documents: list[Document],
    pattern: list[str] = SPLIT_PATTERN,
    placed: dict[str, str] | None = None,
    group_copies: bool = True,
) -> Splits:
    """Sort by the SHA-256 of the id, and assign the splits in `pattern` cyclically.

    A copy goes where its text already went. `placed` has those splits, by `text_key`.
    """
    ordered = sorted(documents, key=lambda document: sha256(document.id))
    splits: Splits = {split: [] for split in SPLITS}
    turns, placed = cycle(pattern), {} if placed is None else placed
    for document in ordered:
        key = text_key(document.text) if group_copies else ""
        if not key or key not in placed:
            placed[key] = next(turns)
        splits[placed[key]].append(document)
    return splits


def sha256(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def text_key(text: str) -> str:
    """The same for copies, which often differ in spacing or in how their accents are stored."""
    return str(_SPACING.sub("", unicodedata.normalize("NFC", text)))


def without_leaks(
    splits: Mapping[str, list[Item]], keys: Callable[[Item], Iterable[str]], noun: str
) -> dict[str, list[Item]]:
    """Drop from dev the texts that test has, and from train those that dev or test has."""
    kept, seen = dict(splits), set[str]()
    for split in (each for each in reversed(SPLITS) if each in splits):
        keyed = [
            (item, {key for key in map(text_key, keys(item)) if key}) for item in splits[split]
        ]
        kept[split] = [item for item, texts in keyed if seen.isdisjoint(texts)]
        seen.update(key for _, texts in keyed for key in texts)
        later = "test" if split == "dev" else "dev or test"
        if keyed and not kept[split]:
            raise CrosseventError(f"all of {split} is in {later} too; give it {noun} of its own")
        if count := len(keyed) - len(kept[split]):
            logger.warning(
                "left out of %s, since %s has their text: %d %s", split, later, count, noun
            )
    return kept


def without_copies(splits: Mapping[str, list[Document]]) -> Splits:
    return without_leaks(splits, lambda document: [document.text], "documents")


def splits_by_hash(names: Iterable[str], pattern: Sequence[str] = SPLIT_PATTERN) -> dict[str, str]:
    """Each name's split: sort by its SHA-256, and assign the splits in `pattern` cyclically."""
    return dict(zip(sorted(names, key=sha256), cycle(pattern)))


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
