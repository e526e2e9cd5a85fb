"""From the corpus that `params.yaml` chooses to its three splits."""

import hashlib
import json
import logging
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from pydantic import field_validator, model_validator

from crossevent.core.document import LAYERS, Document, Event, Span, layers_in
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import FileSettings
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
from crossevent.corpora.datasets.splits import split_by_folder, split_corpus, without_copies
from crossevent.corpora.datasets.wikiann import load_wikiann
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import FORMATS, format_of, read_files
from crossevent.corpora.formats.registry import ARTICLES

logger = logging.getLogger(__name__)

_WIKIPEDIA_TAG = re.compile(r"</?doc\b.*>")


class CorpusSettings(FileSettings, CorpusChoice):
    @field_validator("format")
    @classmethod
    def _is_a_format(cls, name: str | None) -> str | None:
        if name is not None and name not in FORMATS:
            raise ValueError(f'"{name}" is not one of {", ".join(FORMATS)}')
        return name

    @model_validator(mode="after")
    def _sample_is_the_sample(self) -> Self:
        if self.corpus == SAMPLE and not is_sample(self.path):
            raise ValueError(f'path is "{self.path}", but corpus is {SAMPLE}; set corpus to {OWN}')
        if self.corpus in ACE and is_sample(self.path):
            raise ValueError(f"{self.corpus} is licensed; set path to your copy of it")
        return self


def load_corpus(
    settings: CorpusSettings, files: Path | None = None, language: str | None = None
) -> dict[str, list[Document]]:
    """No text is in two splits, but for WikiANN's. `language` chooses among that one's."""
    splits = dealt_corpus(settings, files, language)
    splits = splits if settings.corpus == WIKIANN else without_copies(splits)
    sizes = ", ".join(f"{len(documents)} {split}" for split, documents in splits.items())
    logger.info("%s: %s documents", settings.corpus, sizes)
    return splits


def dealt_corpus(
    settings: CorpusSettings,
    files: Path | None = None,
    language: str | None = None,
    *,
    list_misplaced: bool = False,
) -> dict[str, list[Document]]:
    """The splits with every document. `files` holds a public corpus, which is otherwise fetched."""
    if settings.corpus in ACE:
        lists = files or downloaded(settings.corpus)
        splits = load_ace(
            settings.corpus, settings.path, lists, settings.encoding, settings.skip_bad
        )
    elif entry := catalogue().get(settings.corpus):
        logger.info("%s: %s. Terms: %s.", settings.corpus, entry.credit, entry.terms)
        folder, held_out = (files or downloaded(settings.corpus)) / entry.folder, entry.held_out
        if settings.corpus == WIKIANN:
            splits = load_wikiann(folder, language or entry.language)
        else:
            read = read_files(
                folder,
                entry.format,
                language=entry.language,
                encoding="utf-8",
                list_misplaced=list_misplaced,
            )
            splits = (
                split_by_folder(read, held_out)
                if held_out
                else split_corpus(read, deals_copies=True)
            )
        if not entry.has_names:
            splits = {s: [replace(d, entities=()) for d in own] for s, own in splits.items()}
    else:
        splits = split_corpus(_own_files(settings))
    return splits


def _own_files(settings: FileSettings) -> dict[str, list[Document]]:
    files = read_files(
        settings.path,
        settings.format,
        encoding=settings.encoding,
        tag_column=settings.tag_column,
        skip_bad=settings.skip_bad,
    )
    files = labelled_files(files, settings.format)
    if settings.skip_bad:
        logger.info("in a split by hash, mending what is skipped moves other documents too")
    _note_copies(files)
    match list(files.items()):
        case [(name, [document])] if _is_tagged(document):
            logger.info("the corpus is one document, so its sentences are split instead")
            return {name: list(_sentences_apart(document))}
    return files


def _is_tagged(document: Document) -> bool:
    has_links = any(event.arguments or event.chain is not None for event in document.events)
    return len(document.sentences) > 1 and bool(document.tokens) and not has_links


def _sentences_apart(document: Document) -> Iterator[Document]:
    """Of tagged columns, whose spans and tokens each lie in one sentence."""
    layers = [document.spans(layer) for layer in LAYERS]
    layers.append([Span(start, end, "") for start, end in document.tokens])
    for number, (first, last) in enumerate(document.sentences, start=1):
        names, triggers, arguments, tokens = (
            tuple(
                replace(span, start=span.start - first, end=span.end - first)
                for span in own[
                    bisect_left(own, Span(first, 0, "")) : bisect_left(own, Span(last, 0, ""))
                ]
            )
            for own in layers
        )
        yield Document(
            f"{document.id}#{number}",
            document.text[first:last],
            document.language,
            names,
            tuple(map(Event, triggers)),
            arguments,
            ((0, last - first),),
            tuple((token.start, token.end) for token in tokens),
        )


def labelled_files(
    files: dict[str, list[Document]], chosen: str | None
) -> dict[str, list[Document]]:
    """`chosen` is the format that all were read in, unless their suffixes chose."""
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


def _note_copies(files: dict[str, list[Document]]) -> None:
    """Chinese corpora often come twice in a folder, by character and by word."""
    first_with: dict[bytes, str] = {}
    copies = []
    for name, documents in files.items():
        letters = "".join(word for document in documents for word in document.text.split())
        first = first_with.setdefault(hashlib.sha256(letters.encode()).digest(), name)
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
