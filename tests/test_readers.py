import unicodedata

import pytest
from conftest import ROOT
from toy import parse

from crossevent import CrosseventError, Event, Span
from crossevent.corpora.formats import read_documents

CEC = """<?xml version="1.0" encoding="UTF-8"?>
<Body>
  <Title>货车起火</Title>
  <Content>
    <Paragraph>
      <Sentence>
        <Event eid="e1">
          <Time tid="t1">8日凌晨</Time>，
          <Object oid="o1-o2"><location lid="l1">合肥</location>一辆货车</Object>
          <Denoter type="emergency" did="d1">起火</Denoter>
        </Event>
        <Event eid="e2">
          随后
          <Denoter type="stateChange" did="d2">烧毁</Denoter>。
        </Event>
      </Sentence>
    </Paragraph>
  </Content>
</Body>
"""
SAMPLES = {
    "a.xml": CEC,
    "a.markup": "=== a\n[合肥]{LOC Location>1}一辆货车[起火]{emergency#1=fire}。\n",
    "a.conll": "合 B-LOC\n肥 I-LOC\n起 O\n火 O\n\n南 B-LOC\n京 I-LOC\n",
    "a.jsonl": '{"text": "合肥起火", "entities": [{"start": 0, "end": 2, "label": "LOC"}]}\n',
}


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_documents(tmp_path / name, **options)

    return read


def mentions(document, layer):
    return [(document.text[span.start : span.end], span.label) for span in document.spans(layer)]


def test_cec_drops_indentation_and_keeps_nested_lower_case_and_shared_arguments(read):
    (document,) = read("a.xml", CEC)
    assert document.text == "8日凌晨，合肥一辆货车起火随后烧毁。"
    assert document.metadata == {"title": "货车起火"}
    assert mentions(document, "triggers") == [("起火", "emergency"), ("烧毁", "stateChange")]
    time, place, lorry = Span(0, 4, "Time"), Span(5, 7, "Location"), Span(5, 11, "Object")
    assert [event.arguments for event in document.events] == [(time, place, lorry), (lorry,)]


def test_markup_gives_an_event_its_status():
    (document,) = parse("[a]{fire#1:negated=x} [b]{fire#2：Possible} [c]{fire#3=x}")
    found = [(event.status, event.chain) for event in document.events]
    assert found == [("negated", 0), ("possible", 1), (None, 0)]


def test_markup_holds_names_events_chains_and_plain_brackets():
    (document,) = parse(
        "[[合肥]{LOC}货车]{Object>1,2}[起火]{emergency#1=fire}\\[图\\]\n"
        "[大火]｛emergency＃2＝fire｝[灭]{action#3}于[今天]{Time>}"
    )
    assert document.text == "合肥货车起火[图]\n大火灭于今天"
    assert mentions(document, "entities") == [("合肥", "LOC")]
    assert document.events == (
        Event(Span(4, 6, "emergency"), (Span(0, 4, "Object"),), 0),
        Event(Span(10, 12, "emergency"), (Span(0, 4, "Object"),), 0),
        Event(Span(12, 13, "action"), (), 1),
    )
    assert document.unlinked_arguments == (Span(14, 16, "Time"),)


@pytest.mark.parametrize(
    "tags",
    [
        "B-LOC I-LOC I-LOC B-LOC O",
        "I-LOC I-LOC I-LOC B-LOC O",
        "B-LOC I-LOC E-LOC S-LOC O",
        "B-LOC M-LOC E-LOC S-LOC O",
        "b-loc i-loc i-loc b-loc o",
    ],
)
@pytest.mark.parametrize(
    "row",
    [
        "{1} {2}",
        "{1}\t{2}",
        "{0}\t{1}\t{2}\t-",
        "{0}0 {1} {2}",
        "\t{0}\t{1}\t{2}",
        "{1}{0}\t{2}",
        "{1} NN B-NP {2}",
    ],
)
def test_columns_in_every_scheme_and_layout(read, tags, row):
    pairs = zip("南京市沪火", tags.split(), strict=True)
    rows = [row.format(number, *pair) for number, pair in enumerate(pairs, start=1)]
    (document,) = read("a.conll", "# text = 南京市沪火\n" + "\n".join(rows))
    assert document.text == "南京市沪火"
    assert mentions(document, "entities") == [("南京市", "LOC"), ("沪", "LOC")]


@pytest.mark.parametrize("gap", [" ", "\t"])
@pytest.mark.parametrize("extra", [[], ["NN"]])
def test_a_token_may_be_a_hash_or_a_space(read, gap, extra):
    pairs = zip("合肥 #火\u3000", ["I-LOC", "I-LOC", "O", "B-TAG", "I-TAG", "O"], strict=True)
    rows = [gap.join([token, *extra, tag]) for token, tag in pairs]
    (document,) = read("a.conll", "\n".join(["-DOCSTART- -X- O", "", "# a comment", *rows]))
    assert document.text == "合肥 #火\u3000"
    assert mentions(document, "entities") == [("合肥", "LOC"), ("#火", "TAG")]


def test_tags_may_come_before_their_tokens(read):
    (document,) = read("a.conll", "B-LOC Hanoi\nO burns\n", tag_column=1)
    assert (document.text, document.entities) == ("Hanoi burns", (Span(0, 5, "LOC"),))


def test_lower_case_tags_take_the_files_own_spelling(read):
    (document,) = read("a.conll", "# note: plan o\n昨 b-Time\n天 i-time\n火 b-trigger:fire\n")
    assert mentions(document, "entities") == [("昨天", "Time")]
    assert mentions(document, "triggers") == [("火", "fire")]


