"""A parsed mention and its event clause (section 2.2), and how stages store them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.document import Document, Extent
from crossevent.core.files import replacing, write_json
from crossevent.papers.coreference.mentions import OTHER, Mention, mentions, second_views
from crossevent.papers.coreference.settings import ClauseWords
from crossevent.text.parses import ParserSettings, Word, load_parser

Parses = Mapping[str, Mapping[str, list[Word]]]  # by language, then sentence


@dataclass(frozen=True)
class Reading:
    """A mention in one language. Its places count words, and their ends are exclusive."""

    words: list[str]
    tags: list[str]
    trigger: Sequence[int]
    head: int  # the trigger's word that is nearest the root
    clause: Sequence[int]


Readings = dict[str, list[Reading | None]]  # a document's: by language, then event


def parse_sentences(
    documents: Iterable[Document], settings: ParserSettings, device: str = "cpu"
) -> Parses:
    """Each sentence that has a mention, once."""
    texts: dict[str, set[str]] = {}
    for document in documents:
        for mention in filter(None, mentions(document)):
            texts.setdefault(str(document.language), set()).add(mention.text)
    parses = {}
    for language, own in sorted(texts.items()):
        parse = load_parser(settings, language, device)
        parses[language] = dict(zip(sorted(own), parse(sorted(own)), strict=True))
    return parses


def readings(
    document: Document, translated: Document | None, parses: Parses, words: ClauseWords
) -> Readings:
    views = {str(document.language): mentions(document)}
    if translated:
        views[OTHER[str(document.language)]] = second_views(document, translated)
    return {
        language: [read_mention(m, parses[language][m.text], words) if m else None for m in own]
        for language, own in views.items()
    }


def read_mention(mention: Mention, parse: Sequence[Word], words: ClauseWords) -> Reading:
    trigger = _covered(parse, mention.trigger)
    return Reading(
        [mention.text[word.start : word.end] for word in parse],
        [word.tag for word in parse],
        [trigger[0], trigger[-1] + 1],
        min(reversed(trigger), key=lambda place: len(_heads(parse, place))),
        event_clause(mention, parse, words),
    )


def event_clause(mention: Mention, parse: Sequence[Word], words: ClauseWords) -> list[int]:
    """The shortest stretch that covers the trigger, its arguments and its dependency words."""
    trigger = _covered(parse, mention.trigger)
    if words == "heads":
        related = [head for place in trigger for head in _heads(parse, place)]
    else:
        related = [n for n, w in enumerate(parse) if w.head in trigger and w.tag != "PUNCT"]
    arguments = [place for a in mention.arguments for place in _covered(parse, (a.start, a.end))]
    places = [*trigger, *related, *arguments]
    return [min(places), max(places) + 1]


def _covered(parse: Sequence[Word], extent: Extent) -> list[int]:
    """The words that the extent touches or, if it falls between words, the nearest."""
    start, end = extent
    inside = [place for place, word in enumerate(parse) if word.start < end and start < word.end]
    return inside or [min(range(len(parse)), key=lambda place: abs(parse[place].start - start))]


def _heads(parse: Sequence[Word], place: int) -> list[int]:
    chain = [place]
    while parse[chain[-1]].head not in chain:
        chain.append(parse[chain[-1]].head)
    return chain[1:]


ROUTE, SURVIVAL = "route.json", "survival.json"
PARTS = ("corpus", "partner")


def write_parses(folder: Path, parses: Parses, route: Mapping[str, Any]) -> None:
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for language, own in parses.items():
            words = [[word._asdict() for word in parse] for parse in own.values()]
            pq.write_table(
                pa.table({"text": list(own), "words": words}), draft / f"{language}.parquet"
            )


def read_parses(folder: Path) -> Parses:
    return {
        file.stem: {
            row["text"]: [Word(**word) for word in row["words"]]
            for row in pq.read_table(file).to_pylist()
        }
        for file in folder.glob("*.parquet")
    }


def write_readings(
    folder: Path, named: Mapping[str, Sequence[Readings]], route: Mapping[str, Any]
) -> None:
    """A file for each name, with a row for each document and a column for each language."""
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for name, documents in named.items():
            rows = [
                {language: [each and vars(each) for each in own] for language, own in d.items()}
                for d in documents
            ]
            pq.write_table(pa.Table.from_pylist(rows), draft / f"{name}.parquet")


def read_readings(folder: Path, name: str) -> list[Readings]:
    return [
        {language: [each and Reading(**each) for each in own] for language, own in row.items()}
        for row in pq.read_table(folder / f"{name}.parquet").to_pylist()
    ]
