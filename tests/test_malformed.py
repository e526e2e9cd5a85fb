import csv
import json
import re
from functools import partial

import pytest
from ace import ENGLISH, write_ace
from test_readers import CEC
from toy import toy_markup

from crossevent import CrosseventError
from crossevent.corpora.datasets.dictionaries import read_columns
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.formats import read_documents
from crossevent.corpora.formats.parallel import read_parallel
from crossevent.papers.vectors.files import read_vec
from crossevent.papers.vectors.sources import VectorFiles, write_source

RUN_TOGETHER = CEC.replace('" did=', '"did=')
SECOND_DECLARATION = CEC.replace("<Body>", '<?xml version="1.0"?><Body>')
AFTER_THE_ROOT = CEC + '<eRelation relType="Causal"/>\n'
ALL_THREE = SECOND_DECLARATION.replace('" did=', '"did=') + "<eRelation/>"
CONLL = "#begin document ({})\na {}\nb {}\n#end document\n"
# A file, its bad lines, and how many of its documents are sound.
MALFORMED = [
    ("a.xml", RUN_TOGETHER, [10, 14], 0),
    ("a.xml", ALL_THREE.replace("\n", "\r"), [2, 10, 14, 20], 0),
    ("a.xml", SECOND_DECLARATION, [2], 0),
    ("a.xml", AFTER_THE_ROOT, [20], 0),
    ("a.xml", ALL_THREE, [2, 10, 14, 20], 0),
    ("a.xml", CEC.replace("货车", "A & B").replace("随后", "&nbsp;"), [3, 9, 13], 0),
    ("a.xml", CEC.replace("</Time>", ""), [11], 0),
    ("a.xml", CEC.replace(" type=", " kind="), [10, 14], 0),
    ("a.xml", "", [1], 0),
    ("a.jsonl", '{"text"\n{"text": "a"}\n{"text": 1}\n' + "[" * 10**5 + '\n{"te', [1, 3, 4, 5], 1),
    ("a.csv", 'id,text\n1,a,b\n2,c\n3,d,e\n4,"f\n5,g\n', [2, 4, 5], 1),
    ("a.conll", "a B_X\nb\n\nc O\nd O\ne O\n\nf X\n", [1, 2, 8], 1),
    ("a.markup", "=== a\n[b\nc]\n=== d\ne\n=== f\n[g]{R>1}\n[h]{R>2}\n===", [2, 3, 7, 8, 9], 1),
    ("a.conll2012", CONLL.format("a", "1)", "(2") + CONLL.format("b", "-", "-"), [2, 3], 1),
    ("a.ann", "T1\tLOC 0 2\t北京\nT2\tLOC 0 2\t合肥\nT3\tLOC 1 2\t沪\n", [1, 3], 0),
    ("a.ann", "E1\tfire:T7\nT1\tLOC 0 2\t北京\n", [1, 2], 0),
    ("a.ann", "T1\tLOC\n\nE2\tfire\n", [1, 3], 0),
]


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@pytest.mark.parametrize(
    ("name", "content", "lines", "sound"), MALFORMED, ids=lambda value: str(value)[:12]
)
def test_every_bad_line_is_named_and_can_be_skipped(cli, tmp_path, name, content, lines, sound):
    files = {name: content, "z.xml": CEC} | ({"a.txt": "合肥起火"} if name == "a.ann" else {})
    folder, output = write(tmp_path / "corpus", files), tmp_path / "out.jsonl"

    def named(notes):
        faults = [line for line in notes.splitlines() if "passed over" not in line]
        return sorted({int(n) for n in re.findall(rf"{name}:(\d+): ", "\n".join(faults))})

    status, _, notes = cli("convert", folder, "-o", output)
    assert (status, named(notes), output.exists()) == (1, lines, False)
    assert notes.endswith("add --skip-bad (skip_bad in params.yaml)\n")
    status, out, notes = cli("convert", folder, "--skip-bad")
    assert (status, named(notes), len(out.splitlines())) == (0, lines, sound + 1)
    assert notes.endswith(f"documents read: {sound + 1}\n")


def test_a_folders_bad_files_are_all_named_and_counted(tmp_path, caplog):
    bad = {"a.xml": RUN_TOGETHER, "c.xml": AFTER_THE_ROOT, "d.parquet": "text", "e.ann": ""}
    bad |= {"f.txt": "a\0b", "g.csv": b"text\n\x81\x8d\xff\x81"}
    write(tmp_path, bad | {"b.xml": CEC})
    with pytest.raises(CrosseventError, match="6 bad files, with each fault listed above"):
        read_documents(tmp_path)
    assert all(name in caplog.text for name in bad)
    assert "a.xml:14: ill-formed XML: two attributes run together" in caplog.text
    assert [document.id for document in read_documents(tmp_path, skip_bad=True)] == ["b.xml"]
    assert "skipped 6 bad files; documents read: 1" in caplog.text


def test_skipping_is_neither_offered_nor_done_where_nothing_is_sound(cli, tmp_path):
    write(tmp_path, {"a.jsonl": '{"body": "a"}\n' * 500})
    status, _, notes = cli("convert", tmp_path / "a.jsonl", "--skip-bad")
    (line,) = notes.splitlines()
    assert status == 1
    assert line.endswith("--text-column (and 499 more faults; is the format right?)")


def test_skipping_is_not_offered_for_the_text_of_vectors(tmp_path):
    write(tmp_path, {"a.jsonl": '{"text": "a"}\n{}\n'})
    with pytest.raises(CrosseventError, match=r"a.jsonl:2") as raised:
        write_source(tmp_path / "out", VectorFiles(path=str(tmp_path)), "path", "zh")
    assert "skip_bad" not in str(raised.value)


