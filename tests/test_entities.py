"""The entity network's variants, and what English states add to it."""

import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from conftest import ROOT, STORED
from toy import assert_same, parse

from crossevent import Document, Span
from crossevent.core.settings import read_yaml
from crossevent.layers.encoder import Encoder
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.chinese_ner.network import EntityNetwork, Features
from crossevent.papers.chinese_ner.settings import TransferPipeline
from crossevent.papers.chinese_ner.tagger import EntitySettings, EntityTagger, Inputs, train_network
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.papers.vectors.table import Vectors
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.tasks import score_chinese_entities
from crossevent.text.passages import passages

PLACES = ["合肥", "南京市", "北京", "成都"]
TRANSLATION = read_yaml(ROOT / "params.yaml")["translation"]
ROUTE = TransferPipeline(
    translation={key: TRANSLATION[key] for key in ServiceSettings.model_fields},
    english={"tagger": "bilstm", "revision": None},
    transfer={"layer": -1, "shuffled": False},
    width=2,
)
TUNED = EncoderSettings(name=str(STORED / "encoder"), tuned_layers=1, pooled_layers=2, window=16)
VARIANTS = {
    "pretrained": Inputs(vectors=Vectors(list("合肥南京"), np.eye(4, 12, dtype=np.float32))),
    "spelling": Inputs(vectors=12, spelling_size=8),
    "transfer": Inputs(vectors=12, route=ROUTE),
    "tuned_both": Inputs(TUNED, route=ROUTE),
}


def corpus(seed, count, labels=("LOC",)):
    generator = random.Random(seed)
    lines = (
        f"=== {n}\n{'昨天' * generator.randrange(3)}在[{generator.choice(PLACES)}]"
        f"{{{generator.choice(labels)}}}，货车起火。"
        for n in range(count)
    )
    return parse("\n".join(lines))


def features_of(documents, inputs):
    """The English states give each entity's label away."""
    flat = [passages(document)[0] for document in documents]
    encoded = [None] * len(flat)
    if inputs.encoder.name:
        encoded = Encoder(inputs.encoder, torch.device("cpu")).encode(flat)
    found = []
    for document, passage, own in zip(documents, flat, encoded, strict=True):
        states, (span,) = torch.zeros(len(passage.units), 2), document.entities
        states[span.start : span.end, int(span.label == "LOC")] = 4
        found.append(Features(own, states if inputs.route else None))
    return found


def fit(inputs, join="output", labels=("LOC",), device="cpu"):
    splits = {"train": corpus(1, 60, labels), "dev": corpus(2, 20, labels)}
    settings = EntitySettings(
        device=device,
        passage_length=0,
        model={"hidden_size": 12, "dropout": 0.1, "join": join},
        adversary={"epsilon": 0.1},
        training={"seed": 1, "max_epochs": 12, "patience": 3, "batch_size": 4}
        | {"learning_rate": 0.03},
    )
    inputs = replace(inputs, features=lambda split: features_of(splits[split], inputs))
    return train_network(settings, splits["train"], splits["dev"], inputs)[0]


def found_by(network, inputs, gold):
    bare = [document.unlabelled() for document in gold]
    return EntityTagger(network).predict(bare, features_of(gold, inputs))


def f1(network, inputs, labels=("LOC",)):
    gold = corpus(3, 40, labels)
    return score_chinese_entities(gold, found_by(network, inputs, gold))["overall"].total.f1


@pytest.mark.parametrize("name", VARIANTS)
def test_it_learns_from_each_kind_of_input(name, tmp_path):
    inputs, gold = VARIANTS[name], corpus(3, 12)
    network = fit(inputs, "both" if "both" in name else "output")
    found = found_by(network, inputs, gold)
    assert score_chinese_entities(gold, found)["overall"].total.f1 > 90
    network.save(tmp_path / "model")
    assert_same(found_by(EntityNetwork.load(tmp_path / "model", "cpu"), inputs, gold), found)


@pytest.mark.parametrize("join", ["output", "input"])
def test_english_states_settle_what_the_characters_cannot(join):
    labels, alone, helped = ("LOC", "ORG"), Inputs(vectors=12), VARIANTS["transfer"]
    assert f1(fit(alone, join, labels), alone, labels) < 75
    assert f1(fit(helped, join, labels), helped, labels) > 90


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
@pytest.mark.parametrize("name", VARIANTS)
def test_it_learns_on_a_gpu(name):
    assert f1(fit(VARIANTS[name], device="cuda"), VARIANTS[name]) > 90


def test_named_and_nominal_entities_are_scored_apart():
    gold = Document("a", "老爹在北京", entities=(Span(0, 2, "PER.NOM"), Span(3, 5, "GPE.NAM")))
    found = replace(gold, entities=(Span(0, 2, "PER.NAM"), Span(3, 5, "GPE.NAM")))
    scores = flat_scores(
        {n: s.documents for n, s in score_chinese_entities([gold], [found]).items()}
    )
    assert [scores[name] for name in ("f1", "named_f1", "nominal_f1")] == [50, 66.67, 0]
