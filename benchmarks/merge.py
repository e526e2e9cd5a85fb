"""Time and peak memory of `merge`, from JSON Lines to its table, at ten times the articles."""

import random
import re
import resource
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import COMMAND, Options, Row, peak_gigabytes, timed
from crossevent.core.document import Document
from crossevent.corpora.datasets.happenings import written
from crossevent.corpora.formats import write_documents
from crossevent.extraction.extractor import load
from crossevent.merging.trials import without_values

LARGE_STORY = 20  # one story has one of every so many articles


def run(options: Options) -> Iterator[Row]:
    gold = written("train")[: 20 if options.quick else None]
    found = list(load(options.model, device="cpu").annotate(each.unlabelled() for each in gold))
    sizes, times = (100, 1000) if options.quick else (10_000, 100_000), []
    with TemporaryDirectory() as folder:
        given, table = Path(folder, "found.jsonl"), Path(folder, "events.csv")
        for size in sizes:
            write_documents(islice(_articles(found, size // LARGE_STORY), size), given)
            command = [*COMMAND, "merge", str(given), "-o", str(table)]
            times.append(timed(partial(subprocess.run, command, check=True))[0])
    yield Row(
        f"`merge`, {sizes[1]:,} articles, {sizes[1] // LARGE_STORY:,} of them in one story",
        f"{times[1]:.0f} s",
        f"{sizes[0]:,}: {times[0]:.0f} s",
        {"seconds": times[1], "usual_seconds": times[0]},
        times[1] / times[0],
    )
    peak = peak_gigabytes(resource.RUSAGE_CHILDREN)
    yield Row("Peak memory of the same", f"{peak:.2f} GB", "", {"gigabytes": peak}, peak, "GB")


def _articles(found: Sequence[Document], large: int) -> Iterator[Document]:
    """The written stories again and again, with other dates and names. No two texts are equal."""
    generator = random.Random(0)
    first = [each for each in found if each.story == found[0].story]
    for number in range(large):
        yield _varied(first[number % len(first)], f"large/{number}", 0, generator)
    for round in count(1):
        yield from (_varied(each, f"{round}/{each.id}", round, generator) for each in found)


def _varied(document: Document, name: str, round: int, generator: random.Random) -> Document:
    """Each round shifts the letters of its names in its own way, which moves no offset."""
    text = list(document.text)
    for span in document.entities if round else ():
        for place in range(span.start + 1, span.end):
            if re.match("[a-z]", text[place]):
                text[place] = chr(
                    97 + (ord(text[place]) + round + round // 26 * (place - span.start)) % 26
                )
            elif re.match("[一-鿿]", text[place]):
                text[place] = chr(0x4E00 + (ord(text[place]) + 37 * round) % 20_000)
    day = (document.date or date.min) + timedelta(weeks=5 * round)
    ending = f"\n({generator.getrandbits(40)})"
    return replace(
        without_values(document), id=name, text="".join(text) + ending, date=day, story=None
    )
