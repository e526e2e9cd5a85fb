"""Articles as users have them. Markup is read for what it is, or refused by name."""

import gzip
import io
import json
import sys
from zipfile import ZipFile

import pandas as pd
import pytest
from conftest import STORED
from matplotlib import rc_context
from matplotlib.figure import Figure

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.formats import read_documents, write_documents

MODEL = ("--model", STORED / "model-1-characters")
TEXT = "A mill burned in Leeds."
LINES = f'{{"id": "1", "text": "{TEXT}"}}\n'
PAGE = f"""<!DOCTYPE html><html><head><meta charset="utf-8"><title>Mill fire</title>
<meta property="article:published_time" content="2024-05-06"><script>queue.push(1)</script></head>
<body><div class="nav"><a href="/">Front page</a></div><p>{TEXT}</p></body></html>"""
FEED = f"""<?xml version="1.0"?><rss version="2.0"><channel><title>Wire</title>
<item><description>{TEXT}</description></item></channel></rss>"""
OFFICE = "http://schemas.openxmlformats.org/"


def zipped(files):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def docx(text=TEXT):
    body = f"<w:body><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:body>"
    root = f'<w:document xmlns:w="{OFFICE}wordprocessingml/2006/main">{body}</w:document>'
    return zipped({"word/document.xml": root})


def xlsx(*rows):
    def cell(value):
        is_text = isinstance(value, str)
        return (
            f'<c t="inlineStr"><is><t>{value}</t></is></c>' if is_text else f"<c><v>{value}</v></c>"
        )

    kinds, main = f"{OFFICE}officeDocument/2006/relationships", f"{OFFICE}spreadsheetml/2006/main"
    data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)

    def link(kind, target):
        one = f'<Relationship Id="a" Type="{kinds}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{OFFICE}package/2006/relationships">{one}</Relationships>'

    return zipped(
        {
            "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{kinds}"><sheets>'
            '<sheet name="News" sheetId="1" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/a.xml"),
            "xl/worksheets/a.xml": f'<worksheet xmlns="{main}"><sheetData>{data}</sheetData>'
            "</worksheet>",
        }
    )


def pdf(text=TEXT):
    buffer, page = io.BytesIO(), Figure()
    page.text(0.1, 0.5, text)
    with rc_context({"pdf.fonttype": 42}):
        page.savefig(buffer, format="pdf")
    return buffer.getvalue()


FILES = {
    "a.jl": LINES.encode,
    "a.json": json.dumps([{"Text": TEXT}], indent=1).encode,
    "one.json": lambda: json.dumps({"text": TEXT}, indent=1).encode("utf-16"),
    "a.jsonl.gz": lambda: gzip.compress(LINES.encode()),
    "a.txt.gz": lambda: gzip.compress(TEXT.encode()),
    "a.tsv": f"id\ttext\n1\t{TEXT}\n".encode,
    "a.html": PAGE.encode,
    "a.rss": FEED.encode,
    "a.docx": docx,
    "a.xlsx": lambda: xlsx(["Articles of May"], [], ["id", "text"], [1, TEXT]),
    "a.pdf": pdf,
}


@pytest.mark.parametrize("name", FILES)
def test_each_is_read_by_its_name_or_its_content(cli, tmp_path, monkeypatch, name):
    data = FILES[name]()
    (tmp_path / "in").mkdir()
    for file in (f"in/{name}", "saved.txt", "download"):
        (tmp_path / file).write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    for given in (tmp_path / "in", tmp_path / "saved.txt", tmp_path / "download", "-"):
        status, out, _ = cli("extract", given, *MODEL)
        assert (status, json.loads(out)["text"]) == (0, TEXT)


def test_no_words_run_together_and_no_headline_is_lost(tmp_path):
    (tmp_path / "a.docx").write_bytes(docx("Fire &amp; flood</w:t><w:br/><w:t>Two fled"))
    (tmp_path / "b.html").write_text(
        PAGE.replace("<body>", "<body><header><h1>Mill fire</h1></header>")
    )
    (tmp_path / "c.txt").write_text(fragment := "<figure><img src='a'></figure><p>Two fled</p>")
    texts = [document.text for document in read_documents(tmp_path)]
    assert texts == ["Fire & flood\nTwo fled", f"Mill fire\n\n{TEXT}", fragment]