@pytest.mark.parametrize("link", ["》1、2", "> 1, 2", "＞１，２"])
def test_markup_as_an_input_method_types_it(read, link):
    typed = "＝＝＝ a\n[货车]{Object%s}[起火]{fire#1}[爆炸]{blast#2}"
    clean = typed.replace("＝", "=") % ">1,2"
    assert read("a.markup", typed % link) == read("a.markup", clean)


def test_json_takes_whole_floats_and_says_which_keys_spans_lose(cli, tmp_path):
    line = SAMPLES["a.jsonl"].replace("2,", '2.0, "score": 0.9,')
    (tmp_path / "a.jsonl").write_text(line, encoding="utf-8")
    _, out, err = cli("convert", tmp_path / "a.jsonl")
    assert '"end": 2, "text": "合肥"' in out
    assert "spans do not keep the keys score" in err


def test_damaged_utf8_is_not_misread_in_silence(cli, tmp_path):
    (tmp_path / "a.txt").write_bytes("Hà Nội cháy lớn. ".encode() * 20 + b"caf\xe9 au lait")
    assert "a.txt: not valid UTF-8, so read as cp125" in cli("convert", tmp_path / "a.txt")[2]


def test_utf16_without_a_mark_is_read_when_named(read):
    assert read("a.txt", "合肥起火".encode("utf-16-le"), encoding="UTF-16LE")[0].text == "合肥起火"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_words_are_joined_by_spaces_and_docstart_groups_sentences(read, form):
    text = unicodedata.normalize(form, "-DOCSTART- O\n\nHà B-LOC\nNội I-LOC\n\n# O\ncháy O\n")
    (document,) = read("a.conll", text)
    assert document.text == unicodedata.normalize(form, "Hà Nội\n# cháy")
    assert mentions(document, "entities") == [(unicodedata.normalize(form, "Hà Nội"), "LOC")]


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, name, encoding, line_end):
    saved = f"\n{SAMPLES[name]}\n\n".replace("\n", line_end).encode(encoding)
    assert read(name, saved) == read(name, SAMPLES[name])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("a\x80", "utf-8"),
        ("起火", "gbk"),
        ("消防部門表示，這起火災沒有造成人員傷亡。", "big5"),
        ("Café in São Paulo", "cp1252"),
        ("Hà Nô\u0323i cháy lơ\u0301n", "cp1258"),
    ],
)
def test_a_short_text_is_read_in_its_own_encoding(read, text, encoding):
    assert read("a.txt", text.encode(encoding))[0].text == text


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_each_sentence_of_the_sample_decodes_alone(read, encoding):
    articles = read_documents(ROOT / "data/sample/zh")
    for text in (article.text.partition("。")[0] for article in articles):
        assert read("a.txt", text.encode(encoding))[0].text == text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conll", "a O\nb B_PER\nc O\n", 'a.conll:2: tag "B_PER" is not BIO, BIOES or BMES'),
        ("a.conll", "a O\nb O\nc\n", "a.conll:3: no tag in column 2"),
        ("a.conll", "a O\n# B_TOPIC\nc O\n", 'a.conll:2: tag "B_TOPIC"'),
        ("a.xml", "\n\n" + CEC.replace('type="emergency"', ""), "a.xml:12: "),
        ("a.markup", "合肥{LOC}", "follows no"),
        ("a.markup", "[货车]{Object>1 2}", 'label "2"'),
        ("a.jsonl", SAMPLES["a.jsonl"].replace("2", "9" * 20), '"end" is too large'),
        ("a.conll", "a B-X B-Y\n", "columns 2 and 3 hold tags"),
        ("a.xml", CEC.replace("</Time>", ""), "ill-formed XML"),
        ("a.xml", CEC.replace('type="emergency"', ""), "a.xml:10: <Denoter> has no type"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a><Content>&b;</Content></a>', "not expanded"),
        ("a.markup", "\n[货车]{Object>2}", "a.markup:2: Object>2 names an event with no trigger"),
        ("a.markup", "[货车起火", "never closed"),
        ("a.jsonl", '{"text": "a"}\n{"text"', "a.jsonl:2: not JSON"),
        ("a.json", '[\n{"text": "a"},\n{"body": "b"}\n]', "a.json: item 2: .text. is missing"),
        ("a.jsonl", '{"text": NaN}', '"text" must be a string, not null'),
        ("a.jsonl", '{"body": "a"}', '"text" is missing'),
        ("a.jsonl", SAMPLES["a.jsonl"].replace("2", "9"), "0-9 is not a span"),
        ("a.jsonl", SAMPLES["a.jsonl"].replace("0,", '0, "text": "肥",'), "the text there is"),
        ("a.parquet", "text", "not Parquet"),
        ("a.docx", "text", "cannot be read as a Word file"),
        ("a.dat", "text", "its suffix names no format"),
    ],
)
def test_a_malformed_file_names_the_place_and_the_cause(read, name, content, message):
    with pytest.raises(CrosseventError, match=message):
        read(name, content)


def test_the_sample_is_large_and_varied():
    articles = read_documents(ROOT / "data/sample/zh")
    assert len({article.text for article in articles}) == len(articles) >= 60
    triggers = [text for article in articles for text, _ in mentions(article, "triggers")]
    assert len(set(triggers)) > len(triggers) / 3


def test_biluo_tags_are_read(tmp_path):
    (tmp_path / "a.conll").write_text("Ann U-PER\nJo B-PER\nLee L-PER\nran O\n")
    [document] = read_documents(tmp_path / "a.conll")
    assert [document.text[s.start : s.end] for s in document.entities] == ["Ann", "Jo Lee"]
