"""Every parameter of translation, the heads, extraction and the vectors changes something.

Each piece of work runs on tiny settings, and again with one key changed.
"""

import copy
import re
from contextlib import contextmanager
from functools import cache, reduce
from importlib import import_module
from pathlib import Path

import pytest
import torch
from conftest import ROOT
from toy import parse, toy_markup, toy_pairs
from toy_heads import ENCODER, linked_markup

from crossevent import CrosseventError
from crossevent.components.fitting import train_head
from crossevent.components.model import encode_articles
from crossevent.components.parts import PartSettings
from crossevent.components.teacher import Teacher, TeacherSettings
from crossevent.core.files import digest
from crossevent.core.pairs import Pair
from crossevent.core.settings import read_yaml
from crossevent.core.splits import read_splits, write_splits
from crossevent.corpora.formats import write_documents
from crossevent.corpora.formats.source import Source
from crossevent.layers import hub, quantised
from crossevent.layers.cache import write_shared_features
from crossevent.layers.encoder import Encoder
from crossevent.papers.translation.convolutional.training import (
    ConvolutionalSettings,
    train_translator,
)
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import TranslationService
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.papers.vectors.alignment import RefinementSettings, centred, fit_maps
from crossevent.papers.vectors.learning import VectorSettings, WordVectorSettings, word_vectors
from crossevent.papers.vectors.table import Vectors
from crossevent.papers.vectors.word_adversary import WordAdversarySettings, train_map

PARAMETERS = read_yaml(ROOT / "params.yaml")
CPU = torch.device("cpu")
SECTIONS = re.compile(
    r"resources|(translation|heads|extraction|\w+\.(vectors|word_adversary|refinement))\."
)
ELSEWHERE = re.compile(
    r"translation\.google\."  # test_google.py
    r"|translation\.hub\.\w+\.(prefix|source_code|target_code)"  # test_hub.py
    r"|extraction\.allow_google"  # test_privacy.py
)
# A tuple is a value, after the other settings that it needs in order to matter.
LOOP = {
    "training.seed": 2,
    "training.max_epochs": 2,
    "training.patience": (
        {"training.max_epochs": 3, "training.patience": 2, "training.learning_rate": 1e-12},
        1,
    ),
    "training.batch_size": 3,
    "training.learning_rate": 0.05,
}
SCHEDULE = {"training.warmup_steps": 9, "training.averaging": 0.0}
FASTTEXT = {"size": 5, "window": 1, "epochs": 2, "min_count": 30, "threads": 2, "seed": 2}
NO_SUCH_GPU = "cuda:99"
WORK = {}


def work(prefix, tiny, changes):
    """Register a function of the parameters under `prefix`, with a change for each key."""

    def register(function):
        for key, change in changes.items():
            needed, value = change if isinstance(change, tuple) else ({}, change)
            WORK[f"{prefix}.{key}".strip(".")] = function, prefix, tiny | needed, {key: value}
        return function

    return register


def values_under(prefix, overrides):
    values = copy.deepcopy(reduce(dict.get, filter(None, prefix.split(".")), PARAMETERS))
    for key, value in overrides.items():
        *parents, last = key.split(".")
        reduce(dict.get, parents, values)[last] = value
    return values


def leaves(values, prefix=""):
    for key, value in values.items():
        if isinstance(value, dict) and key != "sources":
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}"


def own(kind, values):
    return kind.model_validate({key: values[key] for key in kind.model_fields if key in values})


