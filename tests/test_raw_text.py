"""The same words, however they were typed or saved, are read alike and give the same findings."""

import textwrap
import unicodedata
from random import Random

import pytest
import regex
from conftest import ROOT, STORED
from hypothesis import given, settings
from hypothesis import strategies as st

import crossevent
from crossevent import CrosseventError, Document
from crossevent.core.document import LAYERS
from crossevent.corpora.formats import read_documents
from crossevent.text.normalise import is_chinese
from crossevent.text.passages import passages, sentences_of
from crossevent.text.raw import MOST_CHARACTERS, without_pictures
from crossevent.text.sentences import sentences

ARTICLES = {
    language: [each.text for each in read_documents(ROOT / "data/sample" / language)]
    for language in ("zh", "en", "vi")
}


def wrapped(text, random):
    width = random.randint(20, 45)
    if not is_chinese(text):
        return "\n".join(textwrap.fill(line, 2 * width) for line in text.split("\n"))
    return regex.sub(rf".{{{width}}}(?=.)", "\\g<0>\n", text)


def sprinkled(places, characters):
    return lambda text, random: regex.sub(
        places, lambda _: random.choice(characters) if random.random() < 0.3 else "", text
    )


def widened(pattern):
    return lambda text, _: regex.sub(pattern, lambda m: chr(ord(m[0]) + 0xFEE0), text)


def late_tones(text, _):
    apart = unicodedata.normalize("NFD", text)
    moved = regex.sub(
        r"([ou])([\u0300\u0301\u0303\u0309\u0323])((?<=o.)[ae]|y)\b", r"\1\3\2", apart
    )
    return unicodedata.normalize("NFC", moved)


VARIANTS = {
    "crlf": lambda text, _: text.replace("\n", "\r\n"),
    "wrapped": wrapped,
    "wrapped_crlf": lambda text, random: wrapped(text, random).replace("\n", "\r\n"),
    "full_width": widened("[0-9A-Za-z]"),
    "all_full_width": widened(r"[!-~]"),
    "ideographic_spaces": lambda text, _: text.replace(" ", "\u3000"),
    "non_breaking_spaces": lambda text, _: text.replace(" ", "\u00a0"),
    "zero_width": sprinkled("", "\u200b\u200c\u200d\u2060\ufeff\u00ad"),
    "emoji": sprinkled(
        r"(?<=[ ，。])|(?=[.,] )", ["🔥", "👩🏽‍🚒", "🇻🇳", "❤️", "1️⃣", "\ue000", "\ufffd"]
    ),
    "decomposed": lambda text, _: unicodedata.normalize("NFD", text),
}
VIETNAMESE = {
    "late_tones": late_tones,
    "underscores": lambda text, random: regex.sub(
        r"(?<=\p{L}) (?=\p{L})", lambda _: random.choice(" _"), text
    ),
}
CASES = [(language, name) for language in ARTICLES for name in VARIANTS]
CASES += [("vi", name) for name in VIETNAMESE]


def varied(text, name, random):
    return (VARIANTS | VIETNAMESE)[name](text, random)


def units(cut, text, language):
    document = Document("", without_pictures(text), language)
    return [[each.text[start:end] for start, end in each.units] for each in cut(document)]


@pytest.mark.parametrize(("language", "name"), CASES)
@settings(max_examples=10)
@given(random=st.randoms(use_true_random=True), cut=st.sampled_from([passages, sentences_of]))
def test_models_read_the_same_units_in_the_same_sentences(language, name, random, cut):
    text = random.choice(ARTICLES[language])
    assert units(cut, varied(text, name, random), language) == units(cut, text, language)


def cut_up(text, language):
    return [" ".join(text[a:b].split()) for a, b in sentences(Document("", text, language))]


