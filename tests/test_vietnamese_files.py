import unicodedata

import pytest

from crossevent import CrosseventError, Document, Span
from crossevent.corpora.datasets.dictionaries import read_columns, read_public
from crossevent.corpora.datasets.loading import (
    CorpusSettings,
    load_corpus,
    load_wikiann,
    wikipedia_lines,
)
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import read_documents
from crossevent.scoring.tasks import score_vietnamese_entities
from crossevent.text.passages import passages
from crossevent.text.sentences import sentences
from crossevent.text.vietnamese import respell
from crossevent.text.words import entry, words

PAIRS = [("peace", "hòa_bình"), ("hanoi", "hà_nội"), ("go", "đi")]
VLSP = """<title>Tin</title>
<editor>VLSP 2016</editor>
-DOCSTART-
<s>
Đại học\tN\tB-NP\tB-ORG\tO
Huế\tNNP\tI-NP\tI-ORG\tB-LOC
ở\tE\tB-PP\tO\tO
Việt_Nam\tNNP\tB-NP\tB-LOC\tO
</s>
<s>
Lan\tNNP\tB-NP\tB-PER\tO
</s>
"""


def test_both_placements_of_a_tone_and_both_forms_are_one_spelling():
    assert respell(unicodedata.normalize("NFD", "Hoà_bình, thuỷ, KHOẺ")) == "Hòa bình, thủy, KHỎE"
    assert respell("quý hoàn ngoài huỳnh hoặc") == "quý hoàn ngoài huỳnh hoặc"


@pytest.mark.parametrize(
    ("language", "unit", "text", "expected"),
    [
        ("vi", "word", "Sinh viên học văn hoá.", "sinh_viên học văn_hóa ."),
        ("vi", "syllable", "Sinh viên yêu hoà bình.", "sinh viên yêu hòa bình ."),
        ("zh", "word", "学生喜欢和平", "学生 喜欢 和平"),
        ("en", "word", "Top 10", "top 00"),
    ],
)
def test_units_group_into_words(language, unit, text, expected):
    (passage,) = passages(Document("a", text))
    found = words(passage.text, passage.units, language, unit)
    assert " ".join(entry(word, language) for word in found) == expected


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_vietnamese_sentences_end_after_short_syllables_but_not_abbreviations(form):
    parts = [
        unicodedata.normalize(form, s) for s in ("Bà ở TP. Huế.", "ThS. Lan ra nước.", "20 ca")
    ]
    document = Document("a", " ".join(parts), "vi")
    assert [document.text[start:end] for start, end in sentences(document)] == parts


@pytest.mark.parametrize(
    "text",
    [
        "peace\thòa bình\nHanoi\tHà Nội\ngo\tđi",
        "\ufeffEnglish;Vietnamese\r\npeace;hoà bình\r\n;\r\nHanoi;Hà_Nội\r\ngo;đi\r\n",
        '"hòa bình",peace\nHà Nội, Hanoi\n\nđi,go,\n',
        unicodedata.normalize("NFD", "peace hòa bình\nHanoi  Hà Nội\ngo đi\n"),
    ],
)
def test_a_dictionary_reads_the_same_however_it_is_saved(tmp_path, text):
    (tmp_path / "words.txt").write_bytes(text.encode())
    assert read_columns(tmp_path / "words.txt", "en") == PAIRS


@pytest.mark.parametrize(
    ("text", "language", "message"),
    [
        ("go\tđi\npeace\n\nsea\tbiển", "en", r"txt:2: not two columns"),
        ("和平\thòa bình", "en", "no column in the source language"),
        ("go\tđi", "zh", "no column in the source language"),
        ("hòa bình peace\nđi go", "en", "put a tab"),
    ],
)
def test_a_faulty_dictionary_names_its_fault(tmp_path, text, language, message):
    (tmp_path / "words.txt").write_bytes(text.encode())
    with pytest.raises(CrosseventError, match=message):
        read_columns(tmp_path / "words.txt", language)


@pytest.mark.parametrize(
    ("name", "language", "pair"),
    [
        ("wiktionary", "en", ("hanoi", "hà_nội")),
        ("wiktionary", "zh", ("河内", "hà_nội")),
        ("muse-en-vi", "en", ("and", "và")),
        ("hanviet", "zh", ("国", "quốc")),
    ],
)
def test_public_dictionaries(mirror, tmp_path, name, language, pair):
    assert pair in read_public(name, downloaded(name, tmp_path), language)


def test_vlsp_gives_the_outer_names_in_plain_text(tmp_path):
    (tmp_path / "a.conll").write_bytes(VLSP.replace("\n", "\r\n").encode("utf-8-sig"))
    (document,) = read_documents(tmp_path, "vlsp")
    assert (document.text, document.language) == ("Đại học Huế ở Việt Nam\nLan", "vi")
    names = [(document.text[s.start : s.end], s.label) for s in document.entities]
    assert names == [("Đại học Huế", "ORG"), ("Việt Nam", "LOC"), ("Lan", "PER")]


def test_vlsp_never_takes_chunks_for_names(tmp_path):
    (tmp_path / "a").write_text("1\tHuế\tNNP\tB-NP\tB-LOC\n2\tở\tE\tB-PP\tO\n", "utf-8")
    assert [s.label for s in read_documents(tmp_path / "a", "vlsp")[0].entities] == ["LOC"]
    (tmp_path / "a").write_text("ở E B-PP O O\nHà Nội NNP B-NP B-LOC O\n", "utf-8")
    with pytest.raises(CrosseventError, match="a:2: 6 columns"):
        read_documents(tmp_path / "a", "vlsp")


def test_a_header_orders_a_dictionary_and_a_cell_may_list_words(tmp_path):
    (tmp_path / "a").write_text("vi = en\nnhà, cá = house\n", "utf-8")
    assert read_columns(tmp_path / "a", "en") == [("house", "nhà"), ("house", "cá")]


def test_a_space_in_chinese_wikiann_splits_no_name(tmp_path):
    for name in ("train", "dev"):
        (tmp_path / f"{name}-zh.tsv").write_text("#\tO\n北\tB-LOC\n#\tO\n京\tI-LOC\n", "utf-8")
    (document,) = load_wikiann(tmp_path, "zh")["test"]
    assert (document.text, document.entities) == ("北京", (Span(0, 2, "LOC"),))


def test_wikipedia_comes_as_json_lines_too(tmp_path):
    (tmp_path / "wiki_00").write_text('{"text": "a\\nb"}\n{"text": "c"}\n')
    assert list(wikipedia_lines(tmp_path)) == ["a", "b", "c"]


def test_wikiann_has_its_sizes_and_its_repeated_sentences(mirror, tmp_path):
    splits = load_corpus(CorpusSettings(corpus="wikiann", path=""), downloaded("wikiann", tmp_path))
    assert [len(documents) for documents in splits.values()] == [19000, 1000, 10000]
    scores = score_vietnamese_entities(
        splits["test"], splits["test"], splits["train"] + splits["dev"]
    )
    pairs = zip(scores["overall"].documents, scores["unseen"].documents, strict=True)
    assert sum(whole != unseen for whole, unseen in pairs) == 2887
