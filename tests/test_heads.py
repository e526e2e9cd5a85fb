"""The heads, and the parts that they are made of."""

from dataclasses import replace

import pytest
import torch
from subject import Subject
from toy import parse
from toy_heads import ENCODER, MODELS, TRAINING, linked_markup, toy_articles, train_toy

from crossevent import CrosseventError, Document, Event, Span
from crossevent.components import links
from crossevent.components.encoder import SharedEncoder, sentences_of
from crossevent.components.fitting import PartSettings, as_found, score_head
from crossevent.components.kinds import load_head
from crossevent.components.parts import links_only, read_source, train_part
from crossevent.components.stored import write_features
from crossevent.components.teacher import projected
from crossevent.core.splits import write_splits
from crossevent.layers import quantised

CPU = torch.device("cpu")


VARIANTS = MODELS


def subject(name, folder):
    articles = toy_articles(name)
    marked = replace(articles[0].document, metadata={"model-labelled": True})  # trains `accent`
    head = train_toy(name, [replace(articles[0], document=marked), *articles[1:]])
    head.half().float().save(folder / "head")  # as it is stored
    return Subject(
        articles[60:],
        head.annotate,
        load_head(folder / "head").annotate,
        lambda _: min(score_head(head, articles[60:]).values()),
    )


def test_chains_reach_across_blocks_and_keep_the_events_order(monkeypatch):
    head = train_toy("chains", toy_articles())
    monkeypatch.setattr("crossevent.components.chains.REACH", 4)
    words = ["起火", "爆炸", "撤离"] * 4
    events = [Event(Span(7 * n, 7 * n + 2, "emergency")) for n in reversed(range(12))]
    document = Document("a", "".join(f"{w}原因不明。" for w in words), "zh", events=tuple(events))
    [found] = head.annotate(SharedEncoder(ENCODER, CPU, "float32").read([document]))
    assert [event.trigger for event in found.events] == [event.trigger for event in events]
    assert [event.chain for event in found.events] == [2, 1, 0] * 4


def test_found_events_take_the_chain_of_a_trigger_that_they_overlap():
    class Finder:
        def annotate(self, articles):
            events = Event(Span(0, 3, "a")), Event(Span(3, 4, "a"))
            return [replace(articles[0].document, events=events)]

    [gold] = parse("货[车起]{a#1}火")
    [found] = as_found([replace(toy_articles()[0], document=gold)], Finder())
    assert [event.chain for event in found.document.events] == [0, None]


def test_borrowed_links_teach_no_spans():
    head = train_toy("events", articles := toy_articles())
    head.zero_grad()
    head.backpropagate(
        head.examples(replace(articles[0], document=links_only(articles[0].document)))
    )
    assert head.links.joint.weight.grad.any()
    assert head.trigger_output.weight.grad is head.argument_output.weight.grad is None


@pytest.fixture
def data(tmp_path):
    """A CEC of two categories, encoded."""
    documents = [replace(d, id=f"{'ab'[int(d.id) % 2]}/{d.id}") for d in parse(linked_markup(6))]
    write_splits(tmp_path / "corpus/cec", {"train": documents[:4], "dev": documents[4:]})
    write_features(tmp_path / "corpus", tmp_path / "features", ENCODER, CPU, "float32")
    return tmp_path


def test_a_held_out_category_teaches_nothing_not_even_links(data):
    def ids(source):
        splits = read_source(data, source, "b")
        return {split: sorted(each.document.id for each in own) for split, own in splits.items()}

    assert ids("cec") == {
        "train": ["a/0", "a/2"],
        "dev": ["a/4"],
        "held_out": ["b/1", "b/3", "b/5"],
    }
    assert ids("cec-links") == {"train": ["a/0", "a/2"]}
    with pytest.raises(CrosseventError, match="no category of CEC"):
        read_source(data, "cec-links", "c")


@pytest.mark.parametrize("sources", [{"cec": 0}, {"cec": 0, "cec-links": 1}])
def test_a_head_with_nothing_to_stop_on_is_refused(data, sources):
    settings = PartSettings(sources=sources, model=MODELS["events"], training=TRAINING)
    with pytest.raises(CrosseventError, match="no source in use has dev articles"):
        train_part("chinese_events", settings, data, None, "cpu")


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
        SharedEncoder(ENCODER.model_copy(update={"depth": 3}), CPU, "auto")


def test_vietnamese_is_read_alike_however_it_is_typed():
    read = [sentences_of(Document("a", text, "vi"))[0].text for text in ("hoà_bình", "hòa bình")]
    assert read == ["hòa bình"] * 2


def test_names_are_projected_only_where_all_are_spelt_alike():
    english = parse(
        "===1\n[Masi]{PER} scored.\n===2\n[Masi]{PER} left [Italy]{LOC}.\n"
        "===3\n[Masi]{PER} is Italian."
    )
    texts = ["Hôm qua Masi ghi bàn.", "Masi rời nước ý.", "Masi là người Ý."]
    found = projected(english, [Document(str(n), text) for n, text in enumerate(texts)])
    assert [(each.id, each.entities) for each in found] == [("0", (Span(8, 12, "PER"),))]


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
    [found] = head.annotate(SharedEncoder(ENCODER, CPU, "float32").read([document]))
    assert len(found.events) > 100
    assert max(sizes) == 1000 < sum(sizes) <= 2 * links.REACH * len(found.events)
