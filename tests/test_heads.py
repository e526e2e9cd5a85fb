"""The heads, and the parts that they are made of."""

import pytest
import torch
from toy_heads import ENCODER, MODELS, toy_articles, toy_part, train_toy

from crossevent import CrosseventError, Document, Event, Span
from crossevent.components import links
from crossevent.components.model import encode_articles
from crossevent.layers import quantised
from crossevent.layers.encoder import Encoder
from crossevent.text.passages import sentences_of

CPU = torch.device("cpu")


@pytest.mark.parametrize("name", MODELS)
def test_it_learns_from_a_source_and_scores_well_on_unseen_articles(name):
    articles = toy_articles(name)
    found = train_toy(name, articles).annotate(articles[60:])
    gold = [article.document for article in articles[60:]]
    assert min(toy_part(name).score(gold, found).values()) > 90


def test_chains_reach_across_blocks_and_keep_the_events_order(monkeypatch):
    head = train_toy("chains", toy_articles())
    monkeypatch.setattr("crossevent.components.chains.REACH", 4)
    words = ["起火", "爆炸", "撤离"] * 4
    events = [Event(Span(7 * n, 7 * n + 2, "emergency")) for n in reversed(range(12))]
    document = Document("a", "".join(f"{w}原因不明。" for w in words), "zh", events=tuple(events))
    [found] = head.annotate(encode_articles(Encoder(ENCODER, CPU, "float32"), [document]))
    assert [event.trigger for event in found.events] == [event.trigger for event in events]
    assert [event.chain for event in found.events] == [2, 1, 0] * 4


def test_a_source_of_links_teaches_no_spans():
    head = train_toy("events", articles := toy_articles())
    head.zero_grad()
    head.backpropagate(head.examples(articles[0], links_only=True))
    assert head.links.joint.weight.grad.any()
    assert head.trigger_output.weight.grad is head.argument_output.weight.grad is None


@pytest.mark.skipif(not quantised.is_fast(CPU), reason="int8 needs an x86 processor")
def test_int8_is_near_floats_and_blind_to_the_rest_of_the_batch():
    torch.manual_seed(0)
    linear, vectors = torch.nn.Linear(64, 32), torch.randn(3, 5, 64)
    vectors[1] *= 1000
    vectors[2] = 0
    layer = quantised.Int8Linear(linear)
    torch.testing.assert_close(layer(vectors)[::2], linear(vectors)[::2], atol=0.04, rtol=0)
    assert torch.equal(layer(vectors)[0], layer(vectors[0]))


def test_an_encoder_that_is_too_shallow_is_named():
    with pytest.raises(CrosseventError, match="cannot be cut to 3 layers"):
        Encoder(ENCODER.model_copy(update={"depth": 3}), CPU, "auto")


def test_vietnamese_is_read_alike_however_it_is_typed():
    read = [sentences_of(Document("a", text, "vi"))[0].text for text in ("hoà_bình", "hòa bình")]
    assert read == ["hòa bình"] * 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Police held Capt. Miller on Sept. 11 in Ohio. He left.", [12, 3]),
        ("Acme Corp. said so. Prof. Lee agreed in Sept. She left.", [6, 7, 3]),
        ("He met the Capt.\nMiller left.", [5, 3]),
    ],
)
def test_an_english_abbreviation_ends_no_sentence(text, expected):
    assert [len(each.units) for each in sentences_of(Document("a", text, "en"))] == expected


def test_a_headline_in_capitals_is_read_in_the_usual_case():
    read = sentences_of(Document("a", "POLICE ARREST JOHN MILLER\nNATO AND EU", "en"))
    assert [each.text for each in read] == ["Police Arrest John Miller", "NATO AND EU"]


def test_an_endless_sentence_pairs_each_trigger_with_few_arguments(monkeypatch):
    head, sizes = train_toy("events", toy_articles()), []
    head.links.output.register_forward_hook(lambda _, given, scores: sizes.append(len(scores)))
    monkeypatch.setattr(links, "PAIRS_AT_ONCE", 1000)
    document = Document("a", "昨天，货车起火，在合肥，仓库突然爆炸，" * 100, "zh")
    [found] = head.annotate(encode_articles(Encoder(ENCODER, CPU, "float32"), [document]))
    assert len(found.events) > 100
    assert max(sizes) == 1000 < sum(sizes) <= 2 * links.REACH * len(found.events)
