"""Corpora with stories, clusters across documents, or the values of times."""

import datetime
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Literal
from zipfile import ZipFile

from crossevent.core.document import Document, Event, Span
from crossevent.core.files import read_json
from crossevent.core.schema import OTHER
from crossevent.core.settings import read_yaml
from crossevent.core.splits import SPLITS, Splits
from crossevent.corpora.datasets.event_corpora import read_meantime_times
from crossevent.corpora.datasets.gold import translated_lines
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.news_articles import articles
from crossevent.corpora.datasets.news_layer import LAYER, read_passages
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats.dates import readings
from crossevent.text.markup import parse

FOLDER = Path("data/happenings")
SAMPLE_STORIES = 6  # in each split
Corpora = Literal["sample", "public"]


def load_merging(corpora: Corpora) -> tuple[dict[str, Splits], list[Document]]:
    """The corpora by name, and parallel text: each line, and then its translation."""
    if corpora == "public":
        news = (
            a for name in ("alt-en-vi", "wmt-news") for a in articles(name) if a.split == "train"
        )
        parallel = translated_lines([version for article in news for version in article.versions])
        return {name: read() for name, read in READERS.items()}, list(parallel)
    # Reports of one story stand in for translations. The test stories are left for real scores.
    train, dev = (written(split) for split in ("train", "dev"))
    alike = [d for pair in pairwise(train) if pair[0].story == pair[1].story for d in pair]
    splits = {"train": _first(train), "dev": _first(dev), "test": _first(dev[::-1])[::-1]}
    return {"happenings": splits}, alike


def _first(documents: list[Document]) -> list[Document]:
    stories = [*dict.fromkeys(each.story for each in documents)][:SAMPLE_STORIES]
    return [each for each in documents if each.story in stories]


def written(split: str) -> list[Document]:
    """Happenings that a model wrote and labelled. A chain's name holds across its story."""
    documents = []
    for story in (each for f in sorted((FOLDER / split).glob("*.yaml")) for each in read_yaml(f)):
        name = story["story"]
        for number, article in enumerate(story["articles"], start=1):
            lines = enumerate(article["text"].strip().split("\n"), start=1)
            read = parse(f"{name}-{number}", lines, names_clusters=True)
            events = tuple(replace(e, cluster=f"{name}/{e.cluster}") for e in read.events)
            facts = {"language": article["language"], "date": article["date"], "story": name}
            documents.append(replace(read, events=events, **facts))
    return documents


def _ecbplus() -> Splits:
    """A story is a subtopic. The mentions lose their kinds, which coreferent ones do not share."""

    def told(document: Document) -> Document:
        events = (
            Event(
                replace(event.trigger, label=OTHER),
                cluster=event.cluster or f"{document.id}/{event.chain}",
            )
            for event in document.events
        )
        story = re.sub(r"_\d+", "", PurePosixPath(document.id).stem)
        return replace(document, events=tuple(events), unlinked_arguments=(), story=story)

    splits = load_corpus(CorpusSettings(corpus="ecbplus", path=""))
    return {split: list(map(told, own)) for split, own in splits.items()}


def _vietnamese_mds() -> Splits:
    splits: Splits = {split: [] for split in SPLITS}
    with ZipFile(downloaded("vietnamese-mds") / "KTLAB-200document-clusters.zip") as archive:
        for split, (document,) in articles("vietnamese-mds"):
            about = archive.read(f"clusters/{document.id}".replace(".body.", ".info.")).decode()
            found = readings(about.partition("TIME:")[2][:20])
            date, story = found.get(None) or found.get("dmy"), document.id.partition("/")[0]
            splits[split].append(replace(document, date=date, story=story))
    return splits


def _alt() -> Splits:
    """Its `dev` file, cut into articles where a model saw them start."""
    [article] = (each for each in articles("alt-en-vi") if each.split == "test")
    starts = [number - 1 for number in read_json(FOLDER / "alt-articles.json")]
    documents = [
        Document(
            f"{first + 1}-{version.language}",
            "\n".join(version.text.split("\n")[first:last]),
            version.language,
            story=str(first + 1),
        )
        for first, last in zip(starts, [*starts[1:], None], strict=True)
        for version in article.versions
    ]
    return {"test": documents}


def _labelled_times(language: str) -> Splits:
    """Times in our labelled news whose articles have a date. Each is in its whole article."""
    dated = {(corpus, each.id): each for corpus, each in _dated_articles(language)}
    passages = {each.id: each for split in SPLITS for each in read_passages(LAYER / split)}
    splits: Splits = {}
    for split in ("dev", "test"):
        events = defaultdict(list)
        lines = (FOLDER / f"times-{split}.jsonl").read_text(encoding="utf-8").splitlines()
        for row in map(json.loads, lines):
            passage, place = passages[row["passage"]], (row["start"], row["end"], "Time")
            mention = next(each for each in passage.events if place in each.arguments)
            span = Span(
                passage.start + place[0], passage.start + place[1], "Time", value=row["value"]
            )
            if passage.language == language:
                events[passage.corpus, passage.article].append(
                    Event(span, (span,), status=mention.status)
                )
        splits[split] = [replace(dated[key], events=tuple(own)) for key, own in events.items()]
    return {split: own for split, own in splits.items() if own}


def _dated_articles(language: str) -> Iterator[tuple[str, Document]]:
    if language == "vi":
        yield from (("vietnamese-mds", d) for own in _vietnamese_mds().values() for d in own)
        return
    for _, (document,) in articles("xinwen-lianbo"):
        yield "xinwen-lianbo", replace(document, date=datetime.date.fromisoformat(document.id[:8]))
    for own in load_corpus(CorpusSettings(corpus="cec", path="")).values():
        for each in own:
            date = readings(each.metadata.get("report_time")).get(None)
            yield "cec", Document(each.id, each.text, "zh", date=date)


READERS: dict[str, Callable[[], Splits]] = {
    "happenings": lambda: {split: written(split) for split in SPLITS},
    "ecbplus": _ecbplus,
    "vietnamese_mds": _vietnamese_mds,
    "alt": _alt,
    "times_en": lambda: read_meantime_times(downloaded("meantime")),
    "times_zh": lambda: _labelled_times("zh"),
    "times_vi": lambda: _labelled_times("vi"),
}
