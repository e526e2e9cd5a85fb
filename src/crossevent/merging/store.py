"""Merged articles and their clusters in one SQLite file. Each change is one transaction."""

import datetime
import hashlib
import json
import logging
import re
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from crossevent.core.document import Document, from_record, to_record
from crossevent.core.errors import CrosseventError
from crossevent.merging.features import Floats
from crossevent.merging.places import locate
from crossevent.merging.table import Happening, happenings
from crossevent.text.spelling import plain

logger = logging.getLogger(__name__)

FORMAT_VERSION, APPLICATION = 1, 0x43455654
WAIT = 30  # seconds, for another process that is writing
NEAR = datetime.timedelta(60)  # only articles published that near a new one may share its story
AT_ONCE = 2000
_ROW = re.compile(r"(?!\w+://).*\.\w+(?:#.+)?#\d+|-#\d+")  # the id of a row that was given none
_NUMBER = re.compile(r"\d{1,4}")
_TABLES = (
    "CREATE TABLE model (digest TEXT NOT NULL)",
    """CREATE TABLE articles (
        id TEXT NOT NULL UNIQUE, story TEXT NOT NULL, date TEXT, digest TEXT NOT NULL,
        vector BLOB NOT NULL, document TEXT NOT NULL)""",
    """CREATE TABLE clusters (
        id TEXT NOT NULL UNIQUE, story TEXT NOT NULL, type TEXT NOT NULL, status TEXT,
        first_day TEXT, last_day TEXT, country TEXT, place TEXT NOT NULL, languages TEXT NOT NULL,
        words TEXT NOT NULL, happening TEXT NOT NULL)""",
    "CREATE INDEX articles_by_story ON articles (story)",
    "CREATE INDEX articles_by_date ON articles (date)",
    "CREATE INDEX clusters_by_story ON clusters (story)",
    "CREATE INDEX clusters_by_day ON clusters (first_day DESC, id)",
    f"PRAGMA application_id = {APPLICATION}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


@dataclass(frozen=True)
class Query:
    """All that is given must hold. Letter case, accents and Chinese script do not count."""

    types: Sequence[str] = ()  # prefixes, of which any will do
    status: str | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    place: str | None = None  # part of its name, or a country's code
    language: str | None = None
    words: str = ""

    def conditions(self) -> tuple[str, list[str]]:
        prefixes = " OR ".join(["instr(type, ?) = 1"] * len(self.types))
        tests: list[tuple[object, str, list[Any]]] = [
            (self.types, f"({prefixes})", [*map(plain, self.types)]),
            (self.status, "status = ?", [self.status]),
            (self.since, "last_day >= ?", [self.since]),
            (self.until, "first_day <= ?", [self.until]),
            (self.language, "instr(languages, ?)", [f" {self.language} "]),
            *((True, "instr(words, ?)", [word]) for word in plain(self.words).split()),
        ]
        if place := (self.place or "").strip():
            tests.append((True, *_in_place(place)))
        wanted = [each for each in tests if each[0]]
        return " AND ".join(["1", *(each[1] for each in wanted)]), [
            str(v) for each in wanted for v in each[2]
        ]


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    @classmethod
    @contextmanager
    def opened(cls, path: Path, *, creates: bool = False) -> Iterator[Self]:
        if not (creates or path.is_file()):
            raise CrosseventError(f"{path}: there is no such store; `merge --into` makes one")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(
                sqlite3.connect(path.absolute(), WAIT, isolation_level=None)
            ) as connection:
                (store := cls(connection))._check(path)
                yield store
        except sqlite3.Error as error:
            is_busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            remedy = "wait for the process that is writing it" if is_busy else "it is unchanged"
            raise UnusableError(f"{path} cannot be used as a store ({error}); {remedy}") from error

    def _check(self, path: Path) -> None:
        if not self._one("SELECT count(*) FROM sqlite_master"):
            self._run("PRAGMA journal_mode = WAL")  # so that readers need not wait for a writer
            with self.writing():
                for statement in () if self._one("SELECT count(*) FROM sqlite_master") else _TABLES:
                    self._run(statement)
        if self._one("PRAGMA application_id") != APPLICATION:
            raise CrosseventError(f"{path} is another program's database; name a new file")
        if (version := self._one("PRAGMA user_version")) > FORMAT_VERSION:
            raise CrosseventError(
                f"{path}: store format {version} is newer than this release's ({FORMAT_VERSION}); "
                "upgrade crossevent"
            )

    def _one(self, statement: str, *values: object) -> Any:
        return (self._run(statement, values).fetchone() or [None])[0]

    @contextmanager
    def writing(self) -> Iterator[None]:
        self._run("BEGIN IMMEDIATE")
        try:
            yield
        except BaseException:
            with suppress(sqlite3.Error):  # after some faults, SQLite has rolled back by itself
                self._run("ROLLBACK")
            raise
        self._run("COMMIT")

    def id_for(self, document: Document) -> str:
        """Another day's file may have the same name, so a row's number tells no replacement."""
        is_row, is_number = _ROW.fullmatch(document.id), _NUMBER.fullmatch(document.id)
        if not (is_row or is_number):
            return document.id
        suffixed = f"{document.id}~{hashlib.sha256(document.text.encode()).hexdigest()[:8]}"
        for stored in self.documents([suffixed, document.id]):
            is_revision = is_number and stored.date and stored.date == document.date
            return stored.id if stored.text == document.text or is_revision else suffixed
        return document.id

    def holds(self, document: Document) -> bool:
        """Whether it has this very version."""
        return bool(
            self._one("SELECT digest FROM articles WHERE id = ?", document.id) == _digest(document)
        )

    def ids(self) -> list[str]:
        return [name for (name,) in self._run("SELECT id FROM articles ORDER BY rowid")]

    def latest(self, count: int) -> list[str]:
        """The ids of that many articles, the oldest first."""
        asked = "SELECT id FROM articles ORDER BY date DESC, rowid DESC LIMIT ?"
        return [name for (name,) in self._run(asked, [count])][::-1]

    def documents(self, ids: Iterable[str]) -> list[Document]:
        """Those that it has."""
        found = (self._one("SELECT document FROM articles WHERE id = ?", name) for name in ids)
        return [from_record(json.loads(each)) for each in found if each]

    def in_stories(self, stories: Collection[str]) -> list[Document]:
        asked = "SELECT document FROM articles WHERE story = ? ORDER BY rowid"
        rows = (row for story in sorted(stories) for row in self._run(asked, [story]))
        return [from_record(json.loads(each)) for (each,) in rows]

    def use_model(self, digest: str, vectors: Callable[[Sequence[Document]], Floats]) -> None:
        """The vectors are one model's, so another's are made anew. No story or cluster changes."""
        if self._one("SELECT digest FROM model") != digest:
            ids = self.ids()
            for own in (ids[first : first + AT_ONCE] for first in range(0, len(ids), AT_ONCE)):
                for name, vector in zip(own, vectors(self.documents(own)), strict=True):
                    self._run("UPDATE articles SET vector = ? WHERE id = ?", (_bytes(vector), name))
            self._run("DELETE FROM model")
            self._run("INSERT INTO model VALUES (?)", [digest])

    def vectors_near(self, dates: Sequence[datetime.date | None]) -> tuple[list[str], Floats]:
        """The ids and vectors of the articles that may share a story with one of those dates."""
        known, first, last = [each for each in dates if each], datetime.date.min, datetime.date.max
        if len(known) == len(dates):
            first, last = max(min(known), first + NEAR) - NEAR, min(max(known), last - NEAR) + NEAR
        asked = "SELECT id, vector FROM articles WHERE coalesce(date BETWEEN ? AND ?, 1)"
        rows = self._run(f"{asked} ORDER BY rowid", (str(first), str(last))).fetchall()
        return [name for name, _ in rows], np.frombuffer(b"".join(v for _, v in rows), "<f4")

    def put(self, documents: Sequence[Document], vectors: Floats) -> None:
        """Add or replace merged documents, while `writing`."""
        stories = {
            self._one("SELECT story FROM articles WHERE id = ?", d.id) for d in documents
        } - {None}
        if replaced := sum(
            self._one("SELECT count(*) FROM articles WHERE id = ?", d.id) for d in documents
        ):
            logger.info("articles that replace one with their id: %d", replaced)
        for each, vector in zip(documents, vectors, strict=True):
            record = json.dumps(to_record(each), ensure_ascii=False)
            row = (
                each.id,
                each.story,
                each.date and str(each.date),
                _digest(each),
                _bytes(vector),
                record,
            )
            self._run("INSERT OR REPLACE INTO articles VALUES (?, ?, ?, ?, ?, ?)", row)
        self._summarise(stories | {str(each.story) for each in documents})

    def remove(self, ids: Collection[str]) -> None:
        """All of them or, if it lacks any, none. A cluster lasts as long as any of its mentions."""
        with self.writing():
            stories = set()
            for name in dict.fromkeys(ids):
                if not (
                    story := self._one("DELETE FROM articles WHERE id = ? RETURNING story", name)
                ):
                    raise MissingError(f'the store has no article "{name}", so nothing is removed')
                stories.add(story)
            self._summarise(stories)

    def _summarise(self, stories: Iterable[str]) -> None:
        for story in sorted(stories):
            self._run("DELETE FROM clusters WHERE story = ?", [story])
            for row in happenings(self.in_stories([story])):
                days = row.days or (None, None)
                words = (
                    row.type,
                    row.place or "",
                    *row.roles.values(),
                    *(s.sentence for s in row.sources),
                )
                places = row.place or "", row.roles.get("Place", "")
                self._run(
                    "INSERT INTO clusters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (
                        *(row.cluster, story, plain(row.type), row.status),
                        *(each and str(each) for each in days),
                        *(
                            row.country,
                            " ".join(map(_letters, places)),
                            f" {' '.join(row.languages)} ",
                        ),
                        *("\n".join(map(plain, dict.fromkeys(words))), row.model_dump_json()),
                    ),
                )

    def cluster(self, name: str) -> Happening | None:
        found = self._one("SELECT happening FROM clusters WHERE id = ?", name)
        return Happening.model_validate_json(found) if found else None

    def count(self, query: Query) -> int:
        conditions, values = query.conditions()
        return int(self._one(f"SELECT count(*) FROM clusters WHERE {conditions}", *values))

    def clusters(self, query: Query, limit: int = -1, offset: int = 0) -> Iterator[Happening]:
        """The latest first."""
        conditions, values = query.conditions()
        asked = f"SELECT happening FROM clusters WHERE {conditions} ORDER BY first_day DESC, id"
        return (
            Happening.model_validate_json(each)
            for (each,) in self._run(f"{asked} LIMIT ? OFFSET ?", (*values, limit, offset))
        )


class UnusableError(CrosseventError):
    """SQLite cannot read or write it now."""


class MissingError(CrosseventError):
    """The store lacks what was named."""


def _in_place(name: str) -> tuple[str, list[str]]:
    """A name that the gazetteer knows may be in any language."""
    found = locate(name)
    if found and found.is_country:
        return "country = ?", [found.country]
    if re.fullmatch("[A-Za-z]{2}", name):
        return "country = ?", [name.upper()]
    names = [_letters(name), _letters(found.name if found else name)]
    return "(instr(place, ?) OR instr(place, ?))", names


def _letters(name: str) -> str:
    return re.sub(r"\W", "", plain(name))


def _bytes(vector: Floats) -> bytes:
    return vector.astype("<f4").tobytes()


def _digest(document: Document) -> str:
    """Confidences are left out, since they vary a little with what else was in the batch."""
    events = [(e.trigger, e.arguments, e.status, e.chain) for e in document.events]
    spans = re.sub(r"confidence=[^,]*", "", repr((document.entities, events)))
    facts = document.text, document.language, str(document.date), spans, dict(document.metadata)
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
