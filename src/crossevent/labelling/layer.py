"""The stand-off layer: each passage's place, digest and labels; its size, and agreement."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from crossevent.core.document import Document, Event, Span, Status
from crossevent.core.errors import CrosseventError
from crossevent.labelling.articles import articles
from crossevent.scoring.chains import score_chains
from crossevent.scoring.counts import Counts, total
from crossevent.scoring.links import score_links
from crossevent.scoring.spans import score_spans
from crossevent.text.languages import LANGUAGES
from crossevent.text.sentences import sentences

LAYER = Path("data/news-events")
SETS = ("train", "dev", "test", "cued", "second")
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


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def sizes(downloads: Path) -> dict[str, dict[str, Counter[str]]]:
    """By set and language."""
    found: dict[str, dict[str, Counter[str]]] = {name: defaultdict(Counter) for name in SETS}
    for name in SETS:
        for document in _documents(name, downloads):
            counts = found[name][str(document.language)]
            counts.update(sentences=len(sentences(document)), events=len(document.events))
            counts.update(str(event.status) for event in document.events)
    return found


def agreed(downloads: Path) -> dict[str, dict[str, float]]:
    """By language. Arguments, status and chains are compared on the triggers that both mark."""
    first = {document.id: document for document in _documents("test", downloads)}
    second = [each for each in _documents("second", downloads) if each.id in first]
    report = {}
    for language in LANGUAGES:
        theirs = [document for document in second if document.language == language]
        ours = [first[document.id] for document in theirs]
        shared = list(map(_shared, ours, theirs)), list(map(_shared, theirs, ours))
        statuses = [[{(e.trigger, e.status) for e in d.events} for d in side] for side in shared]
        report[language] = {
            "names_f1": score_spans(ours, theirs, ["entities"]).total.scores()["f1"],
            "triggers_f1": score_spans(ours, theirs, ["triggers"]).total.scores()["f1"],
            "arguments_f1": score_links(*shared, typed=True).total.scores()["f1"],
            "status": total(map(Counts.of, *statuses)).scores()["f1"],
            "conll": score_chains(*shared).flat()["conll"],
        }
    return report


def _documents(name: str, downloads: Path) -> list[Document]:
    return [document for _, document in with_texts(read_passages(LAYER / name), downloads)]


def _shared(document: Document, other: Document) -> Document:
    triggers = set(other.spans("triggers"))
    return replace(document, events=tuple(e for e in document.events if e.trigger in triggers))
