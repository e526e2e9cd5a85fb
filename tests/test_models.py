"""What every model must do: the check of `crossevent check-gpu`, and reading odd texts."""

from functools import cache

import pytest
import torch
from conftest import ROOT, STORED
from hypothesis import given, settings
from hypothesis import strategies as st
from toy import assert_same

from crossevent import Document, Event, Span
from crossevent.components.model import Model
from crossevent.extraction import load_model
from crossevent.extraction.kinds import read_models
from crossevent.gpu_check.check import CPU, check
from crossevent.gpu_check.trials import TRIALS, Material

VARIANTS = [
    *((name, {}) for name in TRIALS),
    ("arguments", {"words": False, "threshold": None}),
    ("arguments", {"encoder": False}),
    ("arguments", {"encoder": False, "kind": "jrnn"}),  # these two need a parser
    ("arguments", {"encoder": False, "kind": "jmee"}),
    ("linker", {"by_link": False}),
    ("chinese_ner", {"encoder": False, "join": "output", "transfer_size": None}),
    ("vietnamese_ner", {"words": False, "translations": False}),
    ("vietnamese_ner", {"encoder": False, "fusion": "concatenation", "shared_encoder": "bilstm"}),
    ("coreference", {"cross_lingual": True, "clauses": "both", "second_pass": False}),
    ("coreference", {"kind": "feedforward", "clauses": None}),
    ("coreference", {"kind": "maxent", "second_pass": False}),
    ("event_head", {"roles_by_link": True, "epsilon": 0.0}),
]


@pytest.fixture(scope="module")
def material(tmp_path_factory):
    return Material(24, CPU, tmp_path_factory.mktemp("encoder"))


@pytest.mark.parametrize(("name", "changes"), VARIANTS, ids=str)
def test_it_learns_every_weight_saves_and_loads_and_batched_equals_single(name, changes, material):
    outcome = check(TRIALS[name](material, **changes), CPU, 8)
    assert (outcome.same, outcome.same_alone, outcome.untrained) == (100, 100, [])
    assert outcome.right >= 90


def test_the_check_notices_an_unused_weight_and_an_answer_that_depends_on_its_batch(material):
    trial = TRIALS["word_adversary"](material)

    def build():
        model = trial.build()
        model.spare = torch.nn.Parameter(torch.ones(1))
        return model

    def predict(model, rows):
        return [each._replace(confidences=[len(rows)]) for each in trial.predict(model, rows)]

    assert check(trial._replace(build=build), CPU, 2).fault == "spare gets no gradient"
    assert check(trial._replace(predict=predict), CPU, 2).fault == "answers otherwise in a batch"


PIECES = [
    *(
        "8日凌晨，在合肥，",
        "货车突然起火。",
        "貨車爆炸",
        "记者明天帮助学生。",
        "８日",
        "𠮷😀\ue000",
    ),
    *("The ship sank. ", "[SEP]", "A boat", "Lòa tên_Mên ", "Noa\u0300 vạ", "İß", "[", "]"),
    *(" ", "\u3000", "\u00a0", "\u200b", "\u0301", "\r\n", "\n\n", "\x00", "。", "起火" * 40),
]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), min_size=2, max_size=4)
MODELS = sorted(
    folder.name
    for folder in STORED.iterdir()
    if (folder / "model.json").exists() and not folder.name.startswith(("translator", "merger"))
)
stored_model = cache(load_model)


def document_for(name, number, text):
    if not name.startswith("coreference"):
        return Document(str(number), text, "vi" if name.startswith("vietnamese") else "zh")
    places = range(0, len(text), 1 + len(text) // 4)
    events = tuple(Event(Span(place, place + 1, "action")) for place in places)
    return Document(str(number), text, "en", events=events)


@pytest.mark.parametrize("name", MODELS)
@settings(max_examples=8)
@given(texts=TEXTS)
def test_a_stored_model_finds_the_same_in_odd_texts_together_as_alone(name, texts):
    documents = [document_for(name, *each) for each in enumerate(texts)]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)  # the models name their encoder as tests/stored/encoder
        model = stored_model(STORED / name)
        together = list(model.annotate(documents))
        alone = [found for each in documents for found in model.annotate([each])]
    assert [document.text for document in together] == texts
    assert_same(alone, together)


@pytest.mark.parametrize("name", MODELS)
def test_a_stored_model_meets_the_protocol_and_saves_what_it_loaded(name, tmp_path, monkeypatch):
    def contents(folder):
        files = (file for file in folder.rglob("*") if file.is_file())
        return {f.relative_to(folder): f.suffix == ".json" or f.read_bytes() for f in files}

    monkeypatch.chdir(ROOT)
    for model in read_models(STORED / name):
        assert isinstance(model, Model) and model.languages
        model.save(saved := tmp_path / model.part)
        source = STORED / name / model.part if model.shared_encoder else STORED / name
        assert contents(saved) == contents(source)
