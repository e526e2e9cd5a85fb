"""From `heads` in params.yaml to a model's folder: sources, parts, and a user's own corpus."""

import logging
import re
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest
import torch
from conftest import ROOT
from safetensors.torch import load_file, save_file
from toy import parse, toy_chains, toy_markup
from toy_heads import ENCODER, TRAINING, linked_markup, toy_articles

import crossevent
from crossevent import CrosseventError, Document, Event, Span
from crossevent.components import building
from crossevent.components.building import HeadsTraining, ModelChoice, bundle_parts, train_parts
from crossevent.components.chains import ChainHead
from crossevent.components.corpus import HeadsCorpus, projected, read_sources
from crossevent.components.parts import as_found
from crossevent.components.sources import as_source
from crossevent.core.files import digest, read_json
from crossevent.core.settings import read_yaml, validate
from crossevent.core.splits import write_splits
from crossevent.corpora.formats import write_documents
from crossevent.layers.cache import write_shared_features

DATA = Path("data/heads")
OWN_PARTS = ["own_names", "own_events", "own_chains"]
OWN = {"corpora": "own", "path": "mine.jsonl", "device": "cpu"}
OWN |= {f"parts.{name}.training": TRAINING for name in OWN_PARTS}
OWN |= {f"parts.{name}.model.hidden_size": 16 for name in OWN_PARTS}
OWN |= {f"parts.{name}.model.dropout": 0.0 for name in OWN_PARTS}
TEXT = "昨天，货车起火，在合肥，仓库突然爆炸。起火原因不明。"


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DVC_ROOT", raising=False)
    monkeypatch.setenv("CROSSEVENT_MIRROR", "no-mirror")  # so that any download fails
    caplog.set_level(logging.INFO, "crossevent")


def settings(kind, changes):
    values = read_yaml(ROOT / "params.yaml")["heads"]
    for key, value in changes.items():
        *parents, last = key.split(".")
        reduce(dict.get, parents, values)[last] = value
    values = {key: value for key, value in values.items() if key in kind.model_fields}
    return validate(kind, values, "params.yaml", "heads")


def prepare(documents, changes=OWN):
    write_documents(documents, "mine.jsonl")
    for name, splits in read_sources(settings(HeadsCorpus, changes)).items():
        write_splits(DATA / "corpus" / name, splits)
    write_shared_features(
        DATA / "corpus", DATA / "features", ENCODER, torch.device("cpu"), "float32"
    )


def train(changes=OWN):
    train_parts(settings(HeadsTraining, changes), DATA)
    return bundle_parts(settings(ModelChoice, changes), DATA)


def extract(text):
    return crossevent.load(DATA / "model", precision="float32")(text)


def description(part):
    return read_json(DATA / "model" / part / "model.json")


def unnamed(markup):
    return [replace(document, language=None) for document in parse(markup)]


def test_an_own_corpus_teaches_its_own_labels():
    markup = linked_markup(60).replace("LOC", "City").replace("Object", "Thing")
    prepare(unnamed(markup.replace("emergency", "Accident")))
    scores = train()
    assert list(scores) == OWN_PARTS
    for part, metric in zip(OWN_PARTS, ("names_f1", "linked_arguments_f1", "conll"), strict=True):
        splits = scores[part]["sources"]["own"]
        assert min(splits["dev"][metric], splits["test"][metric]) > 80
    found = extract(TEXT)
    assert found.entities == (Span(9, 11, "City"),)
    assert [(event.type, event.chain) for event in found.events] == [
        ("Accident", chain) for chain in (0, 1, 0)
    ]
    assert [span.label for span in found.events[0].arguments] == ["Time", "Thing"]


def test_layers_that_the_corpus_lacks_are_skipped_and_named(caplog):
    prepare([replace(document, events=()) for document in parse(toy_markup(60))])
    assert list(train()) == ["own_names"]
    assert "own_events is skipped, since the training documents have no events" in caplog.text
    assert "own_chains is skipped" in caplog.text
    found = extract("昨天，在合肥，货车突然起火。")
    assert (found.entities, found.events) == ((Span(4, 6, "LOC"),), ())


def test_a_chains_part_that_joins_nothing_on_dev_is_left_out_and_named(caplog, monkeypatch):
    def nothing_alike(self, triggers, pairs):
        return 0 * self.features.bias[0] + torch.full((len(pairs.later),), -9.0)

    monkeypatch.setattr(ChainHead, "forward", nothing_alike)
    prepare(parse(linked_markup(60)))
    assert list(train()) == ["own_names", "own_events"]
    assert "own_chains is skipped, since its training failed: it joins no two" in caplog.text


