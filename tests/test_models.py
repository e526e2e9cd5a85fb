"""What every model must do. Each system's own tests list its variants, and train one."""

from dataclasses import replace
from functools import cache

import pytest
import test_coreference
import test_entities
import test_heads
import test_linker
import test_tagger
import test_vietnamese
import torch
from conftest import ROOT, STORED
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.optim.optimizer import register_optimizer_step_pre_hook

from crossevent import Document, Event, Span
from crossevent.extraction import load_model

SYSTEMS = {
    "arguments": test_tagger,
    "linker": test_linker,
    "chinese_ner": test_entities,
    "coreference": test_coreference,
    "vietnamese_ner": test_vietnamese,
    "heads": test_heads,
}
VARIANTS = [(system, name) for system, tests in SYSTEMS.items() for name in tests.VARIANTS]


def spans_of(document):
    linked = (span for event in document.events for span in (event.trigger, *event.arguments))
    return [*document.entities, *linked, *document.unlinked_arguments]


def findings(documents):
    """What is labelled, and apart from that the confidences, which rounding may move."""
    labelled, confidences = [], []
    for document in documents:
        events = tuple(replace(event, attributes={}) for event in document.events)
        labelled.append(replace(document, events=events))
        confidences += [span.confidence for span in spans_of(document)]
        confidences += [event.attributes.get("chain_confidence") for event in document.events]
    return labelled, confidences


def assert_same(documents, others):
    (labelled, confidences), (expected, near) = findings(documents), findings(others)
    assert labelled == expected
    assert confidences == pytest.approx(near, abs=0.003)


@pytest.fixture
def has_had_a_gradient():
    """For each weight that an optimiser is given."""
    seen = {}

    def note(optimiser, *_):
        for weight in (each for group in optimiser.param_groups for each in group["params"]):
            seen[weight] = seen.get(weight) or (weight.grad is not None and bool(weight.grad.any()))

    with register_optimizer_step_pre_hook(note):
        yield seen


@pytest.mark.parametrize(("system", "name"), VARIANTS)
def test_it_learns_every_weight_saves_and_loads_and_batched_equals_single(
    system, name, has_had_a_gradient, tmp_path
):
    if name == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    subject = SYSTEMS[system].subject(name, tmp_path)
    found = subject.predict(subject.inputs)
    assert subject.score(found) > subject.least_score
    assert has_had_a_gradient
    assert [weight.shape for weight, has in has_had_a_gradient.items() if not has] == []
    assert_same(subject.reloaded(subject.inputs), found)
    assert_same([subject.predict([each])[0] for each in subject.inputs], found)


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
    if (folder / "model.json").exists() and not folder.name.startswith("translator")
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