@pytest.mark.parametrize("command", ["spans", "coreference"])
def test_a_document_skipped_on_one_side_is_not_scored(cli, tmp_path, command):
    sound = toy_markup(3)
    write(tmp_path, {"gold.markup": sound + "[broken", "found.markup": sound})
    files = (tmp_path / "gold.markup", tmp_path / "found.markup")
    assert cli("score", command, *files)[0] == 1
    status, out, notes = cli("score", command, *files, "--skip-bad", "--json")
    assert status == 0 and "only one side has: 1" in notes
    assert json.loads(out).get("b3", json.loads(out))["f1"] == 100


def test_a_corpus_with_skip_bad_is_split_as_if_the_bad_files_were_gone(tmp_path):
    write(tmp_path, {f"{n}.xml": CEC.replace("随后", f"第{n}天") for n in range(8)})
    clean = load_corpus(CorpusSettings(corpus="own", path=str(tmp_path)), tmp_path)
    write(tmp_path, {"bad.xml": RUN_TOGETHER})
    with pytest.raises(CrosseventError, match=r"skip_bad in params\.yaml"):
        load_corpus(CorpusSettings(corpus="own", path=str(tmp_path)), tmp_path)
    settings = CorpusSettings(corpus="own", path=str(tmp_path), skip_bad=True)
    assert load_corpus(settings, tmp_path) == clean


def test_a_corpus_by_character_and_by_word_is_pointed_out(tmp_path, caplog):
    files = {"train.char.bmes": "合 B-LOC\n肥 E-LOC\n", "train.word.bmes": "合肥 S-LOC\n"}
    write(tmp_path, files | {"dev.bmes": "沪 S-LOC\n", "test.bmes": "京 S-LOC\n"})
    load_corpus(CorpusSettings(corpus="own", path=str(tmp_path)), tmp_path)
    assert "train.word.bmes has the text of train.char.bmes" in caplog.text


def test_parallel_text_and_dictionaries_name_every_bad_line(tmp_path):
    write(tmp_path, {"a.tsv": "火\tfire\nx\ny\n", "b.jsonl": "{}\n", "c.tmx": "<tmx>"})
    with pytest.raises(CrosseventError, match=r"a.tsv:2.*a.tsv:3.*b.jsonl:1.*c.tmx:1"):
        read_parallel(tmp_path)
    write(tmp_path, {"d.tsv": "a\tb\nc\nd\te\nf\tg\nh\n"})
    with pytest.raises(CrosseventError, match=r"d.tsv:2.*d.tsv:5"):
        read_columns(tmp_path / "d.tsv", "en")


def test_a_vector_file_loses_only_its_undecodable_word(tmp_path, caplog):
    write(tmp_path, {"a.vec": b"3 2\na 1 2\n\xe4\xb8 3 4\nb 5 6\n"})
    assert [word for word, _ in read_vec(tmp_path / "a.vec")] == ["a", "b"]
    assert "a.vec:3: passed over a word" in caplog.text


@pytest.mark.parametrize("format", ["cec", "ecbplus", "ace", "tmx"])
@pytest.mark.parametrize("use", ["<a>&e;</a>", '<a b="&e;"/>'])
@pytest.mark.parametrize("value", ['"text"', 'SYSTEM "secret.txt"'])
def test_no_xml_reader_expands_an_entity(tmp_path, format, use, value):
    write(tmp_path, {"secret.txt": "text", "a.tmx": f"<!DOCTYPE a [<!ENTITY e {value}>]>\n{use}"})
    path = tmp_path / "a.tmx"
    with pytest.raises(CrosseventError, match=r"a.tmx:2: &e; is not expanded"):
        read_parallel(path) if format == "tmx" else read_documents(path, format)


def test_what_only_looks_like_a_slip_in_xml_is_text(tmp_path):
    text = '<![CDATA[&e;]]><!-- &e; -->&amp;&#65;a="1"b="2"'
    write(tmp_path, {"a.xml": f"<Body><Content>{text}</Content></Body>"})
    assert read_documents(tmp_path)[0].text == '&e;&Aa="1"b="2"'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "a\n" * 1001, "more than 2,000 bytes are too many"),
        ("a.jsonl", '{"text": "a"}\n' + "a" * 500, "a.jsonl:2: a line has more than 100 bytes"),
        ("a.csv", 'text\n"' + "a\n" * 500, "a.csv:2: a cell has more than 100 characters"),
        ("a.apf.xml", None, "a.sgm: more than 2,000 bytes"),
    ],
    ids=["file", "line", "cell", "pair"],
)
def test_what_is_too_large_to_hold_is_refused(
    tmp_path, monkeypatch, request, name, content, message
):
    limits = {"source.MOST_FILE_BYTES": 2000, "source.BLOCK_BYTES": 20}
    limits |= {"source.MOST_LINE_BYTES": 100, "tables.MOST_LINE_BYTES": 100}
    for limit, value in limits.items():
        monkeypatch.setattr(f"crossevent.corpora.formats.{limit}", value)
    request.addfinalizer(partial(csv.field_size_limit, csv.field_size_limit()))
    if content is None:
        write_ace(tmp_path, "a", ENGLISH)
        write(tmp_path, {"a.sgm": "a" * 2001})
    else:
        write(tmp_path, {name: content})
    with pytest.raises(CrosseventError, match=message):
        read_documents(tmp_path / name)