@pytest.mark.parametrize(
    ("language", "text", "count"),
    [
        ("en", "Police arrested John\nMiller on Tuesday.", 1),
        ("en", "Police held Mr.\nMiller in Detroit for two days and a night.", 1),
        ("en", "Police held him on\nTuesday. The arrest followed a fire at a Ford plant.", 2),
        ("en", "Police\narrested a man in Detroit on Tuesday.", 1),
        ("en", "Man held in Detroit\nPolice arrested John Miller in Detroit on Tuesday.", 2),
        ("en", "Police arrest man after chase in Detroit\nHe was held on Tuesday.", 2),
        ("en", "Police arrested John Miller\n\nDetroit was calm.", 2),
        ("en", "Storm closes Boston airport\nMayor resigns in Denver\nFire guts Miami hotel", 3),
        ("en", "- a storm closed Boston airport\n- a fire gutted Miami Hotel.", 2),
        ("zh", "8日凌晨，合肥一辆货\n车起火。", 1),
        ("zh", "合肥货车起火\n8日凌晨，合肥一辆货车起火。", 2),
        ("zh", "合肥一辆货车凌晨突然起火\n　　司机受伤。", 2),
        ("zh", "合肥一辆货车凌晨起火\n云南昨夜发生五级地震\n三名矿工今晨获救", 3),
        ("vi", "Công an bắt ông Lê Văn\nNam ở Hà Nội.", 1),
    ],
)
def test_a_wrapped_line_goes_on_and_a_headline_or_list_item_does_not(language, text, count):
    assert len(cut_up(text, language)) == count


@pytest.mark.parametrize("language", ARTICLES)
def test_a_line_that_was_left_long_hides_no_wrap(language):
    text = max(ARTICLES[language], key=len)
    footer = "\n\nRead more at https://example.com/" + "a-long-name-" * 12
    assert cut_up_tightly(wrapped(text, Random(0)) + footer, language) == cut_up_tightly(
        text + footer, language
    )


def cut_up_tightly(text, language):
    return ["".join(each.split()) for each in cut_up(text, language)]


def test_many_headlines_of_like_length_stay_apart():
    headlines = [
        "Storm closes Boston airport as snow piles up",
        "Denver mayor resigns after U.S. bribe inquiry",
        "Fire guts historic Miami Beach hotel overnight",
        "Apple buys London chip designer for $2 billion",
        "Two killed in Chicago expressway shooting",
        "Police arrest suspect in Seattle bank robbery",
        "Ford recalls 90,000 trucks over brake fault",
    ]
    assert cut_up("\n".join(headlines), "en") == headlines


def test_chinese_paragraphs_of_like_length_stay_apart_though_one_lacks_its_stop():
    clause = "消防队员赶到了现场，"
    lines = [clause * 8 + "火势得到控制", clause * 9 + "无人受伤。", "起火原因不明。"]
    assert cut_up("\n".join(lines), "zh") == lines


def test_lines_that_never_reach_a_stop_are_not_joined_past_the_limit():
    line = "police came to the house and found that the door was open"
    assert cut_up(f"{line}\n" * 200, "en") == [line] * 200


def test_a_pile_of_accents_is_not_read():
    assert units(passages, "Fire hit" + "\u0301\u0323" * 500 + " Miami", "en") == [
        ["Fire", "hit", "Miami"]
    ]


@pytest.mark.parametrize(
    ("language", "text", "read"),
    [
        ("en", "PO\u00adLICE ARREST MAN IN DETROIT", "Police Arrest Man In Detroit"),
        ("vi", "🔴 CHÁY NHÀ Ở HUẾ", "Cháy nhà ở huế"),
    ],
)
def test_a_headline_in_capitals_is_recased_by_its_words_alone(language, text, read):
    assert sentences_of(Document("", without_pictures(text), language))[0].text == read


def test_chinese_may_be_wrapped_inside_a_number_or_a_word():
    text = "这家公司的货车在20\n15年起火，车上有Wi\nndows电脑和New\nYork的货物。"
    [passage] = passages(Document("", text))
    assert passage.text == "这家公司的货车在2015年起火,车上有Windows电脑和New York的货物。"


