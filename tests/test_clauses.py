"""From a document to its mentions in both languages: translation, parses and clauses."""

from dataclasses import replace

import pytest
from toy import parse

from crossevent import CrosseventError, Document, Event, Span
from crossevent.papers.coreference.augment import require_survival, survival, translate_documents
from crossevent.papers.coreference.mentions import (
    REACH,
    Mention,
    mentions,
    parse_sentences,
    parsed_mention,
    parsed_mentions,
    second_views,
)
from crossevent.papers.translation.dictionary import DictionaryTranslator
from crossevent.papers.translation.interface import Direction, Translation
from crossevent.text.parses import ParserSettings, Word, load_parser
from crossevent.text.sentences import sentences

SPACY = ParserSettings(library="spacy", en=None, zh=None)
GLOSS = DictionaryTranslator(Direction.ZH_EN).translate_batch
(FIRE,) = parse("[工厂]{Object>1,2}[爆炸]{a#1=x}，[了]{b#3}。[警察]{P>2}调查[爆炸]{a#2=x}。")


def cut(text, span):
    return text[span.start : span.end]


@pytest.mark.parametrize(
    ("trigger", "arguments", "words", "clause"),
    [
        (2, [(0, 5)], "heads", "刚刚宣誓就任的行政长官董建华也应邀"),
        (9, [], "heads", "应邀参加成立典礼"),
        (8, [], "dependents", "参加成立典礼"),
        (9, [], "dependents", "成立"),
    ],
)
def test_the_papers_example(trigger, arguments, words, clause):
    spelt = "刚刚 宣誓 就任 的 行政长官 董建华 也 应邀 参加 成立 典礼 并且 致词"
    heads = [1, 5, 1, 1, 5, 7, 7, 7, 7, 10, 8, 12, 7]
    parsed, text = [], ""
    for word, head in zip(spelt.split(), heads, strict=True):
        parsed.append(Word(len(text), len(text) + len(word), "X", head))
        text += word
    spans = tuple(Span(parsed[a].start, parsed[b - 1].end, "Person") for a, b in arguments)
    reading = parsed_mention(Mention(text, parsed[trigger][:2], spans), parsed, words)
    assert "".join(reading.words[slice(*reading.clause)]) == clause


def test_translation_carries_triggers_arguments_attributes_and_chains():
    tensed = replace(FIRE, events=tuple(replace(e, attributes={"tense": 1}) for e in FIRE.events))
    (english,) = translate_documents([tensed], "zh", GLOSS)
    assert ["explo" in cut(english.text, e.trigger) for e in english.events] == [True, True]
    assert [[cut(english.text, a) for a in e.arguments] for e in english.events] == [
        ["factory"],
        ["police"],
    ]
    assert {(e.type, e.chain, e.attributes["tense"]) for e in english.events} == {("a", 0, 1)}
    assert [view is None for view in second_views(FIRE, english)] == [False, True, False]
    assert survival([english])["survived"] == 66.67
    with pytest.raises(CrosseventError, match=r"only 66\.67% of the triggers"):
        require_survival(survival([english]), 90, "corpus")


def test_a_trigger_that_the_translator_drops_is_glossed_and_counted():
    (english,) = translate_documents([FIRE], "zh", lambda texts: [Translation("No.")] * len(texts))
    assert english.text == translate_documents([FIRE], "zh", GLOSS)[0].text
    assert (survival([english])["glossed"], survival([english])["kept"]) == (66.67, 0)


def test_spacy_parses_both_languages():
    text = "Police said on Monday that a fire destroyed the mill, and it rained."
    english = Document("e", text, "en", events=(Event(Span(29, 33, "a")),))
    parses = parse_sentences([english, FIRE], SPACY)
    (fire,) = parsed_mentions(english, None, parses, "heads")["en"]
    assert (fire.words[fire.head], fire.tags[fire.head]) == ("fire", "NOUN")
    assert " ".join(fire.words[slice(*fire.clause)]) == "said on Monday that a fire destroyed"
    last = parsed_mentions(FIRE, None, parses, "heads")["zh"][-1]
    assert (last.words, last.tags[0]) == (["警察", "调查", "爆炸", "。"], "NOUN")


def test_a_missing_pipeline_is_named():
    with pytest.raises(CrosseventError, match='"nowhere", which is not installed'):
        load_parser(SPACY.model_copy(update={"en": "nowhere"}), "en")


def test_every_trigger_has_words_however_odd_its_place():
    text = "Ａ  fire. It\nspread" + " on" * 400
    spans = [(3, 7), (9, 18), (7, 7), (len(text), len(text)), (601, 603)]
    found = mentions(Document("a", text, "en", events=tuple(Event(Span(*s, "a")) for s in spans)))
    assert [m.text[slice(*m.trigger)] for m in found] == ["fire", "It spread", ".", "n", "on"]
    assert len(found[-1].text) <= 2 * REACH + 2
    assert mentions(Document("a", " ", events=(Event(Span(0, 1, "a")),))) == [None]


def test_english_stops_after_numbers_and_acronyms_but_not_after_titles():
    parts = ["It began in 2017.", "Mr. J. Lee of the U.S. Navy told the FBI.", "So be it.", "End"]
    document = Document("a", " ".join(parts), "en")
    assert [document.text[a:b] for a, b in sentences(document)] == parts
