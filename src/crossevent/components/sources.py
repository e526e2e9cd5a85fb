"""What the heads learn from: corpora and raw text by name, with no test data among them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeVar

from crossevent.components.teacher import Teacher, projected
from crossevent.core.document import Document
from crossevent.corpora.datasets.chain_layer import (
    CEC_LAYER,
    MODEL_LABELLED,
    read_layer,
    with_chains,
)
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.corpora.datasets.splits import split_corpus
from crossevent.corpora.formats import read_files
from crossevent.papers.vectors.sources import wikipedia_lines

Splits = dict[str, list[Document]]
Corpora = Literal["sample", "public"]
Item = TypeVar("Item")

NEWS, NEWS_LANGUAGES = Path("data/news"), ("zh", "en", "vi")
STAND_IN = 4  # articles for each source, in the sample
_PUBLIC = {"cec": "zh", "uner-zh": "zh", "ecbplus": "en", "casie": "en", "bkee": "vi"}


def labelled_sources(corpora: Corpora, downloads: Path) -> dict[str, Splits]:
    news = {each: _own(NEWS / "train" / each, each) for each in NEWS_LANGUAGES}
    sources = {f"news-{language}": splits for language, splits in news.items()}
    sources["names-en"] = _own(NEWS / "names/en", "en")
    if corpora == "sample":
        sources |= {name: news[language] for name, language in _PUBLIC.items()}
        sources = {
            name: {"train": own["train"][:STAND_IN], "dev": own["dev"][:2]}
            for name, own in sources.items()
        }
    else:
        for name in _PUBLIC:
            splits = load_corpus(CorpusSettings(corpus=name, path=""), downloads / name)
            sources[name] = {split: splits[split] for split in ("train", "dev")}
        layer = read_layer(CEC_LAYER)
        for documents in sources["cec"].values():
            documents[:] = [with_chains(document, layer) for document in documents]
    # The heads will read raw text, so they learn on the sentences that they would cut themselves.
    return {
        name: {split: [replace(d, sentences=(), tokens=()) for d in own[split]] for split in own}
        for name, own in sources.items()
    }


def text_sources(
    corpora: Corpora, downloads: Path, teacher: Teacher, count: int
) -> dict[str, Splits]:
    """`count` texts from each place. All but `raw-zh` get the teacher's names."""
    if corpora == "sample":
        own = {each: _own(NEWS / "train" / each, each)["dev"][:2] for each in ("en", "zh")}
        english = vietnamese = encyclopaedia = [document.text for document in own["en"]]
        chinese = [document.text for document in own["zh"]]
    else:
        english, vietnamese = (
            _lines(downloads / f"alt-en-vi/examples/data/train.{each}") for each in ("en", "vi")
        )
        paragraphs = wikipedia_lines(downloads / "wikipedia-en")
        encyclopaedia = [line for line in paragraphs if 100 < len(line) < 400]
        files = sorted(downloads.glob("wmt-news/**/zh-en/newstest20[12][80].zh"))
        chinese = [line for file in files for line in _lines(file)]

    def documents(texts: Sequence[str], language: str) -> list[Document]:
        return [Document(str(n), text, language) for n, text in enumerate(_spread(texts, count))]

    news = teacher.label(documents(english, "en"))
    taught = {
        "taught-news": news,
        "taught-wikipedia": teacher.label(documents(encyclopaedia, "en")),
        "taught-vi": list(projected(news, documents(vietnamese, "vi"))),
        "raw-zh": documents(chinese, "zh"),
    }
    return {name: {"train": own} for name, own in taught.items()}


def _own(folder: Path, language: str) -> Splits:
    splits = split_corpus(read_files(folder, language=language))
    own = {"train": splits["train"] + splits["test"], "dev": splits["dev"]}
    return {s: [replace(d, metadata={MODEL_LABELLED: True}) for d in own[s]] for s in own}


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def _spread(items: Sequence[Item], count: int) -> Sequence[Item]:
    return items[:: max(1, len(items) // count)][:count]
