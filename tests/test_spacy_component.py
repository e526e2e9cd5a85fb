import subprocess
import sys
from dataclasses import replace

import pytest
import spacy
from conftest import STORED
from spacy.tokens import Doc

from crossevent import Event, Span
from crossevent.extraction.spacy_component import Component

TEXT = "Hanoi's port burned. The fire was put out."
PLACE = Span(0, 12, "Location", 0.5)
CONFIG = {"model": str(STORED / "model-1-characters")}


class Fixed:
    def __init__(self, *entities):
        self.entities, self.batches = entities or (Span(0, 5, "LOC", 0.75),), []

    def annotate(self, documents):
        documents = list(documents)
        self.batches.append(len(documents))
        events = (
            Event(Span(13, 19, "fire", 0.9), (PLACE,), 0),
            Event(Span(25, 29, "fire", 0.8), (PLACE,), 0),
            Event(Span(34, 41, "action"), (), 1),
        )
        return (replace(d, entities=self.entities, events=events) for d in documents)


def groups(doc):
    return {key: [(span.text, span.label_) for span in group] for key, group in doc.spans.items()}


def entities(doc):
    return [(span.text, span.label_) for span in doc.ents]


def test_every_finding_has_a_group_and_survives_serialising():
    doc = Component(Fixed())(spacy.blank("en")(TEXT))
    doc = Doc(doc.vocab).from_bytes(doc.to_bytes())
    burned, fire, put_out = ("burned", "fire"), ("fire", "fire"), ("put out", "action")
    port = ("Hanoi's port", "Location")
    assert entities(doc) == [("Hanoi", "LOC")]
    assert groups(doc) == {
        "names": [("Hanoi", "LOC")],
        "triggers": [burned, fire, put_out],
        "arguments": [port],
        "event_0": [burned, port],
        "event_1": [fire, port],
        "event_2": [put_out],
        "chain_0": [burned, fire],
        "chain_1": [put_out],
    }
    assert list(doc.spans["event_1"].attrs["scores"]) == [0.8, 0.5]
    assert [doc.spans[f"event_{n}"].attrs["chain"] for n in range(3)] == [0, 0, 1]


def test_a_span_that_cuts_a_token_takes_it_whole_and_says_so(caplog):
    doc = Component(Fixed(Span(0, 2, "PER"), Span(2, 5, "LOC")))(spacy.blank("en")(TEXT))
    assert groups(doc)["names"] == [("Hanoi", "PER"), ("Hanoi", "LOC")]
    assert doc.spans["names"].attrs["offsets"] == [(0, 2), (2, 5)]
    assert len(doc.ents) == 1
    assert caplog.text.count("takes the whole token") == 1


@pytest.mark.parametrize(
    ("overwrite", "first"), [(False, ("Hanoi's port", "FAC")), (True, ("Hanoi", "LOC"))]
)
def test_earlier_entities_stay(overwrite, first):
    doc = spacy.blank("en")(TEXT)
    doc.ents = [doc.char_span(0, 12, "FAC"), doc.char_span(25, 29, "EVENT")]
    assert entities(Component(Fixed(), overwrite)(doc)) == [first, ("fire", "EVENT")]


def test_pipe_works_in_batches():
    annotator, nlp = Fixed(), spacy.blank("en")
    docs = [nlp(TEXT) for _ in range(5)]
    assert list(Component(annotator).pipe(docs, batch_size=2)) == docs
    assert annotator.batches == [2, 2, 1]


def test_a_pipeline_is_saved_and_loaded(tmp_path):
    nlp = spacy.blank("zh")
    nlp.add_pipe("crossevent", config=CONFIG)
    nlp.to_disk(tmp_path)
    found, empty = spacy.load(tmp_path).pipe(["8日凌晨，在合肥，货车突然起火。", ""])
    assert [text for text, _ in groups(found)["event_0"]] == ["起火", "8日凌晨", "合肥", "货车"]
    assert groups(empty) == {"names": [], "triggers": [], "arguments": []}


def test_importing_the_component_loads_no_model():
    code = (
        "import sys, crossevent.extraction.spacy_component;"
        "print({'transformers', 'crossevent.layers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