def test_triggers_alone_are_learnt_and_scored_alone():
    documents = parse(toy_markup(60))
    prepare([replace(d, entities=(), events=(Event(d.events[0].trigger),)) for d in documents])
    scores = train()["own_events"]["sources"]["own"]["test"]
    assert scores["triggers_f1"] > 80
    assert "arguments_f1" not in scores
    assert extract("昨天，在合肥，货车突然起火。").events == (Event(Span(11, 13, "emergency")),)


def test_arguments_with_no_links_go_to_the_nearest_trigger():
    def unlinked(document):
        events = tuple(Event(event.trigger) for event in document.events)
        spans = tuple(document.spans("arguments"))
        return replace(document, entities=(), events=events, unlinked_arguments=spans)

    prepare(list(map(unlinked, parse(linked_markup(60)))))
    assert "linked_arguments_f1" not in train()["own_events"]["sources"]["own"]["test"]
    found = extract(TEXT)
    linked = [[TEXT[span.start : span.end] for span in event.arguments] for event in found.events]
    assert linked == [["昨天", "货车", "合肥"], ["仓库"], []]


@pytest.mark.parametrize(
    ("roles", "by_link"), [(("Object>1", "Object>2"), False), (("Cause>1 Witness>2",) * 2, True)]
)
def test_links_give_the_roles_where_a_span_has_several(roles, by_link):
    prepare(parse(linked_markup(30, roles)))
    train(OWN | {"models.own": ["own_events"]})
    assert description("own_events")["model"]["roles_by_link"] is by_link


def test_a_mix_of_languages_is_detected_and_shares_its_types():
    english = toy_chains(20, "en").replace("action", "Mishap").replace("=== ", "=== en")
    prepare(unnamed(toy_chains(20, "zh") + english))
    train()
    types = ["Mishap", "action"]
    assert description("own_events")["types"] == {"en": types, "zh": types}
    assert description("own_chains")["languages"] == ["en", "zh"]


def test_a_documents_metadata_does_not_steer_training():
    weights = []
    for metadata in ({}, {"links_only": True, "model-labelled": True, "model_labelled": True}):
        prepare([replace(document, metadata=metadata) for document in parse(toy_markup(30))])
        train(OWN | {"models.own": ["own_events"]})
        weights.append(digest(DATA / "model"))
    assert weights[0] == weights[1]


def test_only_a_changed_part_and_those_it_feeds_are_trained_again(caplog, monkeypatch):
    def trained(changes):
        caplog.clear()
        train(OWN | changes)
        return re.findall(r"training (own_\w+)", caplog.text)

    def killed_at_chains(part, *rest):
        if part.kind == "chains":
            raise KeyboardInterrupt
        return train_head(part, *rest)

    prepare(parse(linked_markup(30)))
    train_head = building.train_head
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(building, "train_head", killed_at_chains)
        train()
    assert trained({}) == ["own_chains"]
    assert trained({"parts.own_names.model.layers": 2}) == ["own_names"]
    assert trained({"parts.own_events.model.epsilon": 0.1}) == ["own_events", "own_chains"]
    assert trained({}) == []
    states = load_file(file := DATA / "features/own.train.safetensors")
    save_file(states | {"states": 1.1 * states["states"]}, file)  # as another precision would do
    assert trained({}) == OWN_PARTS


