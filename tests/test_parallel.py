import json

import pytest

from crossevent import CrosseventError
from crossevent.core.pairs import Pair, read_links
from crossevent.corpora.datasets.catalogue import ALIGNMENTS, PARALLEL, resources
from crossevent.corpora.datasets.parallel import own_splits, public_splits
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats.parallel import read_parallel

PAIRS = [
    Pair("周二凌晨，港口的一座仓库发生火灾。", 'A "big" fire broke out in the port.'),
    Pair("警方表示，事故中没有人受伤。", "Police said that nobody was hurt."),
]
UNIT = '<tu><tuv xml:lang="EN-us"><seg><ph>{{b}}</ph>{1}</seg></tuv>\n<tuv lang="zh_CN"><seg><hi>{0}</hi></seg></tuv></tu>\n'  # noqa: E501


def lines(template):
    return "".join(template.format(*pair) for pair in PAIRS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "files",
    [
        {"a.zh": lines("{0}\n"), "a.en": lines("{1}\n")},
        {"a.ZH": lines("{0}\n\n") + "\n\n", "a.EN": lines("{1}\n\n").strip()},
        {"a.tsv": lines("{0}\t{1}\n\n"), "README.md": "Notes", ".hidden": ""},
        {"a.tsv": '"zh"\t"en"\n' + lines('"{0}"\t"{1}"\n').replace('"big"', '""big""')},
        {"a.txt": "English\tChinese\n" + lines("{1}\t{0}\tcredit\n")},
        {"a.jsonl": "\n".join(json.dumps(p._asdict(), ensure_ascii=False) for p in PAIRS)},
        {
            "a.jsonl": "\n".join(
                json.dumps({"translation": p._asdict() | {"zh_tw": "", "en_url": 1}}) for p in PAIRS
            )
        },
        {"a.tmx": f"<tmx><body>{lines(UNIT)}</body></tmx>"},
    ],
)
def test_every_format_gives_the_same_pairs(tmp_path, files, encoding, newline):
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding, newline=newline)
    assert list(read_parallel(tmp_path).values()) == [PAIRS]
    for name in files:
        if name.startswith("a."):
            assert list(read_parallel(tmp_path / name).values()) == [PAIRS]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.zh": "一\n二\n", "a.en": "one\n"}, r"a.zh has 2 lines and .*a.en has 1"),
        ({"a.zh": "一\n"}, "has no a.en beside it"),
        ({"a.zh": "one\n", "a.en": "一\n"}, "the Chinese side is not Chinese"),
        ({"a.tsv": "一\tone\n二,two\n"}, "a.tsv:2: no tab"),
        ({"licenses.tsv": "1\t一\tone\n"}, "the English side is not English"),
        ({"a.tsv": "\n"}, "has no pair"),
        ({"a.jsonl": '{"zh": "一", "en": "one"}\n{"zh": "二", "en": 2}'}, "a.jsonl:2: not a JSON"),
        ({"a.tmx": "<tmx>"}, "a.tmx:1: ill-formed XML"),
        ({"a.docx": ""}, "parallel text ends in"),
    ],
)
def test_a_fault_is_named(tmp_path, files, message):
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(CrosseventError, match=message):
        read_parallel(tmp_path)


def test_half_a_pair_is_counted(tmp_path, caplog):
    (tmp_path / "a.tsv").write_text("一\tone\n二\t\n", "utf-8")
    assert read_parallel(tmp_path) == {"a.tsv": [Pair("一", "one")]}
    assert "for an empty side: 1" in caplog.text


def test_a_sentence_with_two_translations_stays_in_one_split():
    pairs = [Pair(f"第{n}句", f"{word} {n}") for n in range(30) for word in ("line", "sentence")]
    splits = own_splits({"a.tsv": pairs})
    assert [len(own) for own in splits.values()] == [48, 6, 6]
    assert sum(len({pair.zh for pair in own}) for own in splits.values()) == 30
    named = own_splits({"a.tsv": pairs, "test.tsv": PAIRS})
    assert (len(named["train"]), named["test"]) == (54, PAIRS)


def test_the_public_text_has_its_published_sizes(mirror, tmp_path):
    assert [len(pairs) for pairs in public_splits(tmp_path).values()] == [92975, 1993, 3981]
    gold = read_links(
        *(downloaded(ALIGNMENTS, tmp_path) / f"examples/zhen.{s}" for s in ("src-tgt", "gold"))
    )
    assert len(gold) == 450
    assert all(0 <= i < len(p.zh) and 0 <= j < len(p.en) for p in gold for i, j in p.possible)
    assert any(pair.sure < pair.possible for pair in gold)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(resources().keys() - {ALIGNMENTS, *PARALLEL}))
def test_every_other_resource_has_its_pinned_digest(mirror, tmp_path, name):
    assert any(downloaded(name, tmp_path).iterdir())
