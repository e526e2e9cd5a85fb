"""Preparing the source corpus, text for vectors and dictionary, and hiding Vietnamese labels."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import NonNegativeInt

from crossevent.core.document import Document, Extent, raw
from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_json
from crossevent.core.settings import Settings, validate
from crossevent.core.splits import Splits, write_splits
from crossevent.corpora.datasets.catalogue import (
    OWN,
    SAMPLE,
    WIKIANN,
    CorpusChoice,
    is_public,
    is_sample,
)
from crossevent.corpora.datasets.dictionaries import PUBLIC, read_columns, read_public
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.datasets.tasks import in_language
from crossevent.corpora.download import downloaded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.vectors.sources import Origin, VectorFiles, write_source
from crossevent.papers.vietnamese_ner.settings import (
    DictionarySettings,
    ModelSettings,
    ScheduleSettings,
    SourceSettings,
)
from crossevent.text.passages import respelled
from crossevent.text.sentences import sentences


class VectorPaths(Settings):
    vi: VectorFiles
    en: VectorFiles
    zh: VectorFiles


class VietnameseChoice(CorpusChoice):
    labelled: NonNegativeInt | None
    source: SourceSettings
    vector_unit: Literal["word", "syllable"]
    vectors: VectorPaths
    dictionary: DictionarySettings
    encoder: EncoderSettings
    model: ModelSettings
    schedule: ScheduleSettings


class Needs(NamedTuple):
    source: CorpusSettings
    vectors: dict[str, Origin]  # by language
    dictionaries: list[str]  # the public ones; none means the file at `dictionary.path`


def needs(system: VietnameseChoice, resources: str) -> Needs:
    """Refuses settings that cannot work, before anything is fetched."""
    model, order = system.model, system.schedule.order
    if system.labelled == 0 and order != "joint":
        raise CrosseventError(
            f"schedule.order is {order}, which starts from Vietnamese labels, but labelled is 0"
        )
    if not (model.words or model.characters or model.translations or system.encoder.name):
        raise CrosseventError("the model reads no words, characters, translations or encoder")
    if model.nearest_words and system.encoder.name:
        raise CrosseventError("an encoder reads the source's own words; turn nearest_words off")
    language, chosen = system.source.language, system.dictionary

    def public(key: str, path: str) -> bool:
        return is_public("vietnamese_ner", system.corpus, resources, f"vietnamese_ner.{key}", path)

    vectors: dict[str, Origin] = dict.fromkeys(VectorPaths.model_fields, "none")
    dictionaries = []
    if system.model.reads_vectors:
        for each in ("vi", language):
            path = getattr(system.vectors, each).path
            vectors[each] = "public" if public(f"vectors.{each}.path", path) else "path"
        if public("dictionary.path", chosen.path):
            dictionaries = _public_dictionaries(chosen, language)

    source = system.source.model_dump(exclude={"language"})
    if source["corpus"] == "auto":
        is_read = order != "vietnamese" or resources == "public"
        local = SAMPLE if is_sample(source["path"]) else OWN
        source["corpus"] = WIKIANN if is_read and public("source.path", source["path"]) else local
    if source["corpus"] == SAMPLE and source["path"].rstrip("/") == "data/sample":
        source["path"] = f"data/sample/{language}"
    settings = validate(CorpusSettings, source, "params.yaml", "vietnamese_ner.source")
    return Needs(settings, vectors, dictionaries)


def write_resources(data: Path, system: VietnameseChoice, needed: Needs) -> None:
    language, is_read = system.source.language, system.model.reads_vectors
    for each, files in system.vectors:
        unit = system.vector_unit if each == "vi" else "word"
        write_source(data / "text" / each, files, needed.vectors[each], each, unit)
    pair = {"language": language, "unit": system.vector_unit, "is_read": is_read}
    write_json(data / "needs/pair.json", pair)
    pairs = _read_dictionary(system.dictionary, needed.dictionaries, language) if is_read else []
    write_json(data / "dictionary.json", sorted(set(pairs)))
    splits, used = load_corpus(needed.source, language=language), ("train", "dev")
    write_splits(data / "source", in_language({s: splits[s] for s in used}, language, used))


def _public_dictionaries(chosen: DictionarySettings, language: str) -> list[str]:
    wanted = {"wiktionary": chosen.wiktionary, "muse-en-vi": chosen.muse, "hanviet": chosen.hanviet}
    if not (names := [name for name in PUBLIC[language] if wanted[name]]):
        raise CrosseventError(
            f"vietnamese_ner.dictionary turns off {' and '.join(PUBLIC[language])}; turn one "
            "on, or set its path to your own"
        )
    return names


def _read_dictionary(
    chosen: DictionarySettings, public: list[str], language: str
) -> list[tuple[str, str]]:
    if public:
        return [pair for name in public for pair in read_public(name, downloaded(name), language)]
    path = Path(chosen.path)
    if is_sample(chosen.path) and not path.suffix:
        path /= f"{language}.tsv"
    return read_columns(path, language, chosen.encoding)


Labelled = Mapping[str, list[list[Extent]]]  # by split and document: the sentences with labels


def visible(splits: Splits, count: int | None) -> tuple[Splits, Labelled]:
    """Keep the labels of `count` training sentences (None is all), and dev's unless that is 0.

    Sentences are chosen by their text's hash, so a greater count keeps those of a smaller one.
    """
    train = [respelled(document) for document in splits["train"]]
    ranked = sorted(
        (hashlib.sha256(f"{d.id} {d.text[start:end]}".encode()).digest(), number, start, end)
        for number, d in enumerate(train)
        for start, end in sentences(d)
    )
    if count is not None and count > len(ranked):
        raise CrosseventError(
            f"labelled is {count}, but there are {len(ranked)} training sentences; null is all"
        )
    chosen: list[list[Extent]] = [[] for _ in train]
    for _, number, start, end in ranked[:count]:
        chosen[number].append((start, end))
    dev = [respelled(document) for document in splits["dev"]]
    labelled = {"train": chosen, "dev": [[] if count == 0 else list(sentences(d)) for d in dev]}
    shown = {"train": train, "dev": dev}
    return {s: list(map(_with_labels_in, shown[s], labelled[s])) for s in shown}, labelled


def _with_labels_in(document: Document, extents: list[Extent]) -> Document:
    kept = (s for s in document.entities if any(a < s.end and s.start < b for a, b in extents))
    return replace(raw(document), entities=tuple(kept), sentences=document.sentences)