def test_a_page_keeps_its_title_and_date_and_its_frames_are_no_articles(tmp_path):
    (tmp_path / "a_files").mkdir()
    for name in ("a.html", "a_files/advert.html"):
        (tmp_path / name).write_text(PAGE)
    [page] = read_documents(tmp_path)
    assert page.metadata == {"title": "Mill fire", "date": "2024-05-06"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.rtf", rb"{\rtf1\ansi A mill burned.}", "it is RTF"),
        ("a.txt", rb"{\rtf1\ansi A mill burned.}", "it is RTF"),
        ("a.xml", b"<story><content><p>A mill burned.</p></content></story>", "it is XML"),
        ("a.txt", b'<?xml version="1.0"?><story>A mill burned.</story>', "it is XML"),
        ("a.txt", zipped({"a.txt": TEXT}), "it is an archive"),
        ("a.mht", b"From: <Saved by Blink>\n", "web archive"),
        ("a.txt.gz", gzip.compress(TEXT.encode())[:-9], "gzip is damaged"),
        ("a.pdf", b"%PDF-1.4 and no more", "cannot be read as a PDF"),
        ("a.pdf", pdf(""), "run OCR"),
        ("a.html", b"<html><script>load()</script></html>", "holds no article"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_rest_is_left_out_and_named(cli, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "b.txt").write_text(TEXT)
    status, out, err = cli("extract", tmp_path, *MODEL)
    assert (status, json.loads(out)["id"], message in err) == (1, "b.txt", True)


@pytest.mark.parametrize(
    ("name", "module", "extra"),
    [("a.html", "trafilatura", "web"), ("a.pdf", "pypdfium2", "office")],
)
def test_without_its_extra_the_message_names_it(tmp_path, monkeypatch, name, module, extra):
    (tmp_path / name).write_bytes(FILES[name]())
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(CrosseventError, match=rf'pip install "\.\[{extra}\]"'):
        read_documents(tmp_path / name)


def test_a_table_without_its_text_column_is_refused_as_a_table(tmp_path):
    (tmp_path / "a.tsv").write_text(f"id\tbody\n1\t{TEXT}\n")
    (tmp_path / "a.xlsx").write_bytes(xlsx(["id", "body"], [1, "text"], [2, TEXT]))
    for name in ("a.tsv", "a.xlsx"):
        with pytest.raises(CrosseventError, match="choose one of 'id', 'body' with --text-column"):
            read_documents(tmp_path / name)


@pytest.mark.parametrize(
    "options",
    [["--text-column", "title,body"], ["--text-column", "title", "--text-column", "body"]],
)
def test_several_text_columns_are_paragraphs(cli, tmp_path, options):
    (tmp_path / "a.csv").write_text(f"body,title,url\n{TEXT},Mill fire,u\n")
    found = json.loads(cli("convert", tmp_path / "a.csv", *options)[1])
    assert (found["text"], found["metadata"]) == (f"Mill fire\n\n{TEXT}", {"url": "u"})


@pytest.mark.parametrize(
    ("name", "format", "read"),
    [
        ("a.csv", None, pd.read_csv),
        ("a.csv.gz", None, pd.read_csv),
        ("a.tsv", None, pd.read_table),
        ("a.parquet", "events-parquet", pd.read_parquet),
    ],
)
def test_the_other_columns_reach_the_table_of_events(tmp_path, name, format, read):
    events = (Event(Span(7, 13, "Fire")),)
    own = {"type": "wire", "date": "2024-05-06", "latitude": -3.5, "tags": ["a"]}
    documents = [
        Document("a", TEXT, events=events),
        Document("b", TEXT, None, (), events, metadata=own),
    ]
    write_documents(documents, tmp_path / name, format)
    table = read(tmp_path / name)
    assert list(table["type"]) == ["Fire", "Fire"] and table.iloc[0, -4:].isna().all()
    assert table.iloc[1, -4:].to_dict() == {
        "metadata.type": "wire",
        "date": "2024-05-06",
        "latitude": -3.5,
        "tags": '["a"]',
    }


def test_a_columns_name_is_no_formula_either(tmp_path):
    write_documents([Document("a", "a", metadata={"=1+1": "a"})], tmp_path / "a.csv")
    assert pd.read_csv(tmp_path / "a.csv").columns[-1] == "'=1+1"
