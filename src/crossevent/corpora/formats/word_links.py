"""Gold word alignments: "中文 词 ||| english words" in one file, "1-2 2p1" in another."""

import re
from dataclasses import dataclass
from pathlib import Path

Link = tuple[int, int]  # a Chinese word and an English one, counted from 0


@dataclass(frozen=True)
class LinkedPair:
    zh: list[str]
    en: list[str]
    sure: set[Link]
    possible: set[Link]  # the sure ones among them


def read_links(sentences: Path, links: Path) -> list[LinkedPair]:
    pairs = []
    rows = (path.read_text(encoding="utf-8").strip().split("\n") for path in (sentences, links))
    for text, marks in zip(*rows, strict=True):
        zh, en = text.split("|||")
        kinds = re.findall(r"(\d+)([-p])(\d+)", marks)
        possible = {(int(i) - 1, int(j) - 1) for i, _, j in kinds}
        sure = {(int(i) - 1, int(j) - 1) for i, kind, j in kinds if kind == "-"}
        pairs.append(LinkedPair(zh.split(), en.split(), sure, possible))
    return pairs
