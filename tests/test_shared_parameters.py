"""Every parameter that test_parameters.py leaves changes something: translation and the extractor.

Each piece of work runs on tiny settings, and again with one key changed.
"""

import re
import shutil
from contextlib import contextmanager
from functools import cache, reduce
from pathlib import Path

import pytest
import torch
from conftest import ROOT
from toy import parse, toy_markup, toy_pairs
from toy_heads import ENCODER, linked_markup
from toy_merging import reports
from toy_news import TINY, news_markup, only, write_toy_corpus
from toy_pipeline import PARAMETERS, SYSTEMS, call, leaves, with_changes, working_in

import crossevent
from crossevent import CrosseventError
from crossevent.components.building import Continuing, HeadsTraining, continue_model, train_parts
from crossevent.components.chains import ChainHead
from crossevent.components.corpus import Teacher, TeacherSettings
from crossevent.components.events import EventHead
from crossevent.components.model import read_articles
from crossevent.components.names import NameHead
from crossevent.components.news_model.corpus import NewsCorpus, taught
from crossevent.components.news_model.training import Finishing, Tuning, finish, tune
from crossevent.core.files import digest, write_json
from crossevent.core.pairs import Pair
from crossevent.core.splits import read_splits, write_splits
from crossevent.corpora.datasets import unseen_types
from crossevent.corpora.formats import write_documents
from crossevent.extraction import few_examples
from crossevent.layers import hub, quantised
from crossevent.merging import trials
from crossevent.merging.training import MergerSettings, train_merger
from crossevent.papers.translation.convolutional.training import (
    ConvolutionalSettings,
    train_translator,
)
from crossevent.papers.translation.encoder_aligner import EncoderAligner
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import TranslationService
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.text.schemas import read_schema

