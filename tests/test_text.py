import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossevent import Document, Span
from crossevent.text.normalise import normalise
from crossevent.text.passages import passages
from crossevent.text.schemes import spans_to_tags, tags_to_spans, without_overlaps
from crossevent.text.sentences import sentences
from crossevent.text.words import words_of_units

TEXTS = st.text(
    st.sampled_from("火車车８8a Ｂ。！\n\r\u3000\u200b\u0301ệ℃…👩‍🚒") | st.characters(codec="utf-8")
)
SPANS = st.builds(
    lambda a, n, label: Span(a, min(a + n, 12), label),
    st.integers(0, 11),
    st.integers(1, 4),
    st.sampled_from(["A", "B-C"]),
)


@pytest.mark.parametrize(
    ("text", "view"),
    [
        ("８日　凌晨，貨車\u200b起火", "8日 凌晨,货车起火"),
        ("货车 起火 ，陈 红 受伤 。", "货车起火,陈红受伤。"),
        ("司机　陈　红", "司机 陈红"),
        ("\u2ed3江\u2ec4路货\u2ecb起\u2f55", "长江西路货车起火"),
        (unicodedata.normalize("NFD", "Hà  Nội"), "Hà Nội"),
        ("\ufeff New\u00a0York\r\n", "New York"),
    ],
)
def test_the_view_folds_width_script_form_and_spaces(text, view):
    assert normalise(text).text == view


def test_the_view_maps_back():
    text = "在 " + unicodedata.normalize("NFD", "Hà Nội") + " 起火"
    view = normalise(text)
    start, end = view.original(1, 7)
    assert (view.text[1:7], unicodedata.normalize("NFC", text[start:end])) == ("Hà Nội", "Hà Nội")


@given(TEXTS)
def test_sentences_lose_nothing_but_space(text):
    found = sentences(Document("", text))
    assert all(left[1] <= right[0] for left, right in pairwise(found))
    assert "".join("".join(text[a:b] for a, b in found).split()) == "".join(text.split())


def test_a_sentence_keeps_its_closing_quote_and_its_decimals():
    text = "他说：“震级5.7级。”无人受伤！\n完"
    found = [text[start:end] for start, end in sentences(Document("", text))]
    assert found == ["他说：“震级5.7级。”", "无人受伤！", "完"]


@given(TEXTS, st.sampled_from([0, 20]))
def test_a_passages_units_stand_in_order_within_the_document(text, length):
    for passage in passages(Document("", text), length):
        assert len(passage.units) == len(words_of_units(passage.text, passage.units))
        assert all(0 <= start < end <= len(text) for start, end in passage.origins)
        assert list(passage.origins) == sorted(passage.origins)


def test_each_unit_knows_its_word_and_its_place():
    (passage,) = passages(Document("", "12名消防员赶到"))
    assert words_of_units(passage.text, passage.units) == [
        ("12", "S"),
        ("名", "S"),
        *[("消防员", place) for place in "BME"],
        *[("赶到", place) for place in "BE"],
    ]


@given(st.lists(SPANS), st.sampled_from(["bio", "iob1", "bioes", "bmes"]))
def test_spans_survive_every_scheme(spans, scheme):
    kept = without_overlaps(spans)
    assert tags_to_spans(spans_to_tags(kept, 12, scheme)) == kept


def test_spaces_beside_curly_quotes_are_layout_only_in_chinese():
    english = "He said “no” to the boys’ mother"
    assert normalise(english).text == english
    assert normalise("代号 “ A ” 3号").text == "代号“A”3号"
