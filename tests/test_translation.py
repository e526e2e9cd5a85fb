"""What all translators share, the dictionary, and span projection."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossevent import CrosseventError
from crossevent.core.pairs import LinkedPair, Pair
from crossevent.papers.translation.dictionary import DictionaryTranslator
from crossevent.papers.translation.interface import (
    Aligner,
    Alignment,
    Direction,
    Translation,
    Translator,
)
from crossevent.papers.translation.metrics import alignment_errors, error_rate, quality, survival
from crossevent.papers.translation.projection import Outcome, project
from crossevent.papers.translation.sentences import translate


def diagonal(text):
    characters = [(n, n + 1) for n in range(len(text))]
    return Alignment(characters, characters, np.eye(len(text), dtype=np.float32)[None])


class Echo(Translator):
    direction, identity, longest, batch_size = Direction.ZH_EN, "echo", 8, 2

    def __init__(self):
        self.asked = []

    def translate_batch(self, sentences):
        if "fail" in sentences:
            raise KeyboardInterrupt
        self.asked += sentences
        return [Translation(sentence, diagonal(sentence)) for sentence in sentences]


def links(source, translation):
    alignment = translation.alignment
    return [
        (source[slice(*alignment.source[column])], translation.text[slice(*extent)])
        for extent, column in zip(alignment.target, alignment.weights[-1].argmax(1), strict=True)
    ]


@given(st.text("火灾，。 a1,\n𠀀", max_size=50))
def test_a_long_sentence_is_cut_and_joined_with_nothing_lost(tmp_path_factory, text):
    echo = Echo()
    (found,) = translate(echo, [text], tmp_path_factory.mktemp("cache") / "c")
    assert all(len(piece) <= echo.longest for piece in echo.asked)
    assert "".join(found.text.split()) == "".join(text.split())
    if text.strip():
        assert all(source == target for source, target in links(text, found))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("专家自[北京、上海]来", "专家自"),
        ("火灾事故造成1,000人死亡", "火灾事故造成"),
        ("“救出来。”随后，他说", "“救出来。”"),
        ("着火了?快点来救人吧", "着火了?"),
        ("ab, U.S. aid", "ab,"),
    ],
)
def test_a_cut_spares_marked_spans_numbers_quotes_and_abbreviations(tmp_path, text, first):
    echo = Echo()
    translate(echo, [text], tmp_path / "c")
    assert first in echo.asked


@pytest.mark.parametrize(
    ("direction", "text", "gloss"),
    [
        ("zh_en", "2019年3月5日", "2019 year 3 month 5 day"),
        ("en_zh", "It won't, it didn't, it can’t...", "它不会，它不，它不能..."),
    ],
)
def test_the_dictionary_keeps_dates_and_negation(direction, text, gloss):
    assert DictionaryTranslator(Direction(direction)).translate_batch([text])[0].text == gloss


def test_an_interrupted_run_loses_nothing(tmp_path):
    first, second = Echo(), Echo()
    with pytest.raises(KeyboardInterrupt):
        translate(first, ["a", "fail", "bc", "a"], tmp_path / "c")
    found = translate(second, ["bc", "new", "a"], tmp_path / "c")
    assert (first.asked, second.asked) == (["a", "bc"], ["new"])
    assert links("bc", found[0]) == [("b", "b"), ("c", "c")]
    second.identity = "another"
    translate(second, ["a"], tmp_path / "c")
    assert second.asked == ["new", "a"]


def test_a_huge_sentence_is_refused(tmp_path):
    with pytest.raises(CrosseventError, match="5001 characters"):
        translate(Echo(), ["火" * 5001], tmp_path / "c")


@pytest.mark.parametrize(
    "text", ["林若川說：會議發生３起火災。", "林若川 说:会议\u200b发生3起火灾。"]
)
def test_the_dictionary_aligns_with_the_text_as_given(text):
    (found,) = DictionaryTranslator(Direction.ZH_EN).translate_batch([text])
    assert found.text.startswith("Lin Ruochuan said: meeting happen 3 ")
    assert links(text, found)[1] == ("若川", "Ruochuan")
    assert links(text, found)[-2][0] == text[-3:-1]


def test_the_dictionary_glosses_english_phrases_and_inflections():
    text = "The thieves left San Francisco."
    (found,) = DictionaryTranslator(Direction.EN_ZH).translate_batch([text])
    assert links(text, found)[-2:] == [("San Francisco", "旧金山"), (".", "。")]
    assert not any(character.isascii() for character in found.text)


def slices(projection):
    return [span and projection.text[slice(*span)] for span in projection.spans]


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("a truck [caught fire] today", "kept"),
        ("a truck [ caught fire ] today", "kept"),
        ("a truck[caught fire]today", "kept"),
        ("a truck 【caught fire】 today", "repaired"),
        ("a truck ［caught fire] today", "repaired"),
        ("a truck [[caught fire] ] today", "repaired"),
        ("a truck [caught fire today", "lost"),
        ("a [truck] [caught fire] today", "lost"),
        ("a truck caught fire[] today", "lost"),
        ("a truck caught fire today", "lost"),
    ],
)
def test_brackets_are_found_again_or_counted_as_lost(answer, outcome):
    (found,) = project(lambda _: [Translation(answer)], [("货车起火", [(2, 4), (0, 2)])], "zh")
    assert (found.text, found.outcome) == ("a truck caught fire today", outcome)
    assert slices(found) == [None if outcome == "lost" else "caught fire", None]


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("dropped", ["", "[", "]", "[]"])
def test_the_alignment_finds_what_brackets_do_not(language, dropped):
    def echo(sentences):
        spaces = str.maketrans(dropped, " " * len(dropped))
        return [Translation(text.translate(spaces), diagonal(text)) for text in sentences]

    text = "[1] two trucks burn down here"
    (found,) = project(echo, [(text, [(15, 24), (4, 14), (25, 29), (8, 19)])], language)
    assert [part.split() for part in slices(found)] == [
        ["burn", "down"],
        ["two", "trucks"],
        ["here"],
        ["trucks", "burn"],
    ]
    assert found.text.startswith("(1)")
    assert found.outcome == (Outcome.ALIGNED if dropped else Outcome.KEPT)


def test_the_dictionary_keeps_every_marked_word():
    glossed = DictionaryTranslator(Direction.ZH_EN).translate_batch
    (found,) = project(glossed, [("北京发生地震。", [(4, 6), (0, 2)])], "zh")
    assert (found.text, slices(found)) == ("Beijing happen earthquake.", ["earthquake", "Beijing"])
    pairs = [Pair("北京发生地震。", "Beijing happen earthquake.")]
    assert quality(glossed, pairs, Direction.ZH_EN) == pytest.approx({"bleu": 100, "chrf": 100})
    assert survival(glossed, pairs, Direction.ZH_EN)["spans_kept"] == 100
    assert survival(lambda _: [Translation("no")], pairs, Direction.ZH_EN)["spans_lost"] == 100


def test_the_alignment_error_rate_forgives_possible_links():
    gold = LinkedPair(["甲", "乙"], ["a", "b"], {(0, 0), (1, 1)}, {(0, 0), (1, 1), (0, 1)})
    assert error_rate([gold.possible], [gold]) == 0
    assert error_rate([{(0, 0), (0, 1), (1, 0)}], [gold]) == pytest.approx(100 * (1 - 3 / 5))


@pytest.mark.parametrize("direction", Direction)
def test_each_layer_is_scored_in_the_golds_direction(direction):
    class Rotating(Aligner):
        def align(self, pairs):
            extents = {"zh": [(0, 1), (1, 2), (2, 3)], "en": [(0, 1), (2, 3), (4, 5)]}
            right = np.roll(np.eye(3, dtype=np.float32), 1, 0)  # by English, then Chinese
            layers = [right.T, right] if direction.source == "zh" else [right, right.T]
            return [
                Alignment(extents[direction.source], extents[direction.target], np.array(layers))
            ]

    sure = {(0, 1), (1, 2), (2, 0)}
    gold = [LinkedPair(list("甲乙丙"), list("abc"), sure, sure)]
    assert alignment_errors(Rotating(), gold, direction) == {"layer_1_aer": 100, "layer_2_aer": 0}
