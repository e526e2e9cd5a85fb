"""The argument tagger's variants, and how it cuts text and assigns arguments."""

from dataclasses import replace

import pytest
import torch
from conftest import STORED
from toy import assert_same, parse, toy_markup

from crossevent import CrosseventError, Document, Event, Span
from crossevent.components.links import link_nearest
from crossevent.extraction import load_model
from crossevent.layers.cache import read_features, write_features
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.arguments.tagger import ArgumentSettings, train_tagger
from crossevent.scoring.spans import score_spans
from crossevent.text.passages import MAX_SENTENCE_LENGTH, passages

DOCUMENTS = parse(toy_markup(70))
TRAIN, DEV, TEST = DOCUMENTS[:50], DOCUMENTS[50:60], DOCUMENTS[60:]
VARIANTS = {
    "full": {},
    "no_bert": {"name": None},
    "tuned": {"tuned_layers": 2, "threshold": 0.4, "passage_length": 60},
    "cuda": {"tuned_layers": 1, "threshold": 0.4, "device": "cuda"},
}


def train_variant(features, name=str(STORED / "encoder"), tuned_layers=0, **changes):
    length, device = changes.pop("passage_length", 0), changes.pop("device", "cpu")
    sizes = dict.fromkeys(("word_size", "place_size", "character_size", "hidden_size"), 16)
    settings = ArgumentSettings(
        device=device,
        passage_length=length,
        adversary={"epsilon": changes.pop("epsilon", 0.1)},
        model={"words": True, "dropout": 0.1} | sizes | changes,
        training={"seed": 1, "max_epochs": 8, "patience": 2, "batch_size": 4}
        | {"learning_rate": 0.02, "encoder_learning_rate": 0.001},
    )
    splits = {"train": TRAIN, "dev": DEV, "test": TEST}
    cut = {split: [p for d in splits[split] for p in passages(d, length)] for split in splits}
    encoder = EncoderSettings(name=name, tuned_layers=tuned_layers, pooled_layers=2, window=16)
    write_features(features, cut, encoder, torch.device(device))
    return train_tagger(settings, TRAIN, DEV, features)[0]


@pytest.mark.parametrize("name", VARIANTS)
def test_it_learns_from_cached_features_and_finds_the_same_in_raw_text(name, tmp_path):
    if name == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    tagger = train_variant(tmp_path / "features", **VARIANTS[name])
    bare = [document.unlabelled() for document in TEST]
    found = tagger.predict(bare, read_features(tmp_path / "features", "test"))
    assert score_spans(TEST, found, ["triggers", "arguments"]).total.f1 > 90
    tagger.save(tmp_path / "model")
    assert_same(load_model(tmp_path / "model", "cpu").annotate(bare), found)


def test_odd_texts_come_back_in_order_with_their_own_offsets():
    tagger = load_model(STORED / "model-1-characters")
    texts = ["", " \n", "\u200b", "８日凌晨，在合肥，\u200b貨車突然起火。", "货车突然起火" * 200]
    found = list(tagger.annotate(Document(str(n), text) for n, text in enumerate(texts)))
    assert [document.text for document in found] == texts
    mentions = [texts[3][span.start : span.end] for span in found[3].spans("arguments")]
    assert mentions == ["８日凌晨", "合肥", "貨車"]


def test_an_endless_sentence_is_refused():
    with pytest.raises(CrosseventError, match="the limit is"):
        passages(Document("long", "火" * (MAX_SENTENCE_LENGTH + 1)))


def test_an_argument_goes_to_the_nearest_trigger_of_its_own_sentence():
    (gold,) = parse(
        "[货车]{Object>1}[起火]{emergency#1}以后不久[司机]{Participant>2}[撤离]{movement#2}"
        "[现场]{Location>2}。[昨天]{Time>}的事。"
    )
    linked = link_nearest(
        replace(
            gold,
            events=tuple(Event(e.trigger) for e in gold.events),
            unlinked_arguments=tuple(gold.spans("arguments")),
        )
    )
    assert linked.events == tuple(replace(event, chain=None) for event in gold.events)
    assert linked.unlinked_arguments == (Span(15, 17, "Time"),)
