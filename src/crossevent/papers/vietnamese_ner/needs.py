"""Which source corpus, text and dictionaries serve a corpus, and whether they can."""

from pathlib import Path
from typing import Any, Literal

from pydantic import NonNegativeInt

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Located, Settings, validate
from crossevent.corpora.datasets.catalogue import (
    OWN,
    SAMPLE,
    WIKIANN,
    CorpusChoice,
    is_public,
    is_sample,
)
from crossevent.corpora.datasets.dictionaries import PUBLIC
from crossevent.corpora.datasets.prepare import CorpusSettings
from crossevent.layers.pretrained import EncoderSettings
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


class SystemChoice(CorpusChoice):
    labelled: NonNegativeInt | None
    source: SourceSettings
    vector_unit: Literal["word", "syllable"]
    vectors: VectorPaths
    dictionary: DictionarySettings
    encoder: EncoderSettings
    model: ModelSettings
    schedule: ScheduleSettings


def needs(system: SystemChoice, resources: str) -> dict[str, dict[str, Any]]:
    """For each part, the public archives to `fetch`, and what to read."""
    _check(system)
    language = system.source.language

    def fetches(key: str, path: str, is_read: bool) -> bool:
        section = "vietnamese_ner"
        return is_read and is_public(section, system.corpus, resources, f"{section}.{key}", path)

    found: dict[str, dict[str, Any]] = {}
    for each, vectors in system.vectors:
        is_read = system.model.reads_vectors and each in ("vi", language)
        public = fetches(f"vectors.{each}.path", vectors.path, is_read)
        archives = [f"wikipedia-{each}"] if public else []
        found[each] = {"fetch": archives, "is_read": is_read, "is_public": public}
    found["vi"]["unit"] = system.vector_unit

    chosen, names = system.dictionary, []
    if fetches("dictionary.path", chosen.path, system.model.reads_vectors):
        wanted = {
            "wiktionary": chosen.wiktionary,
            "muse-en-vi": chosen.muse,
            "hanviet": chosen.hanviet,
        }
        names = [name for name in PUBLIC[language] if wanted[name]]
        if not names:
            raise CrosseventError(
                f"vietnamese_ner.dictionary turns off {' and '.join(PUBLIC[language])}; turn one "
                "on, or set its path to your own"
            )
    path = chosen.path
    if is_sample(path) and not Path(path).suffix:
        path = f"{path.rstrip('/')}/{language}.tsv"
    found["dictionary"] = {"fetch": names, "path": path, "encoding": chosen.encoding}
    found["pair"] = {
        "language": language,
        "unit": system.vector_unit,
        "is_read": system.model.reads_vectors,
    }

    values = system.source.model_dump(exclude={"language"})
    if values["corpus"] == "auto":
        is_read = system.schedule.order != "vietnamese" or resources == "public"
        public = fetches("source.path", values["path"], is_read)
        values["corpus"] = WIKIANN if public else SAMPLE if is_sample(values["path"]) else OWN
    if values["corpus"] == SAMPLE and values["path"].rstrip("/") == "data/sample":
        values["path"] = f"data/sample/{language}"
    source = validate(CorpusSettings, values, "params.yaml", "vietnamese_ner.source")
    found["source"] = {"fetch": [source.corpus], "language": language, "corpus": values}
    return found


def _check(system: SystemChoice) -> None:
    model, order = system.model, system.schedule.order
    if system.labelled == 0 and order != "joint":
        raise CrosseventError(
            f"schedule.order is {order}, which starts from Vietnamese labels, but labelled is 0"
        )
    if not (model.words or model.characters or model.translations or system.encoder.name):
        raise CrosseventError("the model reads no words, characters, translations or encoder")
    if model.nearest_words and system.encoder.name:
        raise CrosseventError("an encoder reads the source's own words; turn nearest_words off")
