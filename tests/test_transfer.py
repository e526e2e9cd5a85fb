"""From English states to Chinese characters, and which settings need what."""

import numpy as np
import pytest
import torch
from conftest import ROOT, STORED

from crossevent import CrosseventError, Document
from crossevent.core.settings import read_yaml
from crossevent.layers import hub
from crossevent.papers.chinese_ner.needs import ChineseChoice, Needs, needs
from crossevent.papers.chinese_ner.settings import EnglishSettings, TransferSettings
from crossevent.papers.chinese_ner.transfer import EnglishTagger, carry, english_passage
from crossevent.papers.translation.interface import Alignment, Translation
from crossevent.papers.translation.settings import TranslatorChoice
from crossevent.text.passages import passages

(PASSAGE,) = passages(Document("a", "主席是鲍威尔"))
# Rows: Pow, ell, is, chair. Columns: 主席, 是, 鲍威尔.
FIRST = [[0, 0, 1], [0, 0, 1], [0, 0.5, 0], [1, 0, 0]]
LAST = [[0, 0, 1], [0, 0, 1], [0, 0, 1], [0.25, 0, 0]]
TRANSLATION = Translation(
    "Powell is chair",
    Alignment(
        [(0, 2), (2, 3), (3, 6)],
        [(0, 3), (3, 6), (7, 9), (10, 15)],
        np.array([FIRST, LAST], np.float32),
    ),
)


def carried(layer, shuffled=False, translation=TRANSLATION, states=None):
    states = torch.eye(3).half() if states is None else states
    settings = TransferSettings(layer=layer, shuffled=shuffled)
    return carry(PASSAGE, translation, states, settings).tolist()


def test_each_character_gets_the_states_that_attended_to_its_subword():
    assert carried(1) == [[0, 0, 1]] * 2 + [[0, 0.5, 0]] + [[1, 0, 0]] * 3
    assert carried(2) == carried(-1) == [[0, 0, 0.25]] * 2 + [[0, 0, 0]] + [[0.5, 0.5, 0]] * 3


def test_the_control_moves_the_same_states_to_other_characters():
    assert carried(1, True) == carried(1, True) != carried(1)
    assert sorted(carried(1, True)) == sorted(carried(1))


def test_an_empty_translation_carries_nothing():
    assert carried(1, translation=Translation(""), states=torch.zeros(0, 2)) == [[0, 0]] * 6


@pytest.mark.parametrize("layer", [3, -3])
def test_a_layer_that_the_translator_lacks_is_named(layer):
    with pytest.raises(CrosseventError, match=rf"layer is {layer}, but .* has 2"):
        carried(layer)


def test_a_hub_taggers_states_are_those_that_its_labels_are_read_from(tmp_path):
    name = str(STORED / "encoder")
    tokenizer, model = hub.load("tagger", "AutoModelForTokenClassification", name, None)
    for part in (tokenizer, model):
        part.save_pretrained(tmp_path)
    tagger = EnglishTagger(EnglishSettings(tagger=str(tmp_path), revision=None), tmp_path, "cpu")
    empty, states = tagger.states([english_passage(""), english_passage("货车起火")])
    logits = model.eval()(**tokenizer("货车起火", return_tensors="pt")).logits[0, 1:-1]
    torch.testing.assert_close(model.classifier(states.float()), logits, atol=1e-3, rtol=0)
    assert empty.shape == (0, states.size(1))


def needed(resources="sample", translation=None, **changes):
    values = read_yaml(ROOT / "params.yaml")
    choices = (
        kind(**{key: values[section][key] for key in kind.model_fields} | (own or {}))
        for kind, section, own in (
            (ChineseChoice, "chinese_ner", changes),
            (TranslatorChoice, "translation", translation),
        )
    )
    return needs(*choices, resources)


GLOSS, NO_ENCODER = {"translator": "dictionary"}, {"name": None}
BILSTM = {"tagger": "bilstm", "revision": None}


def test_a_users_own_files_replace_what_resources_picks():
    found = needed("public", encoder=NO_ENCODER, english=BILSTM, vectors={"path": "mine.vec"})
    assert found == Needs(vectors="path", bilstm="public", translates=True)


def test_a_real_corpus_needs_no_resources_that_it_does_not_use():
    off = {"layer": None, "shuffled": False}
    assert needed(corpus="weibo", english=BILSTM, transfer=off) == ("none", "none", False)
    assert needed(corpus="weibo", translation=GLOSS).translates


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({}, "set resources to public, or translation.path"),
        ({"translation": GLOSS, "encoder": NO_ENCODER}, "or chinese_ner.vectors.path"),
        ({"translation": GLOSS, "english": BILSTM}, "or chinese_ner.bilstm.path"),
        ({"translation": {"translator": "google"}}, "set translation.aligner to encoder"),
    ],
)
def test_what_cannot_serve_a_real_corpus_is_refused_with_the_remedy(changes, message):
    with pytest.raises(CrosseventError, match=message):
        needed(corpus="weibo", **changes)
