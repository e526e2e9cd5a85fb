"""What an archive, a model or an article from a stranger cannot do."""

import hashlib
import io
import json
import pickle
import shutil
import tarfile
from pathlib import Path

import lxml.html
import pytest
import spacy
import torch
from conftest import STORED
from safetensors.torch import load_file

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora import download
from crossevent.corpora.datasets.catalogue import catalogue
from crossevent.extraction import load_model
from crossevent.layers import hub
from crossevent.text.parses import ParserSettings, load_parser
from crossevent.training.checkpoints import read_checkpoint
from crossevent.viewing.page import render_page


def member(name, **fields):
    header = tarfile.TarInfo(name)
    for key, value in fields.items():
        setattr(header, key, value)
    return header.tobuf()


ARCHIVES = {
    "a path out": member("a/../../../../../escaped"),
    "a link or a device": member("a", type=tarfile.SYMTYPE, linkname="../../..")
    + member("a/escaped"),
    '"hard", a link': member("hard", type=tarfile.LNKTYPE, linkname="../../../toy.tar.xz"),
    "more than 4 GiB": member("huge", size=download.MAX_UNPACKED_BYTES + 1),
    "more than 3 files": member("a") + member("b") + member("c"),
}


@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize("fault", ARCHIVES)
def test_an_archive_is_refused_before_it_is_unpacked(tmp_path, monkeypatch, fault, is_nested):
    monkeypatch.setenv("CROSSEVENT_MIRROR", str(tmp_path))
    monkeypatch.setattr(download, "MAX_MEMBERS", 3)
    data, entry = member("first") + ARCHIVES[fault] + bytes(1024), catalogue()["cec"]
    if is_nested:
        listing = f"{hashlib.sha256(data).hexdigest()}  inner\n"
        digest = hashlib.sha256(listing.encode()).hexdigest()
        entry = entry.model_copy(update={"packed": "inner", "digest": digest})
        data = member("inner", size=len(data)) + data + bytes(1024)
    (tmp_path / "toy.tar.xz").write_bytes(data)
    with pytest.raises(CrosseventError, match=fault):
        download.download("toy", entry, tmp_path / "out")
    assert list(tmp_path.iterdir()) == [tmp_path / "toy.tar.xz"]


class Trap:
    """Unpickling it makes a file."""

    def __init__(self, mark):
        self.mark = mark

    def __reduce__(self):
        return Path.touch, (self.mark,)


@pytest.fixture
def trap(tmp_path):
    trap = Trap(tmp_path / "ran")
    pickle.loads(pickle.dumps(trap))
    trap.mark.unlink()
    yield trap
    assert not trap.mark.exists()


@pytest.fixture
def encoder(tmp_path):
    return shutil.copytree(STORED / "encoder", tmp_path / "encoder")


def test_pickled_weights_load_and_pickled_code_does_not(encoder, trap):
    weights = load_file(STORED / "encoder/model.safetensors")
    (encoder / "model.safetensors").unlink()
    torch.save(weights, encoder / "pytorch_model.bin")
    loaded = hub.load("encoder", "AutoModel", str(encoder), None)[1].state_dict()
    assert all(torch.equal(loaded[name], weights[name]) for name in weights)
    torch.save({"weight": trap}, encoder / "pytorch_model.bin")
    with pytest.raises(CrosseventError, match="pickled code"):
        hub.load("encoder", "AutoModel", str(encoder), None)


def test_an_encoders_own_modules_are_not_run(encoder, trap):
    (encoder / "own.py").write_text(f"open({str(trap.mark)!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (encoder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(CrosseventError, match="custom code"):
        hub.load("encoder", "AutoModel", str(encoder), None)


def test_a_checkpoint_runs_no_code(tmp_path, trap):
    torch.save({"curves": trap}, tmp_path / "state.pt")
    assert read_checkpoint(tmp_path / "state.pt") is None


def test_a_spacy_pipeline_with_a_pickle_is_refused(tmp_path, trap):
    spacy.blank("zh").to_disk(tmp_path / "parser")
    (segmenter := tmp_path / "parser/tokenizer/pkuseg_model").mkdir()
    (segmenter / "features.pkl").write_bytes(pickle.dumps(trap))
    settings = ParserSettings(library="spacy", en=None, zh=str(tmp_path / "parser"))
    with pytest.raises(CrosseventError, match="could run code"):
        load_parser(settings, "zh")


@pytest.mark.parametrize("head", [".", "..", "../other", str(STORED / "heads-1/names")])
def test_a_model_has_no_parts_outside_its_folder(tmp_path, head):
    description = {"format_version": 1, "kind": "heads", "models": {"news": [head]}}
    (tmp_path / "model.json").write_text(json.dumps(description))
    with pytest.raises(CrosseventError, match="is not the name of a folder beside it"):
        load_model(tmp_path)


def test_markup_in_an_article_adds_no_element_to_the_page():
    """`test_view.py` shows the same in a browser, where there is one."""

    def elements(text):
        whole = Span(0, len(text), text)
        documents = [Document(text, text, text, (whole,), (Event(whole, (whole,), 0),))]
        page = lxml.html.parse(io.StringIO(render_page(documents, documents, title=text)))
        assert text in page.getroot().text_content()
        return [(each.tag, sorted(each.attrib)) for each in page.iter("*")]

    assert elements("</script></style></title>\"' onclick=a><b>&amp;{{1}}<!--") == elements("plain")
