"""Parallel text between stages, and gold word alignments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from crossevent.core.files import replacing
from crossevent.core.tables import read_table

Link = tuple[int, int]  # a Chinese word and an English one, counted from 0


class Pair(NamedTuple):
    zh: str
    en: str


@dataclass(frozen=True)
class LinkedPair:
    zh: list[str]
    en: list[str]
    sure: set[Link]
    possible: set[Link]  # the sure ones among them


def write_pairs(folder: Path, splits: Mapping[str, list[Pair]]) -> None:
    with replacing(folder) as draft:
        draft.mkdir()
        for split, pairs in splits.items():
            table = pa.Table.from_pylist([pair._asdict() for pair in pairs])
            pq.write_table(table, draft / f"{split}.parquet")


def read_pairs(folder: Path, split: str) -> list[Pair]:
    return [Pair(**row) for row in read_table(folder, split)]


def read_links(sentences: Path, links: Path) -> list[LinkedPair]:
    """Lines of "中文 词 ||| english words" in one file, and "1-2 2p1" in the other."""
    pairs = []
    rows = (path.read_text(encoding="utf-8").strip().split("\n") for path in (sentences, links))
    for text, marks in zip(*rows, strict=True):
        zh, en = text.split("|||")
        kinds = re.findall(r"(\d+)([-p])(\d+)", marks)
        possible = {(int(i) - 1, int(j) - 1) for i, _, j in kinds}
        sure = {(int(i) - 1, int(j) - 1) for i, kind, j in kinds if kind == "-"}
        pairs.append(LinkedPair(zh.split(), en.split(), sure, possible))
    return pairs
