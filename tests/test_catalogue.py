import hashlib
import subprocess
import tarfile

import pytest

from crossevent import CrosseventError, Document, Span
from crossevent.corpora.datasets.catalogue import catalogue
from crossevent.corpora.datasets.loading import CorpusSettings, load_unfiltered
from crossevent.corpora.datasets.splits import split_corpus, without_copies
from crossevent.corpora.datasets.tasks import for_arguments
from crossevent.corpora.download import download

CONTENT = "合 B-LOC\r\n肥 I-LOC\n".encode()


@pytest.fixture
def entry(tmp_path, monkeypatch):
    """A corpus in a local repository whose head has moved past the pinned commit."""
    monkeypatch.delenv("CROSSEVENT_MIRROR", raising=False)
    upstream = tmp_path / "upstream"
    (upstream / "语料").mkdir(parents=True)
    (upstream / "语料/a.conll").write_bytes(CONTENT)
    (upstream / "unwanted.txt").write_text("large")

    def git(*arguments):
        options = ["user.name=Test", "user.email=test@example.invalid", "core.autocrlf=false"]
        command = ["git", *(part for option in options for part in ("-c", option)), *arguments]
        return subprocess.run(command, cwd=upstream, check=True, capture_output=True, text=True)

    git("init")
    git("add", "--all")
    git("commit", "--message=First")
    commit = git("rev-parse", "HEAD").stdout.strip()
    (upstream / "语料/a.conll").write_text("changed")
    git("commit", "--all", "--message=Second")
    listing = f"{hashlib.sha256(CONTENT).hexdigest()}  语料/a.conll\n"
    facts = {"repository": upstream.as_uri(), "commit": commit, "paths": ["语料/"]}
    return catalogue()["cec"].model_copy(
        update=facts | {"digest": hashlib.sha256(listing.encode()).hexdigest()}
    )


def test_a_download_takes_the_pinned_bytes_and_nothing_else(entry, tmp_path):
    download("toy", entry, tmp_path / "out")
    files = [file for file in (tmp_path / "out").rglob("*") if file.is_file()]
    assert [(file.name, file.read_bytes()) for file in files] == [("a.conll", CONTENT)]


@pytest.mark.parametrize(
    ("change", "message"),
    [({"digest": "0" * 64}, "corrupt"), ({"commit": "1" * 40}, "cannot download")],
)
def test_a_failed_download_leaves_nothing(entry, tmp_path, change, message):
    with pytest.raises(CrosseventError, match=message):
        download("toy", entry.model_copy(update=change), tmp_path / "data/out")
    assert list((tmp_path / "data").iterdir()) == []


@pytest.mark.parametrize(
    ("kept", "message"), [(1.0, "its digest is"), (0.5, "is corrupt"), (0, "is corrupt")]
)
def test_a_corrupt_mirror_leaves_nothing(entry, tmp_path, monkeypatch, kept, message):
    archive = tmp_path / "toy.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(tmp_path / "upstream/语料", "语料")
    archive.write_bytes(archive.read_bytes()[: int(kept * archive.stat().st_size)])
    monkeypatch.setenv("CROSSEVENT_MIRROR", str(tmp_path))
    with pytest.raises(CrosseventError, match=message):
        download("toy", entry, tmp_path / "data/out")
    assert list((tmp_path / "data").iterdir()) == []


@pytest.mark.parametrize(
    ("name", "sizes", "events"),
    [
        ("cec", [239, 36, 57], 5954),
        ("bkee", [632, 223, 211], 8717),
        ("weibo", [1350, 270, 270], 0),
        ("uner-zh", [134, 17, 17], 0),
    ],
)
def test_public_corpora_have_their_published_sizes(mirror, tmp_path, name, sizes, events):
    download(name, catalogue()[name], tmp_path / name)
    splits = load_unfiltered(CorpusSettings(corpus=name, path=""), tmp_path / name)
    assert [len(documents) for documents in splits.values()] == sizes
    assert sum(len(d.events) for documents in splits.values() for d in documents) == events
    if name == "bkee":  # which has copies across its splits
        assert [len(documents) for documents in without_copies(splits).values()] == [566, 212, 211]


def ids(splits):
    return {split: [document.id for document in documents] for split, documents in splits.items()}


def test_unnamed_files_are_split_by_hash_within_each_folder():
    names = {folder: [f"{folder}/{n}.xml" for n in range(20)] for folder in "ab"}
    splits = ids(split_corpus({n: [Document(n, "")] for n in [*names["a"], *names["b"]]}))
    a, b = (
        sorted(own, key=lambda n: hashlib.sha256(n.encode()).hexdigest()) for own in names.values()
    )
    assert splits == {"test": a[:3] + b[:3], "dev": a[3:5] + b[3:5], "train": a[5:] + b[5:]}


def test_named_files_are_their_splits_and_a_stray_one_is_an_error():
    files = {name: [Document(name, "")] for name in ("Train.txt", "zh-valid.bio", "test/a.xml")}
    assert [*ids(split_corpus(files)).values()] == [[name] for name in files]
    with pytest.raises(CrosseventError, match=r"extra\.bio is named for none"):
        split_corpus(files | {"extra.bio": []})
    with pytest.raises(CrosseventError, match="leaves nothing for train"):
        split_corpus({"a.bio": [Document("a", "")]})


@pytest.mark.parametrize(
    "pattern",
    [
        "{}_data.conll",
        "msra_{}_bio.txt",
        "{}1.bio",
        "{}-00000-of-00001.parquet",
        "train_set/{}.bio",
    ],
)
def test_a_split_is_named_anywhere_in_the_path(pattern):
    files = {pattern.format(split): [Document(split, "")] for split in ("train", "dev", "test")}
    assert ids(split_corpus(files)) == {split: [split] for split in ("train", "dev", "test")}


def test_an_article_about_a_train_or_a_lone_train_file_is_split_by_hash():
    articles = [Document(name, "") for name in ["night-train", "blood-test", *"abcdefghijklmnopqr"]]
    for files in ({f"{d.id}.xml": [d] for d in articles}, {"train.conll": articles}):
        assert [len(documents) for documents in split_corpus(files).values()] == [15, 2, 3]


def test_an_empty_dev_file_is_not_replaced():
    many = [Document(str(number), "") for number in range(20)]
    with pytest.raises(CrosseventError, match="nothing for dev"):
        split_corpus({"train.bio": many, "dev.bio": [], "test.bio": [Document("a", "")]})


def test_plain_tagged_columns_train_as_arguments_and_unlabelled_text_is_refused():
    spans = (Span(0, 2, "Time"),)
    assert for_arguments({"train": [Document("a", "昨天", entities=spans)]}) == {
        "train": [Document("a", "昨天", unlinked_arguments=spans)]
    }
    with pytest.raises(CrosseventError, match="no trigger or argument"):
        for_arguments({"train": [Document("a", "昨天")]})
