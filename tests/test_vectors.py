import gzip
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from crossevent import CrosseventError
from crossevent.papers.vectors import sources
from crossevent.papers.vectors.learning import (
    VectorSettings,
    WordVectorSettings,
    character_vectors,
    word_vectors,
)

GROUPS = ["猫狗马牛", "红蓝绿黄"]
VEC = "5 2\n國 9 9\n国 1 2\n中国 3 4\nnew york 5 6\nＮＢＡ 7 8\n"


def settings(path="", **changes):
    values = {"path": str(path), "format": None, "encoding": None, "size": 8, "window": 2}
    values |= {"epochs": 40, "min_count": 2, "threads": 1, "seed": 1}
    return VectorSettings(**values | changes)


def prepared(chosen, source="path"):
    """The folder that a `prepare` stage leaves for the stage that makes the vectors."""
    files = sources.VectorFiles(path=chosen.path, format=chosen.format, encoding=chosen.encoding)
    sources.write_source(Path("prepared"), files, source, "zh")
    return Path("prepared")


def own_vectors(chosen):
    return character_vectors(chosen, prepared(chosen))


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def grouped_text():
    generator = random.Random(0)
    return "\n".join("".join(generator.choices(GROUPS[n % 2], k=60)) for n in range(400))


def as_dict(vectors):
    return dict(zip(vectors.entries, vectors.matrix.tolist(), strict=True))


def test_characters_that_keep_the_same_company_come_close(tmp_path, monkeypatch):
    traditional = grouped_text().replace("马", "馬")
    (tmp_path / "wiki").mkdir()
    (tmp_path / "wiki/wiki_00").write_text(f'<doc id="1">\n{traditional}\n</doc>\n' * 2, "utf-8")
    monkeypatch.setattr(sources, "downloaded", {"wikipedia-zh": tmp_path / "wiki"}.get)
    vectors = character_vectors(settings(), prepared(settings(), "public"))
    assert sorted(vectors.entries) == sorted("".join(GROUPS))
    rows = vectors.matrix / np.linalg.norm(vectors.matrix, axis=1, keepdims=True)
    for entry, likeness in zip(vectors.entries, rows @ rows.T, strict=True):
        assert {vectors.entries[n] for n in likeness.argsort()[-4:]} in map(set, GROUPS), entry


def test_what_memory_held_before_does_not_reach_the_vectors(tmp_path):
    (tmp_path / "a.txt").write_text(grouped_text(), "utf-8")
    own = settings(tmp_path / "a.txt", epochs=2)
    program = "from crossevent.papers.vectors.learning import *\n"
    program += f"print(character_vectors({own!r}, Path('{prepared(own)}')).matrix.tolist())"
    # glibc then fills fresh memory with floats of about 3e38.
    environment = os.environ | {"MALLOC_PERTURB_": "128"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == str(own_vectors(own).matrix.tolist())


def test_a_fasttext_model_file_is_read(tmp_path):
    import fasttext

    (tmp_path / "a.txt").write_text(" ".join(grouped_text()), "utf-8")
    options = {"dim": 10, "epoch": 1, "thread": 10, "bucket": 10, "verbose": 0}
    model = fasttext.train_unsupervised(str(tmp_path / "a.txt"), **options)
    model.save_model(str(tmp_path / "a.bin"))
    assert as_dict(own_vectors(settings(tmp_path / "a.bin")))["猫"] == model["猫"].tolist()

    whole = (tmp_path / "a.bin").read_bytes()
    (tmp_path / "a.bin").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(CrosseventError, match="ends before its vectors do"):
        own_vectors(settings(tmp_path / "a.bin"))


def test_a_packed_vector_file_is_read(tmp_path):
    (tmp_path / "a.vec.gz").write_bytes(gzip.compress(VEC.encode()))
    assert as_dict(own_vectors(settings(tmp_path / "a.vec.gz")))["国"] == [1, 2]


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (VEC.encode(), None),
        (VEC.removeprefix("5 2\n").encode("utf-8-sig"), None),
        (VEC.replace("\n", " \r\n\r\n").encode("utf-8-sig"), None),
        (VEC.replace(" ", "\t").rstrip().encode(), None),
        (VEC.encode("gbk"), "gbk"),
        (VEC.replace("5 2", "New York 1e-3 -0.5").encode(), None),
        (VEC.replace("5 2", "\u3000 1 2").encode(), None),
    ],
)
def test_a_vector_file_gives_its_units_however_it_was_saved(tmp_path, data, encoding):
    (tmp_path / "a.VEC").write_bytes(data)
    vectors = own_vectors(settings(tmp_path / "a.VEC", encoding=encoding))
    assert as_dict(vectors) == {"国": [1, 2], "nba": [7, 8]}


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.vec", VEC.encode("gbk"), "set vectors.encoding"),
        ("a.vec", VEC.replace("5 2", "6 2").encode(), "promises 6 vectors, and it has 5"),
        ("a.vec", VEC.replace("3 4", "3").encode(), "a.vec:4: not a word and 2 numbers"),
        ("a.vec", VEC.replace("3 4", "3 nan").encode(), "a.vec:4: not a word and 2 numbers"),
        ("a.vec", "中国 1 2\n".encode(), "no vector for any single Chinese character"),
        ("a.vec", VEC.replace("1 2", "1 2 3").encode(), "a.vec:3: more than 2 numbers"),
        ("a.vec.gz", gzip.compress(VEC.encode(), mtime=0)[:-9], "is corrupt"),
        ("a.markup", "中 0.1 -0.2\n国 0.3 0.4\n".encode(), "set vectors.format to vec"),
        ("sgns.char", VEC.encode(), "set vectors.format to vec, bin or text"),
        ("a.vec", b"", "no vector"),
        ("a.bin", VEC.encode(), "is no fastText model"),
        ("a.txt", "只有一句话".encode(), "lower vectors.min_count"),
    ],
)
def test_a_file_that_cannot_serve_is_named(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(CrosseventError, match=message):
        own_vectors(settings(tmp_path / name))


def test_word_vectors_come_from_glove_or_from_text_in_either_language(tmp_path):
    def vectors(name, text, language, most_words=50):
        (tmp_path / name).write_text(text, "utf-8")
        source = {"path": str(tmp_path / name), "format": None, "encoding": None}
        training = {"size": 4, "window": 2, "epochs": 1, "min_count": 2, "threads": 1, "seed": 1}
        settings = WordVectorSettings(**source, **training, most_words=most_words)
        return word_vectors(settings, prepared(settings), language)

    glove = "The 0.5 -0.25\nthe 0.1 0.2\n. . . 0.3 0.4\nrare 0.5 0.6\n"
    found = vectors("glove.txt", glove, "en", most_words=2)
    assert (found.entries, found.matrix[0].tolist()) == (["the", ". . ."], [0.5, -0.25])
    assert set(vectors("zh.txt", "警察調查。\n警察调查工厂", "zh").entries) == {"警察", "调查"}
    with pytest.raises(CrosseventError, match="no vector for any Chinese word"):
        vectors("glove.txt", glove, "zh")
