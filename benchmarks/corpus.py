"""The real text that is timed: the Chinese Emergency Corpus. Our labelled news is scored."""

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from crossevent.core.document import Document
from crossevent.core.splits import Splits
from crossevent.corpora.datasets.gold import ScoredCorpus, load_gold
from crossevent.corpora.datasets.news_layer import read_set

DOWNLOADS = Path(".cache/benchmarks")
Item = TypeVar("Item")


@cache
def cec() -> Splits:
    logging.getLogger("crossevent.corpora").setLevel(logging.ERROR)  # its known slips
    return load_gold(ScoredCorpus(corpus="cec", path=""), DOWNLOADS)[0]


@cache
def labelled_news() -> list[Document]:
    return read_set("dev", DOWNLOADS)


def articles(count: int) -> list[str]:
    return spread([document.text for split in cec().values() for document in split], count)


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """The middle one of each of `count` equal stretches."""
    return [items[(2 * number + 1) * len(items) // (2 * count)] for number in range(count)]
