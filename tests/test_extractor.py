"""`crossevent.load`, with toy heads in place of the shipped ones."""

import itertools
import json
import shutil

import pytest
from conftest import ROOT, STORED
from hypothesis import given
from hypothesis import strategies as st

import crossevent
from crossevent import CrosseventError, Document, Event, Span
from crossevent.components import bundle
from crossevent.core.document import from_record, to_record
from crossevent.extraction import load_model
from crossevent.layers.encoder import Encoder
from crossevent.text.languages import detect

TEXT = "昨天，货车起火，在合肥，仓库突然爆炸。起火原因不明。"
TIME = Span(0, 2, "Time")
EVENTS = [
    (Span(5, 7, "emergency"), (TIME, Span(3, 5, "Object")), 0),
    (Span(16, 18, "emergency"), (TIME, Span(9, 11, "Location"), Span(12, 14, "Object")), 1),
    (Span(19, 21, "emergency"), (), 0),
]
NAMES = (Span(9, 11, "LOC"),)


@pytest.fixture(scope="module", autouse=True)
def toy_heads(tmp_path_factory):
    (shipped := tmp_path_factory.mktemp("shipped")).joinpath("news").symlink_to(STORED / "heads-1")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)  # they name their encoder as tests/stored/encoder
        patch.setattr(bundle, "SHIPPED", shipped)
        yield


@pytest.fixture(scope="module")
def extractor(toy_heads):
    return crossevent.load(precision="float32")


def events_of(document):
    return [(event.trigger, event.arguments, event.chain) for event in document.events]


def test_stored_heads_open_and_find_the_same():
    [found] = load_model(STORED / "heads-1").annotate([Document("a", TEXT)])
    assert (found.language, found.entities, events_of(found)) == ("zh", NAMES, EVENTS)


def test_every_prediction_has_a_confidence(extractor):
    found = from_record(to_record(extractor(TEXT)))
    confidences = [
        s.confidence for layer in ("entities", "triggers", "arguments") for s in found.spans(layer)
    ]
    confidences += [event.attributes["chain_confidence"] for event in found.events]
    assert len(confidences) == 11
    assert all(0.4 < confidence <= 1 for confidence in confidences)


def test_an_iterable_is_read_lazily_and_in_order(extractor):
    found = itertools.islice(extractor(f"{TEXT}{n}" for n in itertools.count(1)), 70)
    assert [(d.id, d.text) for d in found] == [(str(n), f"{TEXT}{n}") for n in range(1, 71)]


def test_all_heads_share_one_pass(extractor, monkeypatch):
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda s, flat: encoded.extend(flat) or encode(s, flat))
    extractor(TEXT)
    assert [passage.text for passage in encoded] == [
        "昨天,货车起火,在合肥,仓库突然爆炸。",
        "起火原因不明。",
    ]


def test_traditional_chinese_gives_the_same(extractor):
    assert events_of(extractor(TEXT.replace("货车", "貨車").replace("仓库", "倉庫"))) == EVENTS


@given(st.lists(st.sampled_from([*TEXT, "起火", "\r\n", " ", "😀", "\u200b", "[SEP]", "ﬁ", "㈱"])))
def test_any_text_is_kept_and_its_spans_lie_within_it(extractor, pieces):
    found = extractor(text := "".join(pieces))
    assert found.text == text
    assert all(text[span.start : span.end].strip() for span in found.spans("triggers"))
    assert from_record(to_record(found)) == found


def test_a_trained_model_replaces_one_part():
    found = crossevent.load(events=STORED / "model-1-characters")("8日凌晨，在合肥，货车突然起火。")
    [alone] = load_model(STORED / "model-1-characters").annotate([Document("a", found.text)])
    assert [event.arguments for event in found.events] == [alone.events[0].arguments]
    assert (found.entities, found.events[0].chain) == ((Span(6, 8, "LOC"),), 0)


def test_a_replacement_serves_only_its_own_language():
    found = crossevent.load(names=STORED / "vietnamese_entities-1")(TEXT)
    assert found.entities == NAMES


def test_parts_can_be_left_out():
    names = crossevent.load(events="none")
    assert (names(TEXT).entities, names(TEXT).events, names.reads_events) == (NAMES, (), False)
    chains = crossevent.load(STORED / "heads-1/chains")
    given = Document("a", TEXT, events=tuple(Event(*event[:2]) for event in EVENTS))
    assert chains.reads_events
    assert events_of(next(chains.annotate([given]))) == EVENTS


def test_a_language_that_no_part_knows_is_noted_once(caplog):
    english = "The president said on Wednesday that the government would bring in a law."
    assert [found.language for found in crossevent.load()([english] * 2)] == ["en", "en"]
    assert caplog.text.count('no events in documents in "en"') == 1


def test_a_regional_tag_is_understood_and_kept(extractor):
    [found] = extractor.annotate([Document("a", TEXT, "zh-Hans")])
    assert (found.language, events_of(found)) == ("zh-Hans", EVENTS)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Fire kills 3", "en"),
        ("Xi Jinping (习近平) visits", "en"),
        ("Typhoon Yagi hits Hà Nội and Hải Phòng, killing 14", "en"),
        ("Ông Joe Biden thăm New York và Washington", "vi"),
        ("臺北發生地震", "zh"),
        ("Cháy nhà", "vi"),
        ("Chay nha o Ha Noi, ba nguoi chet", "vi"),
        ("12:30", None),
    ],
)
def test_a_headline_is_enough_to_detect_the_language(text, language):
    assert detect(text).language == language


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"model": "new"}, "nor a shipped model: news"),
        ({"language": "fr"}, "not one of zh, en, vi"),
        ({"precision": "half"}, "not auto, int8 or float32"),
        ({"names": STORED / "heads-1/events"}, "finds events, not names"),
        ({"names": "none", "events": "none"}, "nothing to find"),
    ],
)
def test_a_slip_is_named(arguments, message):
    with pytest.raises(CrosseventError, match=message):
        crossevent.load(**arguments)


def test_a_text_that_is_no_string_is_named(extractor):
    with pytest.raises(CrosseventError, match="text 2 is float"):
        list(extractor([TEXT, float("nan")]))


def test_half_a_surrogate_pair_is_named(extractor):
    with pytest.raises(CrosseventError, match="character 1 is half of a surrogate"):
        extractor("a\ud800b")


def test_a_model_trained_on_a_regional_tag_serves_its_language(tmp_path, caplog):
    model = shutil.copytree(STORED / "model-1-characters", tmp_path / "model")
    description = json.loads((model / "model.json").read_bytes())
    (model / "model.json").write_text(json.dumps(description | {"languages": ["zh-CN"]}))
    assert events_of(crossevent.load(events=model)(TEXT)) != EVENTS
    assert not caplog.text


def test_a_name_does_not_turn_a_systems_model_away():
    given = Document("a", "Nguyễn Phú Trọng died.", events=(Event(Span(17, 21, "action")),))
    [found] = crossevent.load(STORED / "coreference-1").annotate([given])
    assert (found.language, found.events[0].chain) == ("en", 0)


def test_a_model_trained_on_a_fourth_language_recognises_it(tmp_path, caplog):
    model = shutil.copytree(STORED / "model-1-characters", tmp_path / "model")
    description = json.loads((model / "model.json").read_text())
    (model / "model.json").write_text(json.dumps(description | {"languages": ["fr"]}))
    french = "La police a arrêté un homme mardi soir, après un incendie dans une usine. " * 3
    assert (crossevent.load(model)(french).language, caplog.text) == ("fr", "")
