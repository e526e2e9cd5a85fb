"""How well sentence ends are found, beside sentencex: lines of news are joined, and cut again."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

import sentencex

from benchmarks.corpus import DOWNLOADS
from benchmarks.measure import Options, Row
from crossevent.core.document import Document
from crossevent.corpora.download import downloaded
from crossevent.scoring.counts import Counts, total
from crossevent.text.sentences import sentences

JOINED = 20  # lines
_WMT = "datasets/statmt/wmt_newstest/{0}/zh-en/newstest{0}"
FILES = {
    "ALT's `dev`": ("alt-en-vi", "examples/data/dev", ("en", "vi")),
    "WMT 2017": ("wmt-news", _WMT.format(2017), ("en", "zh")),
    "WMT 2018": ("wmt-news", _WMT.format(2018), ("en", "zh")),
}

Splitter = Callable[[str, str], Iterable[int]]


def run(options: Options) -> Iterator[Row]:
    for name, (corpus, stem, languages) in FILES.items():
        for language in languages:
            file = downloaded(corpus, DOWNLOADS) / f"{stem}.{language}"
            lines = [line.strip() for line in file.read_text(encoding="utf-8").split("\n")]
            lines = list(filter(None, lines))[: 200 if options.quick else None]
            ours, peer = (_f1(lines, language, each) for each in (_ours, _peer))
            work = f"Sentence ends in {name}, {language}"
            yield Row(work, f"F1 {ours:.1f}", f"sentencex: {peer:.1f}", {"f1": ours, "peer": peer})


def _f1(lines: list[str], language: str, split: Splitter) -> float:
    counts, space = [], "" if language == "zh" else " "
    for first in range(0, len(lines), JOINED):
        joined = lines[first : first + JOINED]
        text = space.join(joined)
        gold = {end - len(space) for end in accumulate(len(line + space) for line in joined[:-1])}
        found = {len(text[:end].rstrip()) for end in split(text, language)} - {len(text)}
        counts.append(Counts.of(gold, found))
    return total(counts).scores()["f1"]


def _ours(text: str, _language: str) -> Iterable[int]:
    return (end for _, end in sentences(Document("", text)))


def _peer(text: str, language: str) -> Iterable[int]:
    return (each["end_index"] for each in sentencex.get_sentence_boundaries(language, text))
