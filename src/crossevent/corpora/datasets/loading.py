"""From the corpus that `params.yaml` chooses to its three splits."""

import json
import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from pydantic import field_validator, model_validator

from crossevent.core.document import Document, has_coreference, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import FileSettings
from crossevent.core.splits import Splits
from crossevent.corpora.datasets.ace import load_ace
from crossevent.corpora.datasets.catalogue import (
    ACE,
    OWN,
    SAMPLE,
    WIKIANN,
    CorpusChoice,
    catalogue,
    is_sample,
)
from crossevent.corpora.datasets.splits import sha256, split_by_folder, split_corpus, without_copies
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import FORMATS, Input, Reading, columns, format_of
from crossevent.corpora.formats.registry import ARTICLES
from crossevent.corpora.formats.source import Source
from crossevent.text.excerpts import excerpts

logger = logging.getLogger(__name__)

WIKIANN_DEV = 1000  # sentences
_WIKIPEDIA_TAG = re.compile(r"</?doc\b.*>")


class CorpusSettings(FileSettings, CorpusChoice):
    @field_validator("format")
    @classmethod
    def _is_a_format(cls, name: str | None) -> str | None:
        if name is not None and name not in FORMATS:
            raise ValueError(f'"{name}" is not one of {", ".join(FORMATS)}')
        return name

    @model_validator(mode="after")
    def _path_fits_corpus(self) -> Self:
        if self.corpus == SAMPLE and not is_sample(self.path):
            raise ValueError(f'path is "{self.path}", but corpus is {SAMPLE}; set corpus to {OWN}')
        if self.corpus in ACE and is_sample(self.path):
            raise ValueError(f"{self.corpus} is licensed; set path to your copy of it")
        return self


def load_corpus(
    settings: CorpusSettings, files: Path | None = None, language: str | None = None
) -> Splits:
    """The splits, with no text in two of them. WikiANN keeps its repeats, as published.

    `files` holds a public corpus, which is otherwise fetched. `language` is for WikiANN.
    """
    splits = load_unfiltered(settings, files, language)
    splits = splits if settings.corpus == WIKIANN else without_copies(splits)
    sizes = ", ".join(f"{len(documents)} {split}" for split, documents in splits.items())
    logger.info("%s: %s documents", settings.corpus, sizes)
    return splits


def load_unfiltered(
    settings: CorpusSettings,
    files: Path | None = None,
    language: str | None = None,
    *,
    list_misplaced: bool = False,
) -> Splits:
    """The splits with every document, even one whose text another split has."""
    name = settings.corpus
    if name in ACE:
        lists = files or downloaded(name)
        return load_ace(name, settings.path, lists, settings.encoding, settings.skip_bad)
    if name not in catalogue():
        return split_corpus(_own_files(settings))
    entry = catalogue()[name]
    logger.info("%s: %s. Terms: %s.", name, entry.credit, entry.terms)
    folder = (files or downloaded(name)) / entry.folder
    if name == WIKIANN:
        return load_wikiann(folder, language or entry.language)
    reading = Reading(entry.format, entry.language, "utf-8", list_misplaced=list_misplaced)
    read = Input(folder, replace(reading, is_gold=True)).read_files()
    if entry.held_out:
        splits = split_by_folder(read, entry.held_out)
    else:
        splits = split_corpus(read, group_copies=False)
    if entry.has_names:
        return splits
    return {split: [replace(d, entities=()) for d in splits[split]] for split in splits}


def load_wikiann(folder: Path, language: str) -> Splits:
    """Its copy has no labelled test file, so its `dev` is test, and the end of `train` is dev."""

    def read(name: str) -> list[Document]:
        path = folder / f"{name}-{language}.tsv"
        data = path.read_bytes()
        if language == "zh":  # a space is written as #, and is tagged O even inside a name
            data = re.sub(rb"(?m)^#\tO\n", b"", data)
        source = Source(str(path), path.name, data, Reading(language=language, encoding="utf_8"))
        return [replace(document, language=language) for document in columns.read(source)]

    train = read("train")
    return {"train": train[:-WIKIANN_DEV], "dev": train[-WIKIANN_DEV:], "test": read("dev")}


def _own_files(settings: FileSettings) -> dict[str, list[Document]]:
    reading = Reading(settings.format, None, settings.encoding, settings.tag_column, is_gold=True)
    files = Input(settings.path, replace(reading, skip_bad=settings.skip_bad)).read_files()
    files = labelled_files(files, settings.format)
    if settings.skip_bad:
        logger.info("in a split by hash, mending what is skipped moves other documents too")
    _warn_of_copies(files)
    match list(files.items()):
        case [(name, [document])] if _splits_whole(document):
            logger.info("the corpus is one document, so its sentences are split instead")
            return {name: list(excerpts(document))}
    return files


def _splits_whole(document: Document) -> bool:
    """Whether it has several sentences, and no label would be lost between them."""

    def count(each: Document) -> int:
        arguments = (span for event in each.events for span in event.arguments)
        return len([*each.entities, *each.events, *arguments, *each.unlinked_arguments])

    counts = [count(each) for each in excerpts(document)]
    return len(counts) > 1 and sum(counts) == count(document) and not has_coreference([document])


def labelled_files(
    files: dict[str, list[Document]], chosen: str | None
) -> dict[str, list[Document]]:
    """Skip tables of articles, and refuse plain text. `chosen` is the format the user named."""
    files = dict(files)
    for name in list(files):
        format = chosen or format_of(Path(name))
        if format == "csv" and not chosen and len(files) > 1:
            logger.warning("passed over %s, since a table of articles has no labels", name)
            del files[name]
        elif format in ("text", "csv", *ARTICLES) and not layers_in(files[name]):
            raise CrosseventError(
                f"{name} reads as plain text, which has no labels; set format, or move it away"
            )
    return files


def _warn_of_copies(files: dict[str, list[Document]]) -> None:
    """Chinese corpora often come twice in a folder, by character and by word."""
    first_with: dict[bytes, str] = {}
    copies = []
    for name, documents in files.items():
        letters = "".join(word for document in documents for word in document.text.split())
        first = first_with.setdefault(sha256(letters), name)
        if letters and first != name:
            copies.append(f"{name} has the text of {first}")
    if copies:
        logger.warning("%s, and both are read; files that repeat one: %d", copies[0], len(copies))


def wikipedia_lines(folder: Path) -> Iterator[str]:
    """From a folder of WikiExtractor's output, with tags or as JSON Lines."""
    for file in sorted(file for file in folder.rglob("*") if file.is_file()):
        text = file.read_text(encoding="utf-8")
        if text.startswith("{"):
            text = "\n".join(json.loads(line)["text"] for line in text.split("\n") if line)
        yield from (line for line in text.splitlines() if not _WIKIPEDIA_TAG.fullmatch(line))