def run_stage(name, values):
    """With `values` in place of params.yaml."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT)
        stage = import_module(f"stages.{name}")
        patch.setattr(stage, "read_parameters", lambda kind, section: own(kind, values[section]))
        patch.setattr(stage, "read_resources", lambda: values["resources"], raising=False)
        stage.main()


@contextmanager
def refusals():
    """Where the right value needs a download or a GPU, its use shows in the refusal."""
    messages = []
    try:
        yield messages
    except CrosseventError as error:
        messages.append(str(error))


@pytest.fixture(scope="module", autouse=True)
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parameters")
    (folder / "data").mkdir()
    for path in ("tests", "data/news", "data/sample"):
        (folder / path).symlink_to(ROOT / path)
    markup = toy_markup(20)
    (folder / "toy.markup").write_text(markup, encoding="utf-8")
    (folder / "other.markup").write_text(linked_markup(20), encoding="utf-8")
    (folder / "gbk.markup").write_text(markup, encoding="gbk")
    (folder / "toy.txt").write_text(markup, encoding="utf-8")
    columns = "".join(f"{n} O O\n合 B-LOC B-ORG\n肥 I-LOC I-ORG\n\n" for n in range(20))
    (folder / "toy.conll").write_text(columns, encoding="utf-8")
    write_documents(parse(markup), folder / "bad.jsonl")
    with (folder / "bad.jsonl").open("a") as stream:
        stream.write("{\n")
    pairs = "".join(f"{zh}\t{en}\n" for zh, en in toy_pairs())
    (folder / "pairs.tsv").write_text(pairs, encoding="gbk")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("DVC_ROOT", raising=False)
        patch.setenv("CROSSEVENT_MIRROR", str(folder / "no-mirror"))
        yield


@work(
    "translation.convolutional",
    {"dictionary_share": 0.0, "bracketed_share": 0.0, "model.layers": 1, "model.width": 8}
    | {"training.max_epochs": 1, "training.warmup_steps": 0},
    {"subwords": 50, "dictionary_share": 0.1, "bracketed_share": 1.0, "bfloat16": True}
    | {"model.layers": 2, "model.width": 12, "model.kernel": 5, "model.dropout": 0.5}
    | {"training.max_gradient_norm": 1e-6}
    | LOOP
    | SCHEDULE,
)
def a_translators_training(values):
    pairs, settings = [Pair(*pair) for pair in toy_pairs()[::4]], ConvolutionalSettings(**values)
    curves = train_translator(settings, Direction.ZH_EN, pairs, pairs[:2], CPU, Path("translator"))
    return len(curves), Path("translator/model.safetensors").read_bytes()


@cache
def unsure_translator():
    _, prefix, tiny, _ = WORK["translation.convolutional.subwords"]
    a_translators_training(values_under(prefix, tiny))
    return Path("translator").rename("unsure")


@work(
    "translation",
    {},
    {"translator": "dictionary", "beam_size": 1, "device": NO_SUCH_GPU}
    | {"aligner": ({"translator": "dictionary"}, "convolutional")},
)
def translating(values):
    with refusals() as found:
        settings = own(ServiceSettings, values)
        service = TranslationService(settings, Direction.ZH_EN, unsure_translator())
        found += [(e.text, e.alignment.target) for e in service.translate(["医生明天帮助学生。"])]
    return found


@work(
    "",
    {"translation.path": "pairs.tsv", "translation.encoding": "gbk"},
    {"translation.path": ({"translation.encoding": None}, "data/sample/zh-en")}
    | {"translation.encoding": "utf-8", "resources": "public"},
)
def parallel_text(values):
    with refusals() as found:
        run_stage("download_translation", values)
        run_stage("prepare_translation", values)
        found.append(digest(Path("data/translation/corpus")))
    return found


@work(
    "",
    {"translation.translator": "hub"},
    {
        f"{model}.{key}": "another"
        for model in ("translation.hub.zh_en", "translation.hub.en_zh", "heads.encoder")
        for key in ("name", "revision")
    }
    | {"heads.teacher.name": "another", "heads.teacher.revision": "another"},
)
def asking_the_hub(values):
    asked = []

    def locate(*model):
        asked.append(model)
        raise CrosseventError("no network")

    translation = own(ServiceSettings, values["translation"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hub, "locate", locate)
        for direction in Direction:
            with refusals():
                TranslationService(translation, direction, Path())
        with refusals():
            run_stage("encode_heads", values)
        with refusals():
            Teacher(TeacherSettings(**values["heads"]["teacher"]), CPU, "float32")
    return asked


@work(
    "heads",
    {"encoder": ENCODER.model_dump(), "precision": "float32"},
    {"encoder.depth": 2, "encoder.pooled_layers": 1, "precision": "int8", "device": NO_SUCH_GPU}
    | {"corpora": "public"},
)
def encoding_sources(values):
    write_splits(Path("data/heads/corpus/toy"), {"train": parse(toy_markup(2))})
    with refusals() as found:
        run_stage("download_heads", {"heads": values})
        run_stage("encode_heads", {"heads": values})
        found.append(Path("data/heads/features/toy.safetensors").read_bytes())
    return found


@work("heads.teacher", {}, {"texts": 1})
def texts_for_the_teacher(values):
    class Silent:
        def label(self, documents):
            return documents

    return text_sources("sample", Path(), Silent(), values["texts"])


@work("heads", {}, {"held_out": "data"})
def holding_out(values):
    documents = parse(toy_markup(3).replace("=== 0", "=== data/0"))
    write_splits(Path("held/corpus/cec"), {"train": documents})
    write_shared_features(Path("held/corpus"), Path("held/features"), ENCODER, CPU, "float32")
    return len(read_source(Path("held"), "cec", values["held_out"])["train"])


@cache
def articles():
    return encode_articles(Encoder(ENCODER, CPU, "float32"), parse(linked_markup(6)))


def a_heads_training(values):
    """Its weights and findings. Its description would differ even if a key did nothing."""
    source = Source(articles()[1:], {"dev": (articles()[:1], articles()[:1])})
    with pytest.MonkeyPatch.context() as patch:  # one step teaches it nothing
        patch.setattr("crossevent.training.loop.require_findings", lambda *_: None)
        head, curves = train_head(PartSettings(**values), {"toy": source}, ENCODER, "cpu")
    weights = [weight.tolist() for weight in head.parameters()]
    return len(curves), weights, repr(head.annotate(articles()[:1]))


TINY_HEAD = {"sources": {"toy": 1}, "model.hidden_size": 4}
TINY_HEAD |= {"training.max_epochs": 1, "training.batch_size": 5}
LAYERS = {"model.hidden_size": 6, "model.dropout": 0.5, "sources": {"toy": 2}}
LOW = {f"model.{name}_threshold": 0.01 for name in ("trigger", "argument", "link")}
work(
    "heads.parts.names",
    TINY_HEAD | {"model.threshold": 0.01},
    LAYERS | {"model.layers": 2, "model.threshold": 0.99},
)(a_heads_training)
work(
    "heads.parts.chinese_events",
    TINY_HEAD | LOW | {"model.layers": 1},
    LAYERS
    | {"model.layers": 2, "model.roles_by_link": True, "model.epsilon": 0.0}
    | dict.fromkeys(LOW, 0.99),
)(a_heads_training)
work(
    "heads.parts.chains",
    TINY_HEAD | {"model.threshold": 0.01},
    LAYERS | {"model.threshold": 0.99} | LOOP | SCHEDULE,
)(a_heads_training)


@work(
    "extraction",
    {"corpus": "own", "path": "toy.markup"},
    {"corpus": "cec", "path": "other.markup", "format": ({"path": "toy.txt"}, "markup")}
    | {"encoding": ({"path": "gbk.markup", "encoding": "utf-8"}, "gbk")}
    | {"tag_column": ({"path": "toy.conll", "tag_column": 1}, 2)}
    | {"skip_bad": ({"path": "bad.jsonl"}, True)},
)
def reading_the_gold(values):
    with refusals() as found:
        run_stage("prepare_extraction", {"extraction": values})
        found.append(read_splits(Path("data/extraction/corpus")))
    return found


@work(
    "extraction",
    {"model": "tests/stored/heads-1", "precision": "float32"},
    {"model": "tests/stored/heads-1/names", "precision": "int8", "device": NO_SUCH_GPU}
    | {"baseline": "rules"},
)
def extracting(values):
    write_splits(Path("data/extraction/corpus"), {"test": parse(linked_markup(3))})
    with refusals() as found:
        run_stage("predict_extraction", {"extraction": values})
        run_stage("score_extraction", {"extraction": values})
        found.append(repr(read_splits(Path("data/extraction/scored"))))
    return found


TINY_VECTORS = {"path": "toy.markup", "size": 4, "epochs": 1, "min_count": 1}
TEXT = {"path": "other.markup", "format": ({"path": "toy.txt"}, "markup")}
TEXT |= {"encoding": ({"path": "gbk.markup", "encoding": "utf-8"}, "gbk")}


def contents(learn):
    """Several threads do not repeat themselves, so what fastText is asked for stands in."""
    import fasttext

    train = fasttext.train_unsupervised

    def on_one_thread(*arguments, thread, **options):
        found.append(thread)
        return train(*arguments, thread=1, t=1, **options)  # t=1 drops no word of a tiny text

    with refusals() as found, pytest.MonkeyPatch.context() as patch:
        patch.setattr(fasttext, "train_unsupervised", on_one_thread)
        vectors = learn()
        found += [vectors.entries, vectors.matrix.tolist()]
    return found


@work("chinese_ner.vectors", TINY_VECTORS, TEXT | FASTTEXT)
def learning_characters(values):
    return contents(lambda: own_vectors(VectorSettings(**values)))


@work("coreference.vectors.zh", TINY_VECTORS, TEXT | FASTTEXT | {"most_words": 9})
def learning_words(values):
    return contents(lambda: word_vectors(WordVectorSettings(**values), "zh", None))


def spaces():
    generator = torch.Generator().manual_seed(0)
    matrices = torch.randn(2, 30, 4, generator=generator).numpy()
    return [Vectors([f"{n}/{row}" for row in range(30)], matrices[n]) for n in (0, 1)]


@work(
    "vietnamese_ner.word_adversary",
    {"hidden_size": 4, "training.max_epochs": 1},
    {"most_words": 20, "hidden_size": 6, "dropout": 0.5, "smoothing": 0.3}
    | {"training.optimiser": "adam"}
    | LOOP,
)
def the_word_game(values):
    matrix, curves = train_map(*map(centred, spaces()), WordAdversarySettings(**values), CPU)
    return len(curves), matrix.tolist()


@work("vietnamese_ner.refinement", {}, {"most_words": 10, "rounds": 0})
def refining(values):
    pairs = [(n, n) for n in range(15)]
    maps, _ = fit_maps(*spaces(), pairs, torch.eye(4), RefinementSettings(**values))
    return maps["both"].tolist()


def alike(key):
    """The key that stands for those which the same code reads."""
    key = re.sub(r"^\w+\.vectors\.(en|vi|zh)\.", "coreference.vectors.zh.", key)
    key = re.sub(r"^heads\.parts\.\w+\.training\.", "heads.parts.chains.training.", key)
    key = re.sub(r"^heads\.parts\.\w+_events\.", "heads.parts.chinese_events.", key)
    return re.sub(r"^heads\.parts\.\w+_chains\.", "heads.parts.chains.", key)


def test_every_key_is_tried():
    keys = {key for key in leaves(PARAMETERS) if SECTIONS.match(key) and not ELSEWHERE.match(key)}
    assert set(map(alike, keys)) == WORK.keys()


UNCHANGED = {}


@pytest.mark.parametrize("key", WORK)
def test_it_changes_something(key):
    if key.endswith("precision") and not quantised.is_fast(CPU):
        pytest.skip("int8 needs an x86 processor")
    function, prefix, tiny, change = WORK[key]
    if (name := (function, prefix, repr(tiny))) not in UNCHANGED:
        UNCHANGED[name] = function(values_under(prefix, tiny))
        assert function(values_under(prefix, tiny)) == UNCHANGED[name], "any change would pass"
    assert function(values_under(prefix, tiny | change)) != UNCHANGED[name]
