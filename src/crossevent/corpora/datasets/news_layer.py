"""Our labels on real news, as a stand-off layer: each passage's place, digest and labels."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel

from crossevent.core.document import Document, Event, Extent, Span, Status
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.news_articles import articles

LAYER = Path("data/news-events")
SETS = ("train", "dev", "test", "cued", "second")
_LEAST_COPY = 20  # letters; a shorter sentence may recur by chance
Labelled = tuple[int, int, str]  # offsets count from the passage's start


class Mention(BaseModel):
    trigger: Labelled
    status: Status
    chain: int
    arguments: list[Labelled]

    def event(self) -> Event:
        arguments = tuple(Span(*each) for each in self.arguments)
        return Event(Span(*self.trigger), arguments, self.chain, status=self.status)


class Passage(BaseModel, extra="forbid"):
    corpus: str
    article: str
    language: str
    start: int
    end: int
    digest: str
    names: list[Labelled] | None = None  # None where the corpus has its own
    events: list[Mention] = []

    @property
    def id(self) -> str:
        return f"{self.corpus}/{self.article}:{self.language}:{self.start}-{self.end}"

    def document(self, article: str) -> Document:
        text = article[self.start : self.end]
        if text_digest(text) != self.digest:
            raise CrosseventError(f"{self.id} is not the text that was labelled")
        names = tuple(Span(*name) for name in self.names or ())
        return Document(self.id, text, self.language, names, tuple(e.event() for e in self.events))


def read_passages(folder: Path) -> list[Passage]:
    lines = (line for f in sorted(folder.rglob("*.jsonl")) for line in f.read_bytes().splitlines())
    return [Passage.model_validate_json(line) for line in lines]


def with_texts(
    passages: list[Passage], downloads: Path | None = None
) -> Iterator[tuple[str, Document]]:
    """Each passage as a document, with the split of its article."""
    found = {
        (corpus, version.id, version.language): (article.split, version.text)
        for corpus in {passage.corpus for passage in passages}
        for article in articles(corpus, downloads)
        for version in article.versions
    }
    for passage in passages:
        split, text = found[passage.corpus, passage.article, passage.language]
        yield split, passage.document(text)


def read_set(name: str, downloads: Path | None = None) -> list[Document]:
    """One of `SETS`. A document's id starts with its corpus and a slash."""
    return [document for _, document in with_texts(read_passages(LAYER / name), downloads)]


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def sentence_keys(text: str, extents: Iterable[Extent]) -> set[str]:
    """Sentences by their letters alone, so that copies match."""
    keys = (re.sub(r"[\W_]", "", text[start:end]).casefold() for start, end in extents)
    return {key for key in keys if len(key) >= _LEAST_COPY}
