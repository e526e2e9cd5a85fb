import json
import unicodedata
from functools import cache

import opencc
import pytest
from conftest import ROOT

from crossevent import CrosseventError
from crossevent.core.decoding import decode
from crossevent.corpora.datasets.dictionaries import read_columns
from crossevent.corpora.formats import read_documents
from crossevent.corpora.formats.parallel import read_parallel
from crossevent.papers.vectors.files import read_vec

TONES = "\u0300\u0301\u0303\u0309\u0323"
SAVED_AS = [
    *((language, "utf-8-sig") for language in ("zh", "en", "vi")),
    *((language, "utf-16") for language in ("zh", "en", "vi")),
    ("zh", "gb18030"),
    ("zh", "cp950"),
    ("en", "cp1252"),
    ("vi", "cp1258"),
]
# The files of each reader, with TEXT where an article goes.
FILES = {
    "text": {"a.txt": "TEXT"},
    "jsonl": {"a.jsonl": '{"id": "a", "text": "TEXT"}\r\n'},
    "csv": {"a.csv": 'id;text\r\n1;"TEXT"\r\n'},
    "markup": {"a.markup": "=== a\r\nTEXT\r\n"},
    "cec": {"a.xml": '<?xml version="1.0" encoding="UTF-8"?><a><Content>TEXT</Content></a>'},
    "brat": {"a.ann": "", "a.txt": "TEXT"},
    "casie": {"a.json": '{"content": "TEXT"}'},
    "columns": {"a.conll": "TEXT\tO\r\n"},
    "conll2012": {"a.conll": "#begin document (a)\r\nTEXT\t-\r\n#end document\r\n"},
    "ace": {"a.apf.xml": '<a><document DOCID="a"/></a>', "a.sgm": "<DOC>TEXT</DOC>"},
}


def tones_apart(letter):
    """Windows-1258 has no letter with both a hat and a tone."""
    if letter.encode("cp1258", "ignore"):
        return letter
    parts = unicodedata.normalize("NFD", letter)
    bare = unicodedata.normalize("NFC", "".join(part for part in parts if part not in TONES))
    return bare + "".join(part for part in parts if part in TONES)


@cache
def articles(language, encoding):
    texts = [document.text for document in read_documents(ROOT / "data/sample" / language)[:20]]
    if encoding == "cp950":
        texts = [f"{text}那裏的碁" for text in map(opencc.OpenCC("s2t").convert, texts)]
    elif encoding == "cp1258":
        texts = ["".join(map(tones_apart, text)) for text in texts]
    elif encoding == "cp1252":
        names = ["São Paulo", "Nicolò", "the mayor’s", "£5m"]
        texts = [text.replace(" ", f" {names[n % 4]} ", 1) for n, text in enumerate(texts)]
    return [text.encode(encoding, "ignore").decode(encoding) for text in texts]


@pytest.mark.parametrize(("language", "encoding"), SAVED_AS)
def test_short_and_long_articles_are_detected(language, encoding):
    texts = articles(language, encoding)
    for text in (*(text[:100] for text in texts), *texts, "\n".join(texts * 10)):
        assert decode(text.encode(encoding), "a") == text


def test_a_doubtful_reading_gets_a_note_and_chinese_none(caplog):
    decode(articles("zh", "gb18030")[0].encode("gb18030"), "sound")
    english = articles("en", "utf-16")[0].encode("ascii", "ignore")
    decode("£5m in São Paulo. ".encode() + english + b" the mayor\x92s", "damaged")
    assert caplog.messages == ["damaged: not valid UTF-8, so read as gb18030"]


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize(("language", "encoding"), SAVED_AS[5:])
def test_every_reader_detects_them(tmp_path, format, language, encoding):
    text = " ".join(articles(language, encoding)[0].replace('"', "").split())
    for name, content in FILES[format].items():
        (tmp_path / name).write_bytes(content.replace("TEXT", text).encode(encoding))
    assert [document.text for document in read_documents(tmp_path, format)] == [text]


def test_a_named_encoding_overrules_and_names_the_line_that_it_cannot_read(tmp_path, monkeypatch):
    monkeypatch.setattr("crossevent.corpora.formats.source.BLOCK_BYTES", 7)
    (tmp_path / "a.csv").write_bytes("text\na\n火\n".encode("big5"))
    assert read_documents(tmp_path, encoding="Big5")[1].text == "火"
    with pytest.raises(CrosseventError, match=r"a\.csv:3: not text in utf-8"):
        read_documents(tmp_path, encoding="utf-8")


def test_a_streamed_file_keeps_the_encoding_of_its_start(tmp_path, monkeypatch):
    monkeypatch.setattr("crossevent.corpora.formats.source.BLOCK_BYTES", 7)
    texts = ["plain", articles("zh", "cp950")[0], "起火", "火"]
    lines = (json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)
    (tmp_path / "a.jsonl").write_bytes("".join(lines).encode("cp950"))
    assert [document.text for document in read_documents(tmp_path)] == texts


@pytest.mark.parametrize("name", ["utf-9", "base64"])
@pytest.mark.parametrize(
    "read",
    [
        lambda path, name: read_documents(path, encoding=name),
        lambda path, name: read_columns(path, "en", name),
        lambda path, name: list(read_vec(path, name)),
        read_parallel,
    ],
)
def test_a_misspelt_encoding_is_one_line(tmp_path, read, name):
    (tmp_path / "a.tsv").write_text("a\tO\n")
    with pytest.raises(CrosseventError, match=f'^"{name}" is not an encoding; name one such as'):
        read(tmp_path / "a.tsv", name)
