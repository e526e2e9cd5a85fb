"""Links that the argument system learns after its tagger."""

import shutil
from dataclasses import replace

import pytest
import torch
from conftest import STORED
from toy import assert_same, parse
from toy_heads import READER, TRAINING, linked_markup

from crossevent import CrosseventError, Document, Event
from crossevent.components.model import Article
from crossevent.extraction import load_model
from crossevent.layers.cache import write_features
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.arguments.tagger import (
    ArgumentSettings,
    ArgumentTagger,
    LinkingSettings,
    train_linker,
    train_tagger,
)
from crossevent.scoring.links import score_links

LINKS = LinkingSettings(learn=True, model=READER | {"threshold": 0.4}, training=TRAINING)
SIZES = dict.fromkeys(("word_size", "place_size", "character_size", "hidden_size"), 16)
TAGGER = ArgumentSettings(
    device="cpu",
    passage_length=0,
    adversary={"epsilon": 0.0},
    model={"words": False, "dropout": 0.1} | SIZES,
    training=TRAINING,
)


def trained(documents, features, links=LINKS):
    write_features(features, {}, EncoderSettings(name=None), torch.device("cpu"))
    tagger = train_tagger(TAGGER, documents[:50], documents[50:60], features)[0]
    return tagger, train_linker(links, tagger, documents[:50], documents[50:60], features)


def found_by(tagger, documents):
    return tagger.annotate([Article(Document(each.id, each.text)) for each in documents])


VARIANTS = {"roles_by_span": "Object>1", "roles_by_link": "Cause>1 Witness>2"}


@pytest.mark.parametrize("name", VARIANTS)
def test_it_learns_links_that_the_nearest_trigger_gets_wrong(name, tmp_path):
    documents = parse(linked_markup(70, (VARIANTS[name], "Object>2")))
    (tagger, linker), test = trained(documents, tmp_path / "features"), documents[60:]
    assert score_links(test, found_by(tagger, test)).total.f1 < 70
    tagger.linker = linker
    found = found_by(tagger, test)
    assert score_links(test, found).total.f1 > 95
    tagger.save(tmp_path / "model")
    assert_same(found_by(ArgumentTagger.load(tmp_path / "model"), test), found)


def test_no_linker_is_learnt_without_links_or_unasked(tmp_path):
    documents = parse(linked_markup(60))
    assert trained(documents, tmp_path / "a", LINKS.model_copy(update={"learn": False}))[1] is None
    unlinked = [
        replace(
            each,
            events=tuple(Event(event.trigger) for event in each.events),
            unlinked_arguments=tuple(each.spans("arguments")),
        )
        for each in documents
    ]
    assert trained(unlinked, tmp_path / "b")[1] is None


def test_a_stored_linker_opens_and_finds_the_same():
    test = parse(linked_markup(70))[60:]
    assert (
        score_links(test, found_by(ArgumentTagger.load(STORED / "model-1-links"), test)).total.f1
        == 100
    )


def test_a_model_copied_without_its_linker_says_so(tmp_path):
    ignore = shutil.ignore_patterns("links")
    with pytest.raises(CrosseventError, match="lacks its folder links"):
        load_model(shutil.copytree(STORED / "model-1-links", tmp_path / "model", ignore=ignore))
