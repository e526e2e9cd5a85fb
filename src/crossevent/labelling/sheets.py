"""Sheets: passages drawn at random, with their sentences numbered for a labeller."""

import random
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, TypeAdapter

from crossevent.core.document import Document, Extent
from crossevent.core.files import write_text
from crossevent.corpora.datasets.news_articles import WITH_NAMES, Article
from crossevent.corpora.datasets.news_layer import Passage, sentence_keys, text_digest
from crossevent.extraction.suggestions import THRESHOLD, suggestions
from crossevent.text.sentences import sentences

if TYPE_CHECKING:
    from crossevent.extraction.extractor import Extractor

SHORTEST, LONGEST = 8, 14  # sentences in a passage, unless its article has fewer
LINES = 10  # in a passage of parallel text


class Item(BaseModel):
    passage: Passage
    text: str
    sentences: list[Extent]


Draw = list[Item]  # a passage and its translations
_SHEET = TypeAdapter(list[Item])


def draws(
    corpus: str, found: Sequence[Article], split: str, taken: Iterable[Passage]
) -> list[Draw]:
    """The split's passages in a fixed random order, every article's first before any's second.

    Left out are those that are `taken`, and those with a sentence that a later split has too.
    """
    later = {"train": ("dev", "test"), "dev": ("test",), "test": ()}[split]
    versions = (d for article in found if article.split in later for d in article.versions)
    used = {key for d in versions for key in sentence_keys(d.text, sentences(d))}
    labelled: dict[tuple[str, str], list[Passage]] = {}
    for passage in taken:
        labelled.setdefault((passage.article, passage.language), []).append(passage)

    def is_taken(new: Passage) -> bool:
        old = labelled.get((new.article, new.language), ())
        return any(each.start < new.end and new.start < each.end for each in old)

    generator = random.Random(f"{corpus}/{split}")
    ranked = []
    for article in (article for article in found if article.split == split):
        own = list(_cut(corpus, article))
        generator.shuffle(own)
        is_parallel = len(article.versions) > 1
        ranked += [(generator.random() + (0 if is_parallel else n), d) for n, d in enumerate(own)]
    chosen = []
    for _, draw in sorted(ranked, key=lambda each: each[0]):
        keys = {key for item in draw for key in sentence_keys(item.text, item.sentences)}
        is_composed = all(unicodedata.is_normalized("NFC", item.text) for item in draw)
        if is_composed and used.isdisjoint(keys):
            used |= keys
            if not any(is_taken(item.passage) for item in draw):
                chosen.append(draw)
    return chosen


def about(found: Iterable[Draw], cue: str) -> Iterator[Draw]:
    """Only the sentences that match a pattern in some language, each as a passage of its own."""
    for draw in found:
        for own in zip(*(item.sentences for item in draw), strict=True):
            alone = [_part(item, *extent) for item, extent in zip(draw, own, strict=True)]
            if any(re.search(cue, item.text, re.IGNORECASE) for item in alone):
                yield alone


def unsure(found: Sequence[Draw], extractor: "Extractor", count: int) -> list[Draw]:
    """The sentences that `suggest` would choose, by their last version."""
    last = (draw[-1] for draw in found)
    given = (Document(str(n), item.text, item.passage.language) for n, item in enumerate(last))
    read = list(extractor.eager(THRESHOLD).annotate(given))
    chosen = suggestions(read, count, {event.type for each in read for event in each.events})
    numbers = dict.fromkeys(int(each.id.partition("#")[0]) for each in chosen)
    return [found[number] for number in numbers]


def _part(item: Item, start: int, end: int) -> Item:
    whole = item.passage
    article = Document(whole.article, " " * whole.start + item.text, whole.language)
    return _item(whole.corpus, article, [(whole.start + start, whole.start + end)])


def _cut(corpus: str, article: Article) -> Iterator[Draw]:
    cut = _runs_of_lines if len(article.versions) > 1 else _runs_of_paragraphs
    for runs in zip(*map(cut, article.versions), strict=True):
        yield [_item(corpus, *each) for each in zip(article.versions, runs, strict=True)]


def _item(corpus: str, article: Document, run: Sequence[Extent]) -> Item:
    first, last = run[0][0], run[-1][1]
    text, extents = article.text[first:last], [(start - first, end - first) for start, end in run]
    passage = Passage(
        corpus=corpus,
        article=article.id,
        language=str(article.language),
        start=first,
        end=last,
        digest=text_digest(text),
    )
    return Item(passage=passage, text=text, sentences=extents)


def _runs_of_lines(article: Document) -> list[list[Extent]]:
    lines = [line.span() for line in re.finditer("^.*$", article.text, re.MULTILINE)]
    return [lines[first : first + LINES] for first in range(0, len(lines), LINES)]


def _runs_of_paragraphs(article: Document) -> list[list[Extent]]:
    runs: list[list[Extent]] = []
    for start, end in sentences(article):
        run = runs[-1] if runs else []
        is_new_paragraph = run and "\n" in article.text[run[-1][1] : start]
        if not run or len(run) >= (SHORTEST if is_new_paragraph else LONGEST):
            runs.append([])
        runs[-1].append((start, end))
    return [run for run in runs if len(run) >= SHORTEST // 2 or len(runs) == 1]


def write_sheet(path: Path, items: list[Item]) -> None:
    """`path` is for the labeller to read. The passages' places go beside it."""
    lines, number = [], 0
    for item in items:
        names = ", no names" if item.passage.corpus in WITH_NAMES else ""
        lines.append(f"\n== passage ({item.passage.language}{names})")
        for start, end in item.sentences:
            number += 1
            lines.append(f"{number}  {' '.join(item.text[start:end].split())}")
    write_text(path, "\n".join(lines).lstrip() + "\n")
    write_text(path.with_suffix(".json"), _SHEET.dump_json(items).decode())


def read_sheet(path: Path) -> list[Item]:
    return _SHEET.validate_json(path.with_suffix(".json").read_bytes())