CPU = torch.device("cpu")
ELSEWHERE = re.compile(
    r"translation\.google\."  # test_google.py
    r"|translation\.hub\.\w+\.(prefix|source_code|target_code)"  # test_hub.py
    r"|news_model\.sampling\.respelt"  # test_news_model.py
    r"|(extraction|merging)\.allow_google"  # one ModelChoice, in test_privacy.py
    r"|merging\.encoder\.pooled_layers"  # every encoder has it, but no layer of this one is run
    r"|heads\.parts\.\w+\.kind"  # each kind is trained below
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


def values_under(prefix, changes):
    return with_changes(reduce(dict.get, filter(None, prefix.split(".")), PARAMETERS), changes)


def run_stage(name, **sections):
    call(name, PARAMETERS | sections)


def own(kind, values):
    return kind.model_validate({key: values[key] for key in kind.model_fields if key in values})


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
    for path in ("tests", "data/happenings", "data/news", "data/news-events", "data/sample"):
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
    with working_in(folder):
        yield


@work(
    "translation.convolutional",
    {"dictionary_share": 0.0, "bracketed_share": 0.0, "model.layers": 1, "model.width": 8}
    | {"training.max_epochs": 1, "training.warmup_steps": 0},
    {"subwords": 50, "dictionary_share": 0.1, "bracketed_share": 1.0, "bfloat16": True}
    | {"guidance": 0.0, "joined_share": 0.0, "model.word_dropout": 0.5}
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


ALIGNING = {"translator": "dictionary", "aligner": "encoder"}
ALIGNING |= {"encoder": ENCODER.model_dump() | {"depth": 2, "pooled_layers": 1}}


@work(
    "translation",
    {},
    {"translator": "dictionary", "beam_size": 1, "device": NO_SUCH_GPU}
    | {"aligner": ({"translator": "dictionary"}, "convolutional")}
    | {"folder": ({"translator": "file"}, "elsewhere")}
    | {f"encoder.{key}": (ALIGNING, value) for key, value in (("depth", 1), ("pooled_layers", 2))},
)
def translating(values):
    with refusals() as found:
        settings = own(ServiceSettings, values)
        service = TranslationService(settings, Direction.ZH_EN, unsure_translator())
        [each] = service.translate(["医生明天帮助学生。"])
        found += [each.text, each.alignment.weights.tolist()]
    return found


@work(
    "",
    {"translation.path": "pairs.tsv", "translation.encoding": "gbk"},
    {"translation.path": ({"translation.encoding": None}, "data/sample/zh-en")}
    | {"translation.encoding": "utf-8", "resources": "public"},
)
def parallel_text(values):
    with refusals() as found:
        run_stage("prepare_translation", **values)
        found.append(digest(Path("data/translation/corpus")))
    return found


@work(
    "",
    {"translation.translator": "hub"},
    {
        f"{model}.{key}": "another"
        for model in (
            "translation.hub.zh_en",
            "translation.hub.en_zh",
            "translation.encoder",
            "heads.encoder",
            "news_model.encoder",
        )
        for key in ("name", "revision")
    }
    | {
        f"{s}.teacher.{k}": "another" for s in ("heads", "news_model") for k in ("name", "revision")
    },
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
            EncoderAligner(translation.encoder, CPU)
        Path("data/heads/corpus").mkdir(parents=True, exist_ok=True)
        with refusals():
            run_stage("encode_heads", **values)
        with refusals():
            run_stage("train_news_model", **values)
        for section in ("heads", "news_model"):
            with refusals():
                Teacher(TeacherSettings(**values[section]["teacher"]), CPU, "float32")
    return asked


READING = {"path": "other.markup", "format": ({"path": "toy.txt"}, "markup")}
READING |= {"encoding": ({"path": "gbk.markup", "encoding": "utf-8"}, "gbk")}
READING |= {"tag_column": ({"path": "toy.conll", "tag_column": 1}, 2)}
READING |= {"skip_bad": ({"path": "bad.jsonl"}, True)}
OWN = {"corpora": "own", "path": "toy.markup", "encoder": ENCODER.model_dump()}
OWN |= {"precision": "float32"}
TAUGHT = {"corpora": "public", "sources": {"own": {"corpus": "own"}}}
TAUGHT |= {"sources.raw": {"path": "toy.markup", "labeller": "teacher"}}
TAUGHT |= {"path": "data/sample/zh", "teacher.name": "teacher", "teacher.revision": None}


@cache
def write_teacher():
    """It takes every word for a place."""
    tokenizer, model = hub.load("teacher", "AutoModelForTokenClassification", ENCODER.name, None)
    model.config.id2label = {0: "O", 1: "B-LOC"}
    model.classifier.bias.data = torch.tensor([0.0, 100.0])
    for part in (tokenizer, model):
        part.save_pretrained("teacher")


@work(
    "heads",
    OWN,
    READING
    | {"corpora": (TAUGHT, "own"), "sources": {"own": {"corpus": "own", "has_test": False}}}
    | {"teacher.texts": (TAUGHT, 1), "teacher.labels": (TAUGHT, ["PER"])},
)
def reading_sources(values):
    write_teacher()
    with refusals() as found:
        run_stage("prepare_heads", heads=values)
        found.append(digest(Path("data/heads/corpus")))
    return found


@work(
    "heads",
    OWN,
    {"encoder.depth": 2, "encoder.pooled_layers": 1, "precision": "int8", "device": NO_SUCH_GPU},
)
def encoding_sources(values):
    shutil.rmtree("data/heads", ignore_errors=True)
    write_splits(Path("data/heads/corpus/toy"), {"train": parse(toy_markup(2))})
    with refusals() as found:
        run_stage("encode_heads", heads=values)
        found += [file.read_bytes() for file in Path("data/heads/features").glob("*.safetensors")]
    return found


@cache
def encoded_sources():
    shutil.rmtree("data/heads", ignore_errors=True)
    documents = parse(linked_markup(7).replace("=== 0", "=== fires/0"))
    write_splits(Path("data/heads/corpus/own"), {"train": documents[:6], "dev": documents[6:]})
    run_stage("encode_heads", heads=values_under("heads", OWN))
    return Path("data/heads").rename("encoded")


def training_heads(values):
    """Each part's weights, scores and findings. Its model.json would differ whatever a key did."""
    data, found = encoded_sources(), []
    shutil.rmtree(".cache", ignore_errors=True)  # which keeps finished parts
    train_parts(own(HeadsTraining, values), data)
    articles = read_articles(data / "corpus", data / "features", "own")["dev"]
    for name in values["models"]["own"]:
        head = HEADS[values["parts"][name]["kind"]].load(data / "parts" / name, "cpu")
        found += [weight.tolist() for weight in head.parameters()]
        found += [(data / f"scores/{name}.json").read_text(), repr(head.annotate(articles))]
    return found


def under(prefix, changes):
    """With `prefix` before every key, those of a tuple's settings too."""
    return {
        f"{prefix}.{key}": (under(prefix, c[0]), c[1]) if isinstance(c, tuple) else c
        for key, c in changes.items()
    }


def try_part(name, tiny, changes):
    tiny = {"model.hidden_size": 4, "training.max_epochs": 1, "training.batch_size": 5} | tiny
    changes = {"model.hidden_size": 6, "model.dropout": 0.5, "sources": {"own": 2}} | changes
    tiny = OWN | {"models.own": [name]} | under(f"parts.{name}", tiny)
    work("heads", tiny, under(f"parts.{name}", changes))(training_heads)


HEADS = {"names": NameHead, "events": EventHead, "chains": ChainHead}
LOW = {f"model.{name}_threshold": 0.01 for name in ("trigger", "argument", "link")}
try_part(
    "own_names",
    {"model.threshold": 0.01},
    {"labels": ["LOC", "PER"], "model.layers": 2, "model.threshold": 0.99},
)
try_part(
    "own_events",
    LOW,
    {"model.layers": 2, "model.roles_by_link": True, "model.epsilon": 12.0}
    | dict.fromkeys(LOW, 0.99),
)
try_part(
    "own_chains",
    {"model.threshold": 0.01, "events_from": []},
    {"model.threshold": 0.99, "training.least_steps": 20} | LOOP | SCHEDULE,
)
work(
    "heads",  # on a head that still errs, since a perfect one's events are the gold's
    WORK["heads.parts.own_events.model.layers"][2]
    | WORK["heads.parts.own_chains.model.threshold"][2]
    | {"parts.own_events.training.least_steps": 0},
    {"parts.own_chains.events_from": ["own_events"]},
)(training_heads)
work(
    "heads",
    WORK["heads.parts.own_names.labels"][2],
    {"held_out": "fires", "models.own": ["own_chains"]},
)(training_heads)


@work(
    "news_model",
    {"teacher.name": "teacher", "teacher.revision": None},
    {"teacher.texts": 1, "teacher.labels": ["PER"]},
)
def teaching_names(values):
    write_teacher()
    return taught(own(NewsCorpus, values), ["合肥", "南京"], "en").splits


BRIEF = TINY | {"training.max_epochs": 1, "chains.training.max_epochs": 1}
HEAD = {"hidden_size": 6, "layers": 2, "dropout": 0.5}


@cache
def toy_sources():
    write_toy_corpus("news/corpus", 6)
    return Path("news")


@work(
    "news_model",
    BRIEF,
    {"corpora": "sample", "device": NO_SUCH_GPU, "precision": "int8", "sources": {"ours": 1}}
    | {"encoder.depth": 1, "encoder.tuned_layers": 2, "encoder.window": 8}
    | {"encoder.bfloat16": True}
    | {"encoder.pooled_layers": ({"encoder.tuned_layers": 2}, 2)}
    | {"sampling.eventless": 0.0, "sampling.labelled": 0.3}
    | {f"{head}.{key}": value for head in ("names", "events") for key, value in HEAD.items()}
    | {f"weights.{name}": 0.1 for name in ("names", "triggers", "arguments", "status")}
    | {"weights.agreement": ({"sources": {"ours": 1, "parallel": 1}}, 50.0)}
    | {"names.threshold": 0.01, "events.trigger_threshold": 0.01}
    | {"events.argument_threshold": ({"events.trigger_threshold": 0.01}, 0.01)}
    | {key: value for key, value in LOOP.items() if key != "training.patience"}
    | SCHEDULE
    | {"training.encoder_learning_rate": 0.01, "training.linear_decay": False},
)
def tuning(values):
    """The weights and findings. It may find nothing yet, so that is no fault here."""
    data = toy_sources()
    with refusals() as found, pytest.MonkeyPatch.context() as patch:
        patch.setattr("crossevent.training.loop.require_findings", lambda *_: None)
        tune(own(Tuning, values), data)
        found += [file.read_bytes() for file in sorted(data.glob("tuned/*/*.safetensors"))]
        found.append((data / "curves.csv").read_text())
        for part in ("names", "events"):
            found.append(repr(crossevent.load(data / "tuned" / part)("昨天，在合肥，货车起火。")))
    return found


@cache
def tuned_model():
    write_toy_corpus("tuned/corpus")
    return shutil.copytree("tests/stored/news-1", Path("tuned/tuned")).parent


@work(
    "news_model",
    BRIEF,
    under(
        "chains",
        {"written": 0.0, "model.hidden_size": 6, "model.dropout": 0.5, "model.threshold": 0.99}
        | {"model.by_type": ({"model.threshold": 0.01}, False)},
    ),
)
def chaining_news(values):
    data = tuned_model()
    with refusals() as found, pytest.MonkeyPatch.context() as patch:
        patch.setattr("crossevent.components.parts.tune_thresholds", lambda *_: None)
        patch.setattr("crossevent.components.parts.ChainsPart.check", lambda *_: None)
        found.append(finish(own(Finishing, values), data))
        found.append((data / "model/chains/model.safetensors").read_bytes())
    return found


@work(
    "extraction",
    {"corpus": "own", "path": "toy.markup"},
    READING | {"corpus": "cec", "spelling": ({"path": "data/sample/news"}, "upper")},
)
def reading_the_gold(values):
    with refusals() as found:
        run_stage("prepare_extraction", extraction=values)
        found.append(read_splits(Path("data/extraction/corpus")))
    return found


@work(
    "extraction",
    {"model": "tests/stored/heads-1", "precision": "float32"},
    {"model": "tests/stored/heads-1/names", "precision": "int8", "device": NO_SUCH_GPU}
    | {"baseline": "rules"},
)
def extracting(values):
    write_json(Path("data/extraction/gold.json"), {})
    write_splits(Path("data/extraction/corpus"), {"test": parse(linked_markup(3))})
    with refusals() as found:
        run_stage("predict_extraction", extraction=values)
        run_stage("score_extraction", extraction=values)
        found.append(repr(read_splits(Path("data/extraction/scored"))))
    return found


SHORT = {"training.max_epochs": 1, "training.least_steps": 2, "training.warmup_steps": 0}
STEPS = {key: value for key, value in LOOP.items() if key != "training.patience"}
STEPS |= {"training.least_steps": 20, "training.linear_decay": False}
WARM_UP = {"training.warmup_steps": ({"training.least_steps": 30}, 9)}
LEAVING = {"types": {"Leave": "撤离"}}


def as_continued(changes):
    return under("continued", without_prefix(changes))


def without_prefix(changes):
    return {
        key.removeprefix("training."): (without_prefix(c[0]), c[1]) if isinstance(c, tuple) else c
        for key, c in changes.items()
    }


def leaving(count):
    return only("Leave", parse(news_markup(count, count, "Leave")))


@work(
    "heads",
    {"start_from": "tests/stored/news-1", "precision": "float32"} | as_continued(SHORT),
    {"start_from": "tests/stored/continued-1", "keeps_types": False, "schema_file": "leaving.json"}
    | as_continued(STEPS | WARM_UP),
)
def continuing(values):
    write_json(Path("leaving.json"), LEAVING)
    write_splits(Path("continued/corpus/own"), {"train": leaving(3)})
    continue_model(own(Continuing, values), Path("continued"))
    return digest(Path("continued/parts/events/model.safetensors"))


@work("own_types", {}, {"split": "test", "corpus": "casie"})
def reading_unseen_types(values):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(unseen_types, "_casie", lambda: {"train": [], "dev": []})
        run_stage("prepare_own_types", own_types=values)
    return digest(Path("data/own_types/corpus"))


@work(
    "own_types",
    {"model": "tests/stored/news-1", "method": "continued", "precision": "float32"} | SHORT,
    {"method": "lexicon", "examples": 1, "example_language": "vi", "model": "tests/stored/heads-1"}
    | {"precision": "int8", "device": NO_SUCH_GPU}
    | WARM_UP
    | STEPS,
)
def trying_own_types(values):
    """The trained weights, or else the findings."""
    real = few_examples.continued
    with refusals() as found, pytest.MonkeyPatch.context() as patch:

        def watched(*arguments, **options):
            head, scores = real(*arguments, **options)
            found.append(head.type_shifts.tolist())
            return head, scores

        patch.setattr(few_examples, "continued", watched)
        settings, schema = own(few_examples.TrialSettings, values), read_schema(LEAVING)
        found.append(repr(few_examples.predicted(settings, schema, leaving(3), leaving(1))))
    return found


@work(
    "merging",
    {"encoder.name": "tests/stored/encoder", "encoder.revision": None, "width": 4}
    | {"training.max_epochs": 1, "training.least_steps": 2},
    {"width": 2, "stories.neighbours": 2, "clusters.neighbours": 1}
    | {f"{part}.hidden_size": 3 for part in ("stories", "clusters")}
    | {f"{part}.dropout": 0.5 for part in ("stories", "clusters")}
    | {f"{part}.threshold": 0.15 for part in ("stories", "clusters")}
    | STEPS,
)
def training_a_merger(values):
    """Every threshold scores alike on one dev article, so the one that was given stays."""
    train = reports(3, 1)
    merger, _ = train_merger(own(MergerSettings, values), {"a": train}, {"a": train[:1]}, train)
    thresholds = merger.config.stories.threshold, merger.config.clusters.threshold
    return thresholds, [weight.tolist() for weight in (merger.projection, *merger.parameters())]


@work(
    "merging", {}, {"encoder.name": "another", "encoder.revision": "another", "corpora": "public"}
)
def asking_for_a_mergers_parts(values):
    asked = []

    def refuse(*what):
        asked.append(what)
        raise CrosseventError("no network")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hub, "locate", refuse)
        patch.setattr("stages.prepare.load_merging", refuse)
        with refusals():
            train_merger(own(MergerSettings, values), {}, {}, [])
        with refusals():
            run_stage("prepare_merging", merging=values)
    return asked


@work(
    "merging",
    {"model": "tests/stored/news-1", "precision": "float32"},
    {"model": "tests/stored/heads-1", "precision": "int8", "device": NO_SUCH_GPU},
)
def extracting_to_merge(values):
    write_splits(Path("data/merging/corpus/toy"), {"test": leaving(3)})
    with refusals() as found:
        run_stage("extract_merging", merging=values)
        found.append(digest(Path("data/merging/found")))
    return found


@work("merging", {"scored": "a"}, {"scored": "b", "baseline": "lemma"})
def predicting_clusters(values):
    for seed, name in enumerate("ab"):
        write_splits(Path("to-merge", name), {"dev": reports(2, seed)})
    model = Path("tests/stored/merger-1")
    return trials.predicted(own(trials.TrialChoice, values), Path("to-merge"), model)


def alike(key):
    """The key that stands for those which the same code reads."""
    key = re.sub(r"\bsources\..*", "sources", key)  # test_heads_training.py tries a source's keys
    key = re.sub(r"^heads\.models\.\w+", "heads.models.own", key)
    key = re.sub(
        r"^(heads\.parts\.\w+|news_model\.chains)\.training\.", "heads.parts.chains.training.", key
    )
    return re.sub(r"^heads\.parts\.(?:\w+_)?([a-z]+)\.", r"heads.parts.own_\1.", key)


def test_every_key_is_tried():
    sections = {name: values for name, values in PARAMETERS.items() if name not in SYSTEMS}
    assert {alike(key) for key, _ in leaves(sections) if not ELSEWHERE.match(key)} == WORK.keys()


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
