"""Fetch, read, split and audit all that a section learns from. No other script reads a corpus."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing, write_json, write_text, write_unused
from crossevent.core.pairs import write_pairs
from crossevent.core.parameters import Resources, parameter, read
from crossevent.core.splits import Splits, write_corpora, write_splits
from crossevent.corpora.audit.readable import readable, summary
from crossevent.corpora.audit.report import Corpus, audit
from crossevent.corpora.datasets import catalogue
from crossevent.corpora.datasets.gold import ScoredCorpus, in_schema, load_gold
from crossevent.corpora.datasets.happenings import Corpora, load_merging
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.parallel import load_parallel
from crossevent.corpora.datasets.splits import split_for_fold
from crossevent.corpora.datasets.tasks import for_arguments, for_entities, in_language
from crossevent.corpora.datasets.unseen_types import UnseenChoice, load_unseen
from crossevent.corpora.download import downloaded
from crossevent.text.normalise import is_chinese
from stages import run


def arguments() -> None:
    _store("arguments", splits := for_arguments(load_corpus(read(CorpusSettings, "arguments"))))
    output = Path("data/arguments/vectors")
    if not parameter("arguments.model.pretrained_words", bool):
        write_unused(output, "This model has no pretrained words.")
    elif any(is_chinese(document.text) for document in splits["train"]):
        _argument_vectors(output)
    else:
        raise CrosseventError("arguments.model.pretrained_words needs a Chinese corpus")


def _argument_vectors(output: Path) -> None:
    """Not a stage of their own, with which `dvc dag` would outgrow a screen."""
    from crossevent.papers.vectors.learning import WordVectorSettings, word_vectors
    from crossevent.papers.vectors.sources import VectorFiles, write_source
    from crossevent.papers.vectors.table import write_vectors

    files, corpus = parameter("arguments.vectors", VectorFiles), parameter("arguments.corpus", str)
    settings = parameter("arguments.vectors", WordVectorSettings)
    chosen = "arguments", corpus, parameter("resources", Resources), "arguments.vectors.path"
    with TemporaryDirectory() as scratch:
        text = Path(scratch, "text")
        write_source(
            text, files, "public" if catalogue.is_public(*chosen, files.path) else "path", "zh"
        )
        write_vectors(output, word_vectors(settings, text, "zh"))


def translation() -> None:
    from crossevent.papers.translation.settings import Choice

    data, is_public = Path("data/translation"), parameter("resources", Resources) == "public"
    path = parameter("translation.path", str)
    encoding = parameter("translation.encoding", str | None)
    write_json(data / "needs_training.json", read(Choice, "translation").needs_training)
    write_pairs(data / "corpus", load_parallel(path, encoding, is_public))
    if is_public:
        with replacing(data / "alignments") as draft:
            shutil.copytree(downloaded(catalogue.ALIGNMENTS) / "examples", draft)
    else:
        write_unused(data / "alignments", "The sample has no gold alignments.")


def chinese_ner() -> None:
    from crossevent.papers.chinese_ner.needs import ChineseChoice, needs, write_resources
    from crossevent.papers.translation.settings import TranslatorChoice

    system, translator = read(ChineseChoice, "chinese_ner"), read(TranslatorChoice, "translation")
    needed = needs(system, translator, parameter("resources", Resources))
    splits = load_corpus(read(CorpusSettings, "chinese_ner"))
    _store("chinese_ner", for_entities(splits, f"the corpus {system.corpus}"))
    write_resources(Path("data/chinese_ner"), system, needed)


def coreference() -> None:
    from crossevent.papers.coreference import corpus
    from crossevent.papers.coreference.mentions import OTHER
    from crossevent.papers.translation.settings import TranslatorChoice
    from crossevent.papers.vectors.sources import write_source

    data, system = Path("data/coreference"), read(corpus.CoreferenceChoice, "coreference")
    splits = corpus.load_chains(system, "coreference")
    language, translator = corpus.language_of(splits), read(TranslatorChoice, "translation")
    needs = corpus.needs(system, translator, parameter("resources", Resources), language)
    _store("coreference", split_for_fold(splits, system.fold) if system.fold else splits)
    write_splits(data / "partner", {"train": corpus.load_partner(needs.partner, OTHER[language])})
    write_json(data / "needs/translation.json", needs.translates)
    for each, files in system.vectors:
        write_source(data / "text" / each, files, needs.vectors[each], each)
    write_json(Path("metrics/cec_chains.json"), corpus.cec_agreement())


def vietnamese_ner() -> None:
    from crossevent.papers.vietnamese_ner.corpus import (
        VietnameseChoice,
        needs,
        visible,
        write_resources,
    )

    data, system = Path("data/vietnamese_ner"), read(VietnameseChoice, "vietnamese_ner")
    needed = needs(system, parameter("resources", Resources))
    splits = in_language(load_corpus(read(CorpusSettings, "vietnamese_ner")), "vi", ("test",))
    _store("vietnamese_ner", splits)
    shown, labelled = visible(splits, system.labelled)
    write_splits(data / "visible", shown)
    write_json(data / "visible/labelled.json", labelled)
    write_resources(data, system, needed)


def heads() -> None:
    from crossevent.components.corpus import HeadsCorpus, read_sources

    write_corpora(Path("data/heads/corpus"), read_sources(read(HeadsCorpus, "heads")).items())


def news_model() -> None:
    from crossevent.components.news_model.corpus import NewsCorpus, write_corpus

    write_corpus(read(NewsCorpus, "news_model"), Path("data/news_model/corpus"))


def extraction() -> None:
    data, settings = Path("data/extraction"), read(ScoredCorpus, "extraction")
    splits, about = load_gold(settings)
    write_splits(data / "corpus", splits)
    write_splits(data / "mapped", in_schema(settings.corpus, splits))
    write_json(data / "gold.json", about.model_dump())


def own_types() -> None:
    splits, described = load_unseen(read(UnseenChoice, "own_types"))
    write_splits(Path("data/own_types/corpus"), splits)
    write_json(Path("data/own_types/schema.json"), described)


def merging() -> None:
    corpora, parallel = load_merging(parameter("merging.corpora", Corpora))
    write_corpora(Path("data/merging/corpus"), corpora.items())
    write_splits(Path("data/merging/parallel"), {"train": parallel})


def _store(section: str, splits: Splits) -> None:
    data = Path("data", section)
    write_splits(data / "corpus", splits)
    report = audit(Corpus((data / "corpus").as_posix(), splits))
    write_text(data / "audit.txt", readable(report))
    write_json(Path("metrics/audit", f"{section}.json"), report.metrics())
    print(*summary(report), f"The whole report is {data / 'audit.txt'}", sep="\n")


if __name__ == "__main__":
    run(
        arguments,
        translation,
        chinese_ner,
        coreference,
        vietnamese_ner,
        heads,
        news_model,
        extraction,
        own_types,
        merging,
    )
