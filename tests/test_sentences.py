"""One splitter for every language, and what in a text is no word."""

from itertools import accumulate

import pytest

import crossevent
from crossevent import Document, Span
from crossevent.corpora.download import downloaded
from crossevent.papers.translation.interface import Direction, Translation, Translator
from crossevent.papers.translation.sentences import translate
from crossevent.scoring.counts import Counts
from crossevent.text.passages import passages, sentences_of
from crossevent.text.sentences import sentences

CUT = [
    "Tài xế được chuyển về TP.HCM. |Cảnh sát đang điều tra ở TP. Huế.",
    "Cảnh sát tạm giữ Lê Thị C. |Tài xế bỏ trốn khỏi Q. Tân Bình.",
    "Ông T. cho biết PGS.TS. Lan và ông B. Obama đã đến.",
    "Cảnh_sát tạm_giữ ông Nam tại Cần_Thơ . |Ba người bị_thương ở TP . HCM .",
    "A storm hit Tampa on Friday . |Crews searched the bay at 5 a . m . Sunday .",
    "A 6 . 1 quake shook the U . S . coast , L . A . officials said . ''",
    "A storm hit Tampa on Friday.|Crews searched the bay.",
    "The plant closed in 1999. |The town shrank.",
    "He was held by the FBI. |Police said so. |20 people fled.",
    "Mr. George W. Bush met Gen. Lee in the U.S. on Jan. 5 at 3 p.m. Monday. |He left.",
    "She flew to the U.K. |She met J. A. Smith of Acme Inc. |The deal closed.",
    'He said "Go." |"Why?" she asked. |Yahoo! said no.',
    "Sales at Amazon.com rose 3.5%. |Node.Js did not.",
    "It was in Austin, TX. |The shop is on Main St. |They met Dr. He.",
    "Five died.[1] |**Two fled.** |One was shot.|FBI agents came.",
    "Ông Nguyễn V. Hùng bị bắt ở Huế.",
    "昨天发生火灾．|警方赶到现场．",
    "police came in 2008. |mr. holt left. |why? |nobody knows.",
    "POLICE HELD MR. HOLT. |HE WAS FREED.",
    '他说：“起火了。|快跑。”|大家跑了!|约翰.史密斯说:"好。"|“快跑！”他喊道。',
    "合肥一辆货车今天凌晨起火.|消防队员很快将火扑灭.",
    "See https://example.org/a.Html?b=1 now. |He said &quot;no.&quot; |She left.",
    "<p>A mill burned</p>|Two fled<br>|One stayed",
]


@pytest.mark.parametrize("language", [None, "en", "vi", "zh"])
@pytest.mark.parametrize("marked", CUT)
def test_the_same_cuts_whatever_language_is_named(marked, language):
    text = marked.replace("|", "")
    found = [text[start:end] for start, end in sentences(Document("", text, language))]
    assert [each for each in found if each != "<p>"] == [
        each.strip().removeprefix("<p>") for each in marked.split("|")
    ]


@pytest.mark.parametrize("language", ["en", "vi"])
def test_joined_lines_of_news_are_cut_again(mirror, tmp_path, language):
    file = downloaded("alt-en-vi", tmp_path) / f"examples/data/dev.{language}"
    lines = [line.strip() for line in file.read_text("utf-8").strip().split("\n")]
    gold = {end - 1 for end in accumulate(len(line) + 1 for line in lines)}
    found = {end for _, end in sentences(Document("", " ".join(lines)))}
    assert Counts.of(gold, found).scores()["f1"] >= 98


@pytest.mark.parametrize("cut", [passages, sentences_of])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("See https://example.org/Mill-fire_kills, now", "See , now"),
        ("See www.example.org or example.net.au/fire or tips@example.org", "See or or"),
        ("见http://example.org/a起火", "见 起 火"),
        ("Amazon.com and/or R&D", "Amazon . com and / or R & D"),
        ("D&#39;Arcy &amp;amp; Caf&eacute;", "D &#39; Arcy &amp;amp; Caf&eacute;"),
        (
            '<a href="/fire">Mill</a><script>push("a<b")</script><!-- fire --> 3 <b 4',
            "Mill 3 < b 4",
        ),
    ],
)
def test_addresses_tags_and_references_are_no_words(cut, text, words):
    for language in ("en", "vi"):
        found = cut(Document("", text, language))
        assert [text[a:b] for each in found for a, b in each.origins] == words.split()


def test_no_span_holds_an_address_and_no_name_a_chinese_space():
    [passage] = passages(Document("", "at https://example.org on Monday"))
    assert passage.cut_at_gaps([Span(0, 3, "a")]) == [Span(0, 1, "a"), Span(1, 3, "a")]
    [passage] = sentences_of(Document("", "赵明　钱小芳 孙　丽", "zh"))
    names = passage.to_document(passage.cut_at_gaps([Span(0, 7, "PER")], are_names=True))
    assert [(name.start, name.end) for name in names] == [(0, 2), (3, 6), (7, 10)]
    assert passage.cut_at_gaps([Span(0, 7, "Participant")]) == [Span(0, 7, "Participant")]


def test_a_translator_that_takes_one_sentence_gets_one(tmp_path):
    class Echo(Translator):
        direction, identity, longest, batch_size = Direction.EN_ZH, "echo", 400, 8
        takes_one_sentence = True

        def translate_batch(self, given):
            return [Translation(f"<{each}>") for each in given]

    [found] = translate(Echo(), ["Mr. Holt left in 2008. He [came. Back] later."], tmp_path / "c")
    assert found.text == "<Mr. Holt left in 2008.><He [came. Back] later.>"


@pytest.fixture(scope="module")
def shipped():
    return crossevent.load()


def quoted(document, spans):
    return [document.text[span.start : span.end] for span in spans]


@pytest.mark.sample
def test_the_shipped_models_keep_each_sentences_arguments_to_it(shipped):
    found = shipped("Police arrested a man in Tampa on Friday.Gunmen attacked a bus near Kabul .")
    assert [quoted(found, event.arguments) for event in found.events] == [
        ["Police", "a man", "Tampa", "Friday"],
        ["Gunmen", "a bus", "Kabul"],
    ]


@pytest.mark.sample
def test_the_shipped_models_read_names_beside_spaces_references_and_addresses(shipped):
    found = shipped("（记者 赵志明　钱小芳　孙丽）昨天南京发生火灾。")
    assert quoted(found, found.entities) == ["赵志明", "钱小芳", "孙丽", "南京"]
    found = shipped(
        "Sean O&#39;Neill posted &quot;no&quot; at https://example.org/Denver-fire-kills."
    )
    assert quoted(found, found.entities) == ["Sean O&#39;Neill"]
    assert quoted(found, found.spans("triggers")) in ([], ["posted"])
