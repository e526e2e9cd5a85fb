"""What every variant of the model must do."""

from dataclasses import replace

import pytest
import torch
from conftest import STORED
from toy import parse, toy_markup

from crossevent import CrosseventError, Document, Span
from crossevent.arguments.labels import labelled_spans, with_events
from crossevent.arguments.tagger import ArgumentTagger
from crossevent.arguments.training import ArgumentSettings, train_tagger
from crossevent.layers.pretrained import EncoderSettings
from crossevent.scoring.spans import score_spans
from crossevent.tagging.features import read_features, write_features
from crossevent.tagging.passages import MAX_SENTENCE_LENGTH, passages

DOCUMENTS = parse(toy_markup(70))
TRAIN, DEV, TEST = DOCUMENTS[:50], DOCUMENTS[50:60], DOCUMENTS[60:]
VARIANTS = {
    "full": {},
    "no_words": {"words": False},
    "no_bert": {"name": None},
    "bigru_crf": {"name": None, "words": False, "epsilon": 0.0},
    "tuned": {"tuned_layers": 2, "threshold": 0.4, "passage_length": 60},
    "gpu": {"tuned_layers": 1, "threshold": 0.4, "device": "cuda"},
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
    splits = {"train": TRAIN, "dev": DEV}
    cut = {split: [p for d in splits[split] for p in passages(d, length)] for split in splits}
    encoder = EncoderSettings(name=name, tuned_layers=tuned_layers, pooled_layers=2, window=16)
    write_features(features, cut, encoder, torch.device(device))
    return train_tagger(settings, TRAIN, DEV, features)[0]


@pytest.fixture(scope="module", params=VARIANTS)
def trained(request, tmp_path_factory):
    if request.param == "gpu" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    features = tmp_path_factory.mktemp("features")
    return train_variant(features, **VARIANTS[request.param]), features


def raw(documents):
    return [Document(document.id, document.text) for document in documents]


def test_it_learns(trained):
    predicted = list(trained[0].annotate(raw(TEST)))
    assert score_spans(TEST, predicted, ["triggers", "arguments"]).total.f1 > 90


def test_raw_text_and_cached_features_give_the_same(trained):
    tagger, features = trained
    assert list(tagger.annotate(DEV)) == tagger.predict(DEV, read_features(features, "dev"))


def test_it_saves_and_loads(trained, tmp_path):
    trained[0].save(tmp_path / "model")
    loaded = ArgumentTagger.load(tmp_path / "model", "cpu")
    assert list(loaded.annotate(raw(TEST))) == list(trained[0].annotate(raw(TEST)))


def examples_of(tagger, features):
    states = iter(read_features(features, "dev") or ())
    return [
        tagger.network.example(p, next(states, None), sorted(p.to_units(labelled_spans(document))))
        for document in DEV
        for p in passages(document, tagger.description.passage_length)
    ]


def test_batched_equals_single(trained):
    network, examples = trained[0].network, examples_of(*trained)
    for example, row in zip(examples, network(*network.join(examples)), strict=True):
        (alone,) = network(*network.join([example]))
        torch.testing.assert_close(row[: len(alone)], alone, atol=1e-3, rtol=1e-3)


def test_every_weight_gets_a_gradient(trained):
    network = trained[0].network
    network.train().backpropagate(examples_of(*trained))
    network.eval()
    assert [name for name, w in network.named_parameters() if w.grad is None] == []
    assert all(w.grad.any() for name, w in network.named_parameters() if "key.bias" not in name)


def test_odd_texts_come_back_in_order_with_their_own_offsets(trained):
    texts = ["", " \n", "\u200b", "８日凌晨，在合肥，\u200b貨車突然起火。", "货车突然起火" * 200]
    found = list(trained[0].annotate(Document(str(n), text) for n, text in enumerate(texts)))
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
    linked = with_events(Document(gold.id, gold.text), labelled_spans(gold))
    assert linked.events == tuple(replace(event, chain=None) for event in gold.events)
    assert linked.unlinked_arguments == (Span(15, 17, "Time"),)
