"""Preparing the source corpus, the text for vectors and the dictionary that the settings choose."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import NonNegativeInt

from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_json
from crossevent.core.settings import Located, Settings, validate
from crossevent.core.splits import write_splits
from crossevent.corpora.datasets.catalogue import (
    OWN,
    SAMPLE,
    WIKIANN,
    CorpusChoice,
    is_public,
    is_sample,
)
from crossevent.corpora.datasets.dictionaries import PUBLIC, read_columns, read_public
from crossevent.corpora.datasets.prepare import CorpusSettings, load_corpus
from crossevent.corpora.datasets.tasks import in_language
from crossevent.corpora.download import downloaded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.vectors.sources import write_source
from crossevent.papers.vietnamese_ner.settings import (
    DictionarySettings,
    ModelSettings,
    ScheduleSettings,
    SourceSettings,
)


class VectorPaths(Settings):
    vi: Located
    en: Located
    zh: Located


class VietnameseChoice(CorpusChoice):
    labelled: NonNegativeInt | None
    source: SourceSettings
    vector_unit: Literal["word", "syllable"]
    vectors: VectorPaths
    dictionary: DictionarySettings
    encoder: EncoderSettings
    model: ModelSettings
    schedule: ScheduleSettings


def write_resources(data: Path, system: VietnameseChoice, resources: str) -> None:
    _check(system)
    language, reads_vectors = system.source.language, system.model.reads_vectors

    def fetches(key: str, path: str) -> bool:
        return is_public("vietnamese_ner", system.corpus, resources, f"vietnamese_ner.{key}", path)

    for each, files in system.vectors:
        source = "none"
        if reads_vectors and each in ("vi", language):
            source = "public" if fetches(f"vectors.{each}.path", files.path) else "path"
        unit = system.vector_unit if each == "vi" else "word"
        write_source(data / "text" / each, files, source, each, unit)
    pair = {"language": language, "unit": system.vector_unit, "is_read": reads_vectors}
    write_json(data / "needs/pair.json", pair)
    pairs = _dictionary(system, fetches) if reads_vectors else []
    write_json(data / "dictionary.json", sorted(set(pairs)))
    splits, used = (
        load_corpus(_source(system, resources, fetches), None, language),
        ("train", "dev"),
    )
    write_splits(data / "source", in_language({s: splits[s] for s in used}, language, used))


def _dictionary(
    system: VietnameseChoice, fetches: Callable[[str, str], bool]
) -> list[tuple[str, str]]:
    chosen, language = system.dictionary, system.source.language
    if not fetches("dictionary.path", chosen.path):
        path = Path(chosen.path)
        if is_sample(chosen.path) and not path.suffix:
            path /= f"{language}.tsv"
        return read_columns(path, language, chosen.encoding)
    wanted = {"wiktionary": chosen.wiktionary, "muse-en-vi": chosen.muse, "hanviet": chosen.hanviet}
    if not (names := [name for name in PUBLIC[language] if wanted[name]]):
        raise CrosseventError(
            f"vietnamese_ner.dictionary turns off {' and '.join(PUBLIC[language])}; turn one "
            "on, or set its path to your own"
        )
    return [pair for name in names for pair in read_public(name, downloaded(name), language)]


def _source(
    system: VietnameseChoice, resources: str, fetches: Callable[[str, str], bool]
) -> CorpusSettings:
    values = system.source.model_dump(exclude={"language"})
    if values["corpus"] == "auto":
        is_read = system.schedule.order != "vietnamese" or resources == "public"
        public = is_read and fetches("source.path", values["path"])
        values["corpus"] = WIKIANN if public else SAMPLE if is_sample(values["path"]) else OWN
    if values["corpus"] == SAMPLE and values["path"].rstrip("/") == "data/sample":
        values["path"] = f"data/sample/{system.source.language}"
    return validate(CorpusSettings, values, "params.yaml", "vietnamese_ner.source")


def _check(system: VietnameseChoice) -> None:
    model, order = system.model, system.schedule.order
    if system.labelled == 0 and order != "joint":
        raise CrosseventError(
            f"schedule.order is {order}, which starts from Vietnamese labels, but labelled is 0"
        )
    if not (model.words or model.characters or model.translations or system.encoder.name):
        raise CrosseventError("the model reads no words, characters, translations or encoder")
    if model.nearest_words and system.encoder.name:
        raise CrosseventError("an encoder reads the source's own words; turn nearest_words off")
