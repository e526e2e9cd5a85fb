"""No network, and models that are not there. The hub is a mock, and the ports are closed."""

import hashlib
import shutil
import socket
import threading
from types import SimpleNamespace

import httpx2
import pytest
import spacy
import torch
from conftest import STORED
from huggingface_hub import constants
from huggingface_hub.utils import _http
from safetensors.torch import load_file
from test_interruptions import refusal

from crossevent import CrosseventError
from crossevent.corpora.datasets.catalogue import catalogue
from crossevent.corpora.download import download
from crossevent.layers import hub
from crossevent.text import parses

COMMIT = "a" * 40


class Hub:
    """It has one model, toy/encoder."""

    def __init__(self):
        self.requests, self.is_down = [], False

    def __call__(self, request):
        self.requests.append(path := request.url.path)
        if self.is_down:
            raise httpx2.ConnectError("no route")
        file, headers = STORED / "encoder" / path.rpartition("/")[2], {"X-Repo-Commit": COMMIT}
        if not ("/toy/encoder/resolve/" in path and file.is_file()):
            code = "EntryNotFound" if "toy/encoder" in path else "RepoNotFound"
            return httpx2.Response(404, headers=headers | {"X-Error-Code": code})
        body = file.read_bytes()
        headers["ETag"] = hashlib.sha256(body).hexdigest()
        return httpx2.Response(200, headers=headers, content=body)


@pytest.fixture
def server(tmp_path, monkeypatch):
    transport = httpx2.MockTransport(server := Hub())
    monkeypatch.setattr(_http, "_GLOBAL_CLIENT", None)
    monkeypatch.setattr(_http, "_GLOBAL_CLIENT_FACTORY", lambda: httpx2.Client(transport=transport))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    return server


@pytest.fixture
def closed_port():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}/"


def vocabulary(name="toy/encoder", revision=COMMIT):
    return hub.load("encoder", "AutoModel", str(name), revision)[0].get_vocab()


def test_a_model_that_was_downloaded_needs_no_network(server):
    assert vocabulary() == vocabulary(STORED / "encoder")
    assert hub.locate("encoder", "toy/encoder", None) == ("toy/encoder", COMMIT)
    server.requests, server.is_down = [], True
    assert vocabulary() == vocabulary(STORED / "encoder")
    assert server.requests == []
    assert vocabulary(revision=None) == vocabulary(STORED / "encoder")


def test_without_a_network_the_hub_is_asked_once(server):
    server.is_down = True
    with pytest.raises(CrosseventError, match="connect to the network"):
        vocabulary()
    assert len(server.requests) == 1


def test_without_a_network_a_model_that_is_cached_in_part_fails_at_once(server, tmp_path):
    vocabulary()
    for file in list(tmp_path.rglob("snapshots/*/model.safetensors")):
        file.unlink()
    server.requests, server.is_down = [], True
    with pytest.raises(CrosseventError, match=r"no route.*connect to the network"):
        vocabulary()
    assert len(server.requests) == 1


def test_a_download_that_was_cut_short_is_not_used_and_is_finished(server, tmp_path):
    whole = vocabulary()
    for file in list(tmp_path.rglob("snapshots/*/tokenizer*")):
        file.unlink()
    server.is_down = True
    with pytest.raises(CrosseventError, match="connect to the network"):
        vocabulary()
    server.is_down = False
    assert vocabulary() == whole


def test_a_download_with_no_room_names_the_cache(server, tmp_path, capfd):
    assert f"cannot write {tmp_path / 'hub'}" in refusal(vocabulary, capfd)
    assert vocabulary() == vocabulary(STORED / "encoder")


@pytest.mark.parametrize(
    ("name", "remedy"), [("toy/misspelt", "correct its name"), ("/moved/away", "put the folder")]
)
def test_a_wrong_name_is_not_blamed_on_the_network(server, name, remedy):
    with pytest.raises(CrosseventError, match=remedy):
        vocabulary(name)


@pytest.mark.parametrize("lacking", ["config.json", "model.safetensors", "tokenizer*"])
def test_an_encoder_copied_in_part_is_refused(tmp_path, lacking):
    shutil.copytree(STORED / "encoder", tmp_path / "copy", ignore=shutil.ignore_patterns(lacking))
    with pytest.raises(CrosseventError, match="name a whole folder"):
        vocabulary(tmp_path / "copy")


def test_a_corpus_out_of_reach_leaves_nothing(closed_port, tmp_path, monkeypatch):
    monkeypatch.delenv("CROSSEVENT_MIRROR", raising=False)
    entry = catalogue()["cec"].model_copy(update={"repository": closed_port})
    with pytest.raises(CrosseventError, match="check the network"):
        download("toy", entry, tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_parsers_out_of_reach_are_one_line(cli, closed_port, tmp_path, monkeypatch):
    monkeypatch.setattr("rattler.Channel", lambda _: SimpleNamespace(base_url=closed_port))
    monkeypatch.setattr("crossevent.cli.project.find_spec", lambda _: None)
    site = SimpleNamespace(get_path=lambda _: tmp_path)
    monkeypatch.setattr("crossevent.cli.project.sysconfig", site)
    status, _, err = cli("fetch-parsers")
    assert (status, err.count("\n"), "check the network" in err) == (1, 1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_parser_that_is_missing_or_damaged_is_named(tmp_path, monkeypatch):
    def assert_refused(name, remedy):
        settings = parses.ParserSettings(library="spacy", en=name and str(name), zh=None)
        with pytest.raises(CrosseventError, match=remedy):
            parses.load_parser.__wrapped__(settings, "en")

    monkeypatch.setitem(parses.SPACY_DEFAULTS, "en", "en_absent")
    assert_refused(None, "not installed; run `crossevent fetch-parsers`")
    assert_refused("en_misspelt", "not installed; install it")
    spacy.blank("xx").to_disk(tmp_path)
    assert_refused(tmp_path, "has no dependency parser")
    (tmp_path / "meta.json").write_text("{")
    assert_refused(tmp_path, "copy its folder whole")


def test_bin_weights_ask_for_no_conversion_and_once_cached_for_nothing(
    server, tmp_path, monkeypatch
):
    folder = shutil.copytree(STORED / "encoder", tmp_path / "encoder")
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    monkeypatch.setattr("test_offline.STORED", tmp_path)
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)
    asked = []
    monkeypatch.setattr(
        "transformers.modeling_utils.auto_conversion", lambda *a, **k: asked.append(a)
    )
    vocabulary(revision=None)
    assert any(path.endswith("pytorch_model.bin") for path in server.requests)
    server.requests = []
    assert vocabulary(revision=None) == vocabulary(revision=COMMIT)
    for thread in (each for each in threading.enumerate() if "conversion" in each.name):
        thread.join()
    assert (server.requests, asked) == ([], [])
