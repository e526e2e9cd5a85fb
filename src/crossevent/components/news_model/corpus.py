"""Reading the news model's sources, with their labels mapped onto the schema."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path

from crossevent.components.bundle import SHIPPED
from crossevent.components.corpus import Teacher, TeacherSettings, spread
from crossevent.components.encoders import load_encoder
from crossevent.components.model import encode_articles
from crossevent.components.names import NameHead
from crossevent.components.news_model.sources import WRITTEN, Corpora, Marks, Source, write_source
from crossevent.core.document import STATUSES, Document, Event, has_coreference
from crossevent.core.files import replacing
from crossevent.core.schema import OTHER, ROLES, TYPES, EventType, describe
from crossevent.core.settings import Settings
from crossevent.core.splits import Splits
from crossevent.corpora.datasets import event_corpora, news_articles
from crossevent.corpora.datasets.catalogue import ENGLISH_NAMES
from crossevent.corpora.datasets.gold import ScoredCorpus, load_gold, translated_lines
from crossevent.corpora.datasets.label_maps import LabelMap, label_maps
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus, wikipedia_lines
from crossevent.corpora.datasets.news_layer import LAYER, read_set, sentence_keys
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import CHUNK
from crossevent.layers.pretrained import Precision
from crossevent.layers.tuned import SPELT, write_spellings
from crossevent.text.excerpts import excerpts
from crossevent.text.languages import LANGUAGES, by_paragraph
from crossevent.text.schemas import read_schema
from crossevent.text.sentences import sentences
from crossevent.text.spelling import count_spellings
from crossevent.text.vietnamese import respell

logger = logging.getLogger(__name__)

OURS = Marks(names=True, types=[*TYPES], roles=[*ROLES], statuses=[*STATUSES], is_ours=True)
NAMES_ONLY = Marks(names=True)
SAMPLE_TEXTS = 6  # in each language
LEAST_LEMMAS = 8  # occurrences, for one of PropBank's lemmas to serve as a type
TAUGHT = {"en": "taught-wikipedia", "zh": "taught-wikipedia-zh"}
TAUGHT_LENGTHS = {"en": (100, 400), "zh": (30, 200)}  # in characters, of a line of Wikipedia
WIKIPEDIA_LINES = 100_000  # in each language, to count spellings in


class NewsCorpus(Settings):
    corpora: Corpora
    teacher: TeacherSettings
    device: str
    precision: Precision


def write_corpus(settings: NewsCorpus, folder: Path) -> None:
    """A folder for each source under `sources`, and the counts of spellings under `spellings`."""
    is_sample = settings.corpora == "sample"
    sources = {WRITTEN: _sample()} if is_sample else _public(settings)
    with replacing(folder) as draft:
        for name, source in sources.items():
            write_source(draft / "sources" / name, source)
        for language in SPELT:
            known = _written().splits["train"] if is_sample else _raw_text(language)
            texts = (
                respell(d.text) if language == "vi" else d.text
                for d in known
                if d.language == language
            )
            lines = (line for text in texts for line in text.split("\n"))
            write_spellings(draft / "spellings", language, count_spellings(lines, language))


def _sample() -> Source:
    """It is scored on what it learns, since it only shows that the stages run."""
    texts = _written().splits["train"]
    chained = [each for each in texts if has_coreference([each])]
    own = ((each for each in chained if each.language == language) for language in LANGUAGES)
    few = [each for documents in own for each in islice(documents, SAMPLE_TEXTS)]
    return Source(OURS, {"train": few, "dev": few})


def _public(settings: NewsCorpus) -> dict[str, Source]:
    sources = {}
    for name, read in READERS.items():
        logger.info("reading the source %s", name)
        sources[name] = read()
    for language, (shortest, longest) in TAUGHT_LENGTHS.items():
        logger.info("labelling the names of wikipedia-%s", language)
        lines = wikipedia_lines(downloaded(f"wikipedia-{language}"))
        fitting = [each for each in lines if shortest < len(each) < longest]
        sources[TAUGHT[language]] = taught(settings, fitting, language)
    names, _ = load_gold(ScoredCorpus(corpus=ENGLISH_NAMES, path=""))
    return without_held_out(sources, [*read_set("test"), *read_set("cued"), *names["test"]])


def without_held_out(
    sources: Mapping[str, Source], tested: Iterable[Document]
) -> dict[str, Source]:
    """No source keeps its test split, nor a training sentence that any dev or test split has."""
    filtered = dict(sources)
    held_out = chain(
        tested,
        *(
            own
            for each in sources.values()
            for split, own in each.splits.items()
            if split != "train"
        ),
    )
    keys = {key for document in held_out for key in _keys(document)}
    for name, source in sources.items():
        train = source.splits["train"]
        if source.marks.is_parallel:
            pairs = zip(train[::2], train[1::2], strict=True)
            train = [
                d for pair in pairs if all(keys.isdisjoint(_keys(d)) for d in pair) for d in pair
            ]
        elif not source.marks.is_ours:  # a corpus of events often leaves whole sentences unread
            train = [
                each for d in train for each in excerpts(d) if each.events or source.marks.names
            ]
        kept = {"train": [each for each in train if keys.isdisjoint(_keys(each))]}
        is_scored = source.marks.is_ours or source.marks.names or source.marks.is_parallel
        kept |= {"dev": dev} if is_scored and (dev := source.splits.get("dev")) else {}
        filtered[name] = replace(source, splits=kept)
    return filtered


def _keys(document: Document) -> set[str]:
    return sentence_keys(document.text, sentences(document))


_layer = cache(read_set)


def _ours(corpus: str) -> Source:
    splits = {
        split: [each for each in _layer(split) if each.id.startswith(f"{corpus}/")]
        for split in ("train", "dev")
    }
    has_names = corpus not in news_articles.WITH_NAMES
    return Source(OURS.model_copy(update={"names": has_names}), splits)


@cache
def _written() -> Source:
    documents = [
        replace(each, events=tuple(replace(e, status=e.status or "actual") for e in each.events))
        for language in LANGUAGES
        for each in read_documents(LAYER / WRITTEN / language, language=language)
    ]
    return Source(OURS, {"train": documents})


def _catalogued(name: str) -> Splits:
    return load_corpus(CorpusSettings(corpus=name, path=""))


def _marks(labels: LabelMap) -> Marks:
    return Marks(types=labels.marked_types(), roles=labels.marked_roles(), statuses=labels.statuses)


def _mapped(name: str, read: Callable[[Path], Splits] | None = None) -> Source:
    splits, labels = read(downloaded(name)) if read else _catalogued(name), label_maps()[name]
    return Source(_marks(labels), {s: list(map(labels.mapped, splits[s])) for s in splits})


def _propbank() -> Source:
    labels = label_maps()["propbank-ewt"]
    read = event_corpora.read_propbank(downloaded("propbank-ewt"), downloaded("ud-en-ewt"))
    documents = [labels.mapped(each, keeps_types=True) for each in read["train"]]
    counts = Counter(event.type for each in documents for event in each.events)
    lemmas = {
        name: name.replace("_", " ") for name in sorted(counts) if counts[name] >= LEAST_LEMMAS
    }
    return Source(_marks(labels).model_copy(update={"own_types": lemmas}), {"train": documents})


def _geneva() -> Source:
    """Only its training types, so that the others stay unseen."""
    splits = event_corpora.read_geneva(folder := downloaded("geneva"))
    types, roles = event_corpora.geneva_descriptions(folder)
    events = [event for each in splits["train"] for event in each.events]
    own_types = {name: types[name] for name in sorted({event.type for event in events})}
    used = sorted({span.label for event in events for span in event.arguments})
    own_roles = {name: roles.get(name, name) for name in used}
    return Source(Marks(own_types=own_types, own_roles=own_roles), splits)


def _written_types() -> Source:
    """Schemas as users write them, so that it learns to follow one."""
    types, examples = dict[str, EventType](), list[Document]()
    for schema in map(read_schema, sorted((LAYER / "types").glob("*.yaml"))):
        types |= schema.types
        examples += schema.examples

    def with_roles_by_type(event: Event) -> Event:
        own = (replace(span, label=f"{event.type}/{span.label}") for span in event.arguments)
        return replace(event, arguments=tuple(own), status=event.status or "actual")

    documents = [
        replace(
            d,
            language=next(iter(by_paragraph(d.text)), "en"),
            events=tuple(map(with_roles_by_type, d.events)),
        )
        for d in examples
    ]
    roles = {(t, r): text for t, each in types.items() for r, text in each.roles.items()}
    marks = Marks(
        statuses=[*STATUSES],
        own_types={name: describe(name, each.description) for name, each in types.items()},
        own_roles={f"{t}/{r}": describe(r, text) for (t, r), text in roles.items()},
        roles_of={t: [f"{t}/{r}" for r in each.roles] for t, each in types.items()},
    )
    return Source(marks, {"train": documents})


def _written_others() -> Source:
    """Texts in which every event is marked, as `Other`."""
    documents = [
        replace(each, events=tuple(replace(e, status=e.status or "actual") for e in each.events))
        for file in sorted((LAYER / "others").glob("*.markup"))
        for each in read_documents(file, language=file.stem)
    ]
    return Source(Marks(types=[OTHER], roles=[*ROLES], statuses=[*STATUSES]), {"train": documents})


def _parallel() -> Source:
    """Every line of the training news that has a translation."""
    passages = (
        version
        for corpus in ("alt-en-vi", "wmt-news")
        for article in news_articles.articles(corpus)
        if article.split == "train"
        for version in article.versions
    )
    splits = {"train": list(passages), "dev": _layer("dev")}
    return Source(Marks(is_parallel=True), {s: list(translated_lines(splits[s])) for s in splits})


def taught(settings: NewsCorpus, lines: Sequence[str], language: str) -> Source:
    """Names from a larger model: the teacher for English, and otherwise that of `casie`."""
    device = choose_device(settings.device)
    texts = spread(TAUGHT[language], lines, language, settings.teacher.texts)
    if language == "en":
        labelled = Teacher(settings.teacher, device, settings.precision).label(texts)
    else:
        head = NameHead.load(SHIPPED / "casie/names", settings.device)
        assert head.shared_encoder
        encoder = load_encoder(head.shared_encoder, device, settings.precision)
        chunks = (texts[first : first + CHUNK] for first in range(0, len(texts), CHUNK))
        labelled = [d for own in chunks for d in head.annotate(encode_articles(encoder, own))]
    return Source(NAMES_ONLY, {"train": labelled})


def _raw_text(language: str) -> Sequence[Document]:
    """The news of the training splits, and some of Wikipedia."""
    lines = [
        line for line in wikipedia_lines(downloaded(f"wikipedia-{language}")) if len(line) > 99
    ]
    chosen = "\n".join(lines[:: max(1, len(lines) // WIKIPEDIA_LINES)])
    return [*_training_articles(), Document("wikipedia", chosen, language)]


@cache
def _training_articles() -> list[Document]:
    found = chain(*map(news_articles.articles, news_articles.CORPORA))
    return [each for article in found if article.split == "train" for each in article.versions]


READERS: dict[str, Callable[[], Source]] = {
    **{f"ours-{corpus}": partial(_ours, corpus) for corpus in news_articles.CORPORA},
    WRITTEN: _written,
    "bkee": partial(_mapped, "bkee"),
    "m2e2": partial(_mapped, "m2e2", event_corpora.read_m2e2),
    "cec": partial(_mapped, "cec"),
    "ecbplus": partial(_mapped, "ecbplus"),
    "meantime": partial(_mapped, "meantime", event_corpora.read_meantime),
    "propbank-ewt": _propbank,
    "geneva": _geneva,
    "written-types": _written_types,
    "written-others": _written_others,
    "parallel": _parallel,
    "uner-zh": lambda: Source(NAMES_ONLY, _catalogued("uner-zh")),
    "worldwide-newswire": lambda: Source(
        NAMES_ONLY, event_corpora.read_worldwide_names(downloaded("worldwide-newswire"))
    ),
    "written-names": lambda: Source(
        NAMES_ONLY, {"train": read_documents("data/news/names/en", language="en")}
    ),
}
