"""Restoring letter case and Vietnamese accents."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossevent.text.spelling import RESPELLINGS, Speller, count_spellings, lacks_case, respelt

LINES = {
    "en": [
        "Then NATO sues Nokia over new patents in New York.",
        "Then a new turkey was sold over in New York.",
    ],
    "vi": ["Rồi công an bắt ông Nam ở Hà Nội.", "Rồi ông nói năm nay ăn cơm ở nhà."],
}
SPELLERS = {code: Speller(count_spellings(own * 3, code), code) for code, own in LINES.items()}
USUAL = {
    "en": "Nokia sues NATO, Zorvik over new patents in New York.",
    "vi": "Công an bắt ông Nam ở Hà Nội năm nay.",
}


@pytest.mark.parametrize("language", USUAL)
@pytest.mark.parametrize("spelling", RESPELLINGS)
def test_each_spelling_is_restored_and_an_unseen_word_is_a_name(language, spelling):
    assert SPELLERS[language].restored(respelt(USUAL[language], spelling)) == USUAL[language]


def test_case_and_accents_are_restored_together():
    assert SPELLERS["vi"].restored("CONG AN BAT ONG NAM O HA NOI NAM NAY.") == USUAL["vi"]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "The Turkey was sold in new york."),
        ("en", "He met Barack Obama in Paris."),
        ("en", "Nokia Turkey sold New Patents."),
        ("en", "12 hikers sold patents."),
        ("vi", "Ông An nói năm nay ở Nhà."),
        ("vi", "The police never arrested them."),
    ],
)
def test_a_sentence_in_the_usual_spelling_is_left_as_written(language, sentence):
    assert SPELLERS[language].restored(sentence) == sentence


def test_a_title_may_keep_its_short_words_in_lower_case():
    assert lacks_case("Nokia Sues Amazon in Row over Video Patents", "en")


@given(st.text("ongnamNAMÔôßİıǆﬁđĐ .’1中\u0301"), st.sampled_from([*RESPELLINGS]))
def test_no_offset_moves(text, spelling):
    changed = respelt(text, spelling)
    assert {len(each.restored(changed)) for each in SPELLERS.values()} == {len(text)}
