"""No text leaves the machine without the user's word, and a folder is known by its contents."""

import json
import shutil
from functools import reduce
from operator import getitem

import pytest
import spacy
from conftest import ROOT, STORED
from toy import reweigh

import crossevent
from crossevent import CrosseventError
from crossevent.extraction import load_model
from crossevent.layers import hub
from crossevent.papers.translation.google import GoogleTranslator
from crossevent.papers.translation.interface import Translation
from crossevent.text.parses import ParserSettings, pin

TEXT = "昨天，货车起火。"


def edited(name, folder, /, *keys, **values):
    model = shutil.copytree(STORED / name, folder / "model")
    description = json.loads((model / "model.json").read_text("utf-8"))
    reduce(getitem, keys, description).update(values)
    (model / "model.json").write_text(json.dumps(description))
    return model


def test_a_model_that_names_google_needs_permission(cli, tmp_path, monkeypatch):
    sent = []

    def translate_batch(_, sentences):
        sent.extend(sentences)
        return [Translation("A fire")]

    monkeypatch.setattr(GoogleTranslator, "translate_batch", translate_batch)
    route = {"translator": "google", "aligner": "convolutional"}
    model = edited("entities-1", tmp_path, "route", "translation", **route)
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    for load in (crossevent.load, load_model, lambda it: crossevent.load(model, names=it)):
        with pytest.raises(CrosseventError, match="--allow-google"):
            load(model)
    with pytest.raises(CrosseventError, match="--allow-google"):
        spacy.blank("zh").add_pipe("crossevent", config={"model": str(model)})
    command = ("extract", tmp_path / "a.txt", "--model", model)
    assert (cli(*command)[0], sent) == (1, [])
    assert (cli(*command, "--allow-google")[0], sent) == (0, ["昨天,货车起火。"])


@pytest.mark.parametrize("name", ["model-1-frozen", "heads-1/names"])
def test_other_weights_in_an_encoders_folder_are_refused(tmp_path, name):
    folder = shutil.copytree(STORED / "encoder", tmp_path / "encoder")
    path, digest = hub.locate("encoder", str(folder), None)
    model = edited(name, tmp_path / "a", "encoder", name=path, revision=digest)
    unchecked = edited(name, tmp_path / "b", "encoder", name=path)
    (folder / "README.md").write_text("A note changes nothing.")
    assert crossevent.load(model)(TEXT) == crossevent.load(unchecked)(TEXT)
    reweigh(folder)
    with pytest.raises(CrosseventError, match="is not the one that the model was trained with"):
        crossevent.load(model)(TEXT)
    assert crossevent.load(unchecked)(TEXT).text == TEXT


def test_so_is_another_parser_in_its_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    (folder := tmp_path / "parser/ner").mkdir(parents=True)
    (folder / "model").write_text("a")
    parser = pin(ParserSettings(library="spacy", en=str(folder.parent), zh=None))
    model = edited("coreference-1", tmp_path, "route", parser=parser.model_dump())
    load_model(model)
    (folder / "model").write_text("b")
    with pytest.raises(CrosseventError, match=r"the parser .* its files have changed"):
        load_model(model)
