"""The articles of the public corpora that our labelled news points into, by split."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

import lxml.html

from crossevent.core.document import Document
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.splits import HALF_TEST, splits_by_hash
from crossevent.corpora.download import downloaded

_ALT_DEV_LINES = 1000
_BRIEFS = re.compile(r"^### .*联播快讯\s+(<p>.*)", re.MULTILINE)


class Article(NamedTuple):
    """An article in each language that the corpus has it in. Translations match line by line."""

    split: str
    versions: tuple[Document, ...]


def articles(corpus: str, downloads: Path | None = None) -> list[Article]:
    return list(_read(corpus, downloaded(corpus, downloads).resolve()))


@cache
def _read(corpus: str, folder: Path) -> tuple[Article, ...]:
    return tuple(CORPORA[corpus](folder))


def _catalogued(corpus: str, folder: Path) -> Iterator[Article]:
    for split, documents in load_corpus(CorpusSettings(corpus=corpus, path=""), folder).items():
        yield from (Article(split, (Document(d.id, d.text, d.language),)) for d in documents)


def _worldwide(folder: Path) -> Iterator[Article]:
    """The raw text of the articles whose names are labelled, split by the labelled files' names."""
    for name, split in splits_by_hash(
        f.name for f in (folder / "processed_annotated").iterdir()
    ).items():
        file = folder / "original_articles" / name.removesuffix(".tsv")
        if file.is_file() and (text := file.read_text(encoding="utf-8-sig"))[:5] != "{\\rtf":
            yield Article(split, (Document(file.name, re.sub(r"\A\s*http\S*", "", text), "en"),))


def _xinwen(folder: Path) -> Iterator[Article]:
    """Only the briefs, which are the varied part. Each opens with a headline in bold."""
    files = {file.name: file for file in (folder / "news").glob("*.md")}
    for name, split in splits_by_hash(files).items():
        briefs: list[list[str]] = []
        for section in _BRIEFS.findall(files[name].read_text(encoding="utf-8")):
            for paragraph in lxml.html.fromstring(f"<div>{section}</div>").iter("p"):
                text = paragraph.text_content().strip()
                if text and text == "".join(paragraph.xpath(".//strong//text()")).strip():
                    briefs.append([text])
                elif text and briefs and not text.startswith("央视网消息"):
                    briefs[-1].append(text)
        for number, lines in enumerate(briefs, start=1):
            yield Article(split, (Document(f"{name}#{number}", "\n".join(lines), "zh"),))


def _vietnamese_mds(folder: Path) -> Iterator[Article]:
    with ZipFile(folder / "KTLAB-200document-clusters.zip") as archive:
        paths = [PurePosixPath(n) for n in sorted(archive.namelist()) if n.endswith(".body.txt")]
        splits = splits_by_hash({path.parent.name for path in paths}, HALF_TEST)
        for path in paths:
            text = archive.read(str(path)).decode("utf-8-sig")
            document = Document(f"{path.parent.name}/{path.name}", text, "vi")
            yield Article(splits[path.parent.name], (document,))


def _parallel(stem: Path, name: str, split: str, other: str, lines: slice) -> Article:
    """English and the `other` language. No article's end is marked, so `lines` stand for one."""
    versions = []
    for language in ("en", other):
        text = stem.with_suffix(f".{language}").read_text(encoding="utf-8").removesuffix("\n")
        versions.append(Document(f"{name}#{split}", "\n".join(text.split("\n")[lines]), language))
    return Article(split, tuple(versions))


def _wmt(folder: Path) -> Iterator[Article]:
    """2019 is held out, and never read."""
    for split, pair, lines in (
        ("dev", "2017/zh-en", slice(1000)),
        ("test", "2017/zh-en", slice(1000, None)),
        ("train", "2018/zh-en", slice(None)),
        ("train", "2020/zh-en", slice(None)),
        ("train", "2020/en-zh", slice(None)),
    ):
        stem = folder / "datasets/statmt/wmt_newstest" / pair / f"newstest{pair[:4]}"
        yield _parallel(stem, pair, split, "zh", lines)


def _alt(folder: Path) -> Iterator[Article]:
    for split, file, lines in (
        ("train", "train", slice(-_ALT_DEV_LINES)),
        ("dev", "train", slice(-_ALT_DEV_LINES, None)),
        ("test", "dev", slice(None)),
    ):
        yield _parallel(folder / "examples/data" / file, file, split, "vi", lines)


CORPORA: dict[str, Callable[[Path], Iterator[Article]]] = {
    "alt-en-vi": _alt,
    "bkee": partial(_catalogued, "bkee"),
    "cec": partial(_catalogued, "cec"),
    "vietnamese-mds": _vietnamese_mds,
    "wmt-news": _wmt,
    "worldwide-newswire": _worldwide,
    "xinwen-lianbo": _xinwen,
}
WITH_NAMES = ("worldwide-newswire",)  # people have labelled its names