def test_a_source_and_a_part_are_added_with_no_code():
    write_documents(parse(toy_markup(60)), "added.jsonl")
    Path("raw.txt").write_text("周一，在北京，客车突然爆炸。", encoding="utf-8")
    part = settings(HeadsTraining, OWN).parts["own_events"].model_dump()
    sources = {
        "added": {"path": "added.jsonl", "roles": {"Time": "When"}, "other_roles": "What"},
        "raw": {"path": "raw.txt", "labeller": "self"},
    }
    changes = {"corpora": "public", "sources": sources, "models": {"news": ["any_name"]}}
    changes |= {"parts": {"any_name": part | {"sources": {"added": 1, "raw": 1}}}}
    prepare([], changes)
    assert list(train(changes)["any_name"]["sources"]) == ["added"]
    assert description("any_name")["roles"] == ["What", "When"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"path": "mine"}, 'path is "mine", but corpora is sample; set corpora to own'),
        ({"corpora": "mine"}, "heads.corpora is 'mine': should be 'sample', 'public' or 'own'"),
        ({"sources.casie.corpus": "cek"}, r'sources.casie.corpus is "cek", .*did you mean cec\?'),
        ({"corpora": "own", "sources": {}}, "corpora is own, so add a source with corpus: own"),
        ({"sources.casie.path": "a"}, "heads.sources.casie: give exactly one of"),
        ({"sources.casie.stand_in": None}, "sources.casie has no stand_in"),
        ({"sources.casie.link_only": True}, r"sources.casie.link_only .*did you mean links_only\?"),
        ({"sources.links": {"copy_of": "cek"}}, 'sources.links.copy_of is "cek"'),
        ({"sources.news-zh.format": "mark"}, 'heads.sources.news-zh.format: "mark" is not one'),
        ({"sources.taught-news.labeller": "me"}, "heads.sources.taught-news.labeller is 'me'"),
    ],
)
def test_a_mistake_in_a_source_is_named(changes, message):
    with pytest.raises(CrosseventError, match=message):
        read_sources(settings(HeadsCorpus, changes))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"parts.names.kind": "name"}, "heads.parts.names.kind is 'name'"),
        ({"parts.names.model.layer": 2}, r"heads.parts.names.model.layer .*mean layers\?\)$"),
        ({"parts.names.events_from": []}, "heads.parts.names.events_from is not a known key"),
        (
            {"parts.names.sources.casy": 0},
            r'parts.names.sources has "casy", .*did you mean casie\?',
        ),
        ({"parts.names.sources.own": 1}, '"own", which is no source while corpora is sample'),
        ({"parts.casie_chains.events_from": ["names"]}, '"names", which is no part of events'),
        ({"models.casie": ["name"]}, r'models.casie has "name", .*did you mean names\?'),
        ({"sources.a/b": {"path": "a"}}, "heads.sources.a/b.* should match pattern"),
        ({"models.casie": []}, "models lists no parts"),
    ],
)
def test_a_mistake_in_a_part_is_named(changes, message):
    with pytest.raises(CrosseventError, match=message):
        settings(HeadsTraining, changes)


def test_a_corpus_with_nothing_to_learn_is_refused_before_encoding():
    with pytest.raises(CrosseventError, match=r"mine\.jsonl: .* have no names or triggers"):
        prepare([document.unlabelled() for document in parse(toy_markup(30))])


@pytest.mark.parametrize("sources", [{"own": 0}, {"own": 0, "links": 1}])
def test_a_head_with_nothing_to_stop_on_is_refused(sources):
    prepare(parse(linked_markup(8)))
    changes = {"sources.links": {"copy_of": "own", "links_only": True}}
    changes |= {"parts.own_events.sources": sources, "models.own": ["own_events"]}
    with pytest.raises(CrosseventError, match="no source in use has dev articles"):
        train(OWN | changes)


def test_a_held_out_category_teaches_nothing_not_even_links():
    articles = [
        replace(article, document=replace(article.document, id=f"{'ab'[n % 2]}/{n}"))
        for n, article in enumerate(toy_articles()[:6])
    ]

    sources = {"sources.cec": {"corpus": "cec", "stand_in": "news-zh", "has_categories": True}}
    sources |= {"sources.cec-links": {"copy_of": "cec", "links_only": True}}

    def ids(name, category):
        splits = {"train": articles[:4], "dev": articles[4:]}
        source = as_source(settings(HeadsTraining, sources).resolved(name), splits, category)
        splits = {"train": source.train, **source.scored}
        return {split: [each.document.id for each in splits[split]] for split in splits}

    assert ids("cec", "b") == {
        "train": ["a/0", "a/2"],
        "dev": ["a/4"],
        "held_out": ["b/1", "b/3", "b/5"],
    }
    assert ids("cec-links", "b") == {"train": ["a/0", "a/2"]}
    assert "held_out" not in ids("casie", "b")
    with pytest.raises(CrosseventError, match='no document\'s id starts with "c/"'):
        ids("cec-links", "c")


def test_found_events_take_the_chain_of_a_trigger_that_they_overlap():
    class Finder:
        def annotate(self, articles):
            events = Event(Span(0, 3, "a")), Event(Span(3, 4, "a"))
            return [replace(articles[0].document, events=events)]

    [gold] = parse("货[车起]{a#1}火")
    [found] = as_found([replace(toy_articles()[0], document=gold)], Finder())
    assert [event.chain for event in found.document.events] == [0, None]


def test_names_are_projected_only_where_all_are_spelt_alike():
    english = parse(
        "===1\n[Masi]{PER} scored.\n===2\n[Masi]{PER} left [Italy]{LOC}.\n"
        "===3\n[Masi]{PER} is Italian."
    )
    texts = ["Hôm qua Masi ghi bàn.", "Masi rời nước ý.", "Masi là người Ý."]
    found = projected(english, [Document(str(n), text) for n, text in enumerate(texts)])
    assert [(each.id, each.entities) for each in found] == [("0", (Span(8, 12, "PER"),))]
