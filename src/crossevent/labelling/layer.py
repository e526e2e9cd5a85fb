"""The stand-off layer: each passage's place, a digest of its text, and its labels."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict

from crossevent.core.document import Document, Event, Span, Status
from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_text
from crossevent.labelling.articles import articles

LAYER = Path("data/news-events")
Labelled = tuple[int, int, str]  # offsets count from the passage's start


class Mention(BaseModel):
    trigger: Labelled
    status: Status
    chain: int
    arguments: list[Labelled]


class Passage(BaseModel):
    model_config = ConfigDict(extra="forbid")

    corpus: str
    article: str
    language: str
    start: int
    end: int
    digest: str
    names: list[Labelled] | None = None  # None where the corpus has its own
    events: list[Mention] = []

    @classmethod
    def of(cls, corpus: str, article: Document, start: int, end: int) -> Self:
        return cls(
            corpus=corpus,
            article=article.id,
            language=str(article.language),
            start=start,
            end=end,
            digest=_digest(article.text[start:end]),
        )

    @property
    def id(self) -> str:
        return f"{self.corpus}/{self.article}:{self.language}:{self.start}-{self.end}"

    def document(self, article: str) -> Document:
        text = article[self.start : self.end]
        if _digest(text) != self.digest:
            raise CrosseventError(f"{self.id} is not the text that was labelled")
        events = (
            Event(
                Span(*each.trigger),
                tuple(Span(*argument) for argument in each.arguments),
                each.chain,
                status=each.status,
            )
            for each in self.events
        )
        names = (Span(*name) for name in self.names or ())
        return Document(self.id, text, self.language, tuple(names), tuple(events))


def read_passages(folder: Path) -> list[Passage]:
    lines = (line for f in sorted(folder.rglob("*.jsonl")) for line in f.read_bytes().splitlines())
    return [Passage.model_validate_json(line) for line in lines]


def write_passages(path: Path, passages: Iterable[Passage]) -> None:
    write_text(path, "".join(f"{passage.model_dump_json()}\n" for passage in passages))


def with_texts(passages: list[Passage], downloads: Path) -> Iterator[tuple[str, Document]]:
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


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
