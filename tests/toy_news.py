"""A tiny news model on the tiny encoder, from sources that each mark only some labels."""

import random
from dataclasses import replace
from pathlib import Path

from toy import PLACES, THINGS, TIMES, parse
from toy_pipeline import PARAMETERS, with_changes

from crossevent.components.news_model.corpus import OURS
from crossevent.components.news_model.sources import Marks, Source, write_source
from crossevent.components.news_model.training import Finishing, Tuning, finish, tune
from crossevent.layers.tuned import SPELT, write_spellings

TRIGGERS = {"起火": "Disaster.Fire", "爆炸": "Disaster.Explosion"}
OPENINGS = {"": "actual", "不": "negated", "明天": "possible"}
LSTM = {"hidden_size": 16, "layers": 1, "dropout": 0.0}
TINY = {
    "corpora": "public",
    "device": "cpu",
    "precision": "float32",
    "encoder.name": "tests/stored/encoder",
    "encoder.revision": None,
    "encoder.depth": 2,
    "encoder.tuned_layers": 1,
    "encoder.window": 64,
    "sources": {"ours": 1.0, "written": 1.0, "untyped": 1.0, "foreign": 1.0},
    "sampling.eventless": 1.0,
    **{f"{head}.{key}": value for head in ("names", "events") for key, value in LSTM.items()},
    "training.max_epochs": 10,
    "training.batch_size": 8,
    "training.encoder_learning_rate": 0.003,
    "training.learning_rate": 0.01,
    "training.warmup_steps": 0,
    "training.averaging": 0.5,
    "chains.model.hidden_size": 8,
    "chains.model.dropout": 0.0,
    "chains.training.batch_size": 4,
    "chains.training.learning_rate": 0.02,
}


def news_markup(count, seed=0, leaving=""):
    """Mentions of one type and status corefer. `leaving` labels 撤离, which ours leave unmarked."""
    generator, lines = random.Random(seed), []
    for number in range(count):
        lines.append(f"=== {seed}/{number}")
        for event in (1, 2):
            time, place, thing = map(generator.choice, (TIMES, PLACES, THINGS))
            word, opening = generator.choice(list(TRIGGERS)), generator.choice(["", *OPENINGS])
            labels = f"{TRIGGERS[word]}#{event}:{OPENINGS[opening]}={opening}{word}"
            lines.append(
                f"[{time}]{{Time>{event}}}，在[{place}]{{LOC Place>{event}}}，"
                f"[{thing}]{{Patient>{event}}}{opening}[{word}]{{{labels}}}。"
            )
        thing = generator.choice(THINGS)
        lines.append(f"[{thing}]{{who>3}}[撤离]{{{leaving}#3}}。" if leaving else f"{thing}撤离。")
    return "\n".join(lines) + "\n"


def only(kind, documents):
    return [
        replace(each, entities=(), events=tuple(e for e in each.events if e.type == kind))
        for each in documents
    ]


def write_toy_corpus(folder, count=30):
    english = [replace(each, language="en") for each in parse("A [a]{LOC}, a.\n" * 3)]
    sources = {
        "ours": Source(
            OURS, {"train": parse(news_markup(count)), "dev": parse(news_markup(12, 1))}
        ),
        "written": Source(OURS, {"train": [*parse(news_markup(count // 3, 2)), *english]}),
        "parallel": Source(
            Marks(is_parallel=True), {"train": parse("=== a\n货车起火。\n=== b\n仓库爆炸。\n")}
        ),
        "untyped": Source(
            Marks(types=["Other"]),
            {"train": only("Other", parse(news_markup(count // 2, 3, "Other")))},
        ),
        "foreign": Source(
            Marks(
                own_types={"Leave": "撤离", "Stay": "不"}, own_roles={"who": "客", "why": "原因"}
            ),
            {"train": only("Leave", parse(news_markup(count // 3, 4, "Leave")))},
        ),
    }
    for name, source in sources.items():
        write_source(Path(folder, "sources", name), source)
    for language in SPELT:
        write_spellings(Path(folder, "spellings"), language, {"a": 5})


def settings_of(kind, values):
    return kind.model_validate({key: values[key] for key in kind.model_fields})


def train_toy_news(data, changes=None):
    """In a folder that has tests/stored/encoder. Return the scores on dev."""
    values = with_changes(PARAMETERS["news_model"], TINY | (changes or {}))
    write_toy_corpus(data / "corpus")
    tune(settings_of(Tuning, values), data)
    return finish(settings_of(Finishing, values), data)