def test_an_emoji_parts_the_words_that_it_touches():
    assert units(passages, "🔥Fire😀hits Miami❤️. ➤It spread✓", "en") == [
        ["Fire", "hits", "Miami", "."],
        ["It", "spread"],
    ]


@pytest.fixture(scope="module")
def extractor():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)  # the toy heads name their encoder as tests/stored/encoder
        return crossevent.load(STORED / "heads-1", precision="float32")


def findings(document):
    """Each span by its letters and digits alone."""

    def words(span):
        read = passages(Document("", document.text[span.start : span.end], document.language))
        text = without_pictures("".join(each.text for each in read))
        return regex.sub(r"\W", "", text), span.label

    events = [(words(e.trigger), e.chain, [*map(words, e.arguments)]) for e in document.events]
    return document.language, [*map(words, document.entities)], events


TOY = "昨天，货车起火，在合肥，仓库突然爆炸。\n起火原因不明，A3仓库在12点再次起火，货车突然爆炸。"


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=4)
@given(random=st.randoms(use_true_random=True))
def test_the_same_words_give_the_same_findings_in_the_text_as_given(extractor, name, random):
    text = varied(TOY, name, random)
    found, expected = extractor(text), findings(extractor(TOY))
    assert len(expected[2]) >= 3
    assert (found.text, findings(found)) == (text, expected)


ODD = st.lists(
    st.sampled_from(
        ["货车起火", "在合肥", "。", "\r\n", " ", "[SEP]", "😀", "𠀀", "\u0301", "Hà_Nội"]
    )
    | st.characters(codec="utf-8"),
    max_size=20,
).map("".join)


@settings(max_examples=25)
@given(st.lists(ODD, max_size=4))
def test_any_texts_give_spans_of_their_words_and_a_batch_equals_each_alone(extractor, texts):
    together = list(extractor(texts))
    assert [each.text for each in together] == texts
    for text, found in zip(texts, together, strict=True):
        alone = extractor(text)
        for layer in LAYERS:
            assert found.spans(layer) == alone.spans(layer)
            assert all(text[span.start : span.end].strip() for span in found.spans(layer))


def test_a_long_text_is_read_to_its_end_with_or_without_stops(extractor):
    for text in ("昨天，在合肥，货车起火。" * 400, "昨天，在合肥，货车起火，" * 417):
        assert extractor(text).entities[-1].start > len(text) - 12


def test_a_document_past_the_limit_is_refused_before_it_is_read(extractor):
    with pytest.raises(CrosseventError, match="1,000,001 characters, and the limit is 1,000,000"):
        extractor("火" * (MOST_CHARACTERS + 1))


def test_extract_refuses_it_without_loading_a_model(cli, tmp_path):
    (tmp_path / "a.txt").write_text("a" * (MOST_CHARACTERS + 1))
    status, _, error = cli("extract", tmp_path / "a.txt", "--model", tmp_path / "absent")
    assert (status, error.count("\n")) == (1, 1)
    assert "the limit is 1,000,000" in error


def test_a_folder_with_nothing_sound_has_each_file_named(cli, tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_bytes(b"a\0")
    status, _, error = cli("extract", tmp_path)
    assert status == 1 and all(f"{name}.txt" in error for name in "abc")


@pytest.fixture(scope="module")
def shipped():
    return crossevent.load()


@pytest.mark.sample
@pytest.mark.parametrize(("language", "name"), CASES)
@settings(max_examples=1)
@given(random=st.randoms(use_true_random=True))
def test_the_shipped_models_find_the_same_in_each_form(shipped, language, name, random):
    text = min(ARTICLES[language], key=len)
    clean, found = map(findings, shipped([text, varied(text, name, random)]))
    assert clean[1] and found == clean


@pytest.mark.sample
def test_the_shipped_models_read_a_headline_and_rare_characters(shipped):
    assert findings(shipped("合肥货车起火"))[2][0][0] == ("起火", "Disaster.Fire")
    assert ("王𬀩", "PER") in findings(shipped("司机王𬀩受伤，[SEP]随后被送往医院。"))[1]
