"""Tiny heads on the tiny encoder, trained on articles whose links are not the nearest."""

import random

import torch
from conftest import STORED
from pydantic import TypeAdapter
from toy import EVENTS, PLACES, THINGS, TIMES, parse

from crossevent.components.bundle import Bundle, write_bundle
from crossevent.components.model import encode_articles
from crossevent.components.parts import AnyPart, train_head
from crossevent.components.sources import Source
from crossevent.layers.encoder import Encoder
from crossevent.layers.pretrained import SharedSettings

ENCODER = SharedSettings(name=str(STORED / "encoder"), revision=None, depth=1, pooled_layers=2)
READER = {"hidden_size": 16, "layers": 1, "dropout": 0.0}
THRESHOLDS = {f"{name}_threshold": 0.4 for name in ("trigger", "argument", "link")}
MODELS = {
    "names": READER | {"threshold": 0.5},
    "events": READER | THRESHOLDS | {"roles_by_link": False, "epsilon": 0.1},
    "roles_by_link": READER | THRESHOLDS | {"roles_by_link": True, "epsilon": 0.0},
    "chains": {"hidden_size": 16, "dropout": 0.0, "threshold": 0.5},
}
TRAINING = {"seed": 1, "max_epochs": 8, "patience": 2, "batch_size": 4, "learning_rate": 0.02}


def linked_markup(count, roles=("Object>1", "Object>2")):
    """Two events share a time. The second's place stands nearer to the first's trigger."""
    generator, lines = random.Random(0), []
    for number in range(count):
        time, place, thing, other = map(generator.choice, (TIMES, PLACES, THINGS, THINGS))
        first, second, third = (
            f"[{word}]{{{kind}#{n}={word}}}"
            for n, (word, kind) in enumerate(generator.choices(EVENTS, k=3), start=1)
        )
        lines += [
            f"=== {number}",
            f"[{time}]{{Time>1,2}}，[{thing}]{{{roles[0]}}}{first}，"
            f"在[{place}]{{LOC Location>2}}，[{other}]{{{roles[1]}}}突然{second}。"
            f"{third}原因不明。",
        ]
    return "\n".join(lines) + "\n"


def toy_articles(name="events"):
    roles = (
        ("Cause>1 Witness>2", "Object>2") if name == "roles_by_link" else ("Object>1", "Object>2")
    )
    encoder = Encoder(ENCODER, torch.device("cpu"), "float32")
    return encode_articles(encoder, parse(linked_markup(70, roles)))


def toy_part(name):
    kind = "events" if name == "roles_by_link" else name
    values = {"kind": kind, "sources": {"toy": 1}, "model": MODELS[name], "training": TRAINING}
    values |= {"events_from": []} if kind == "chains" else {}
    return TypeAdapter(AnyPart).validate_python(values)


def train_toy(name, articles, model_labelled=False):
    source = Source(articles[:50], {"dev": articles[50:60]}, model_labelled=model_labelled)
    return train_head(toy_part(name), {"toy": source}, ENCODER, "cpu")[0]


def write_toy_bundle(folder):
    names, articles = ["names", "events", "chains"], toy_articles()
    for name in names:
        train_toy(name, articles).save(folder / name)
    write_bundle(folder, Bundle(models={"news": names}))
