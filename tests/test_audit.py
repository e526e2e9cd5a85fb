import json
import shutil
import unicodedata

import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

from crossevent.core.document import Document, Event, Span
from crossevent.core.files import digest
from crossevent.core.splits import write_splits
from crossevent.corpora.audit.findings import KINDS
from crossevent.corpora.audit.report import Corpus, audit
from crossevent.corpora.datasets.catalogue import catalogue
from crossevent.corpora.datasets.loading import CorpusSettings, load_corpus
from crossevent.corpora.formats import write_documents
from crossevent.text.passages import passages


@pytest.fixture
def audited(cli):
    def run(*arguments):
        status, out, error = cli("audit", *arguments, "--json")
        assert (status, error) == (0, "")
        return json.loads(out)

    return run


def found(split, **splits):
    """The words of each case, by finding."""
    findings = audit(Corpus("", splits)).splits[split].findings
    return {kind: [case.text for case in f.cases] for kind, f in findings.items() if f.count}


def named(text, *spans, **others):
    return Document("a", text, entities=tuple(Span(*span) for span in spans), **others)


def total(report, kind, layer):
    return sum(own["findings"][kind]["layers"][layer] for own in report["splits"].values())


def sizes(report):
    return {split: own["sizes"]["documents"] for split, own in report["splits"].items()}


def write_casie(folder, name, *nuggets):
    def span(start, words):
        return {"startOffset": start, "endOffset": start + len(words), "text": words}

    argument = {**span(1, "Thieves"), "role": {"type": "Attacker"}}
    kind = {"type": "Attack", "subtype": "Ransom", "realis": "Actual", "argument": [argument]}
    hoppers = [{"events": [{"nugget": span(*nugget), **kind}]} for nugget in nuggets]
    article = {"content": "Thieves stole and sold the files.", "cyberevent": {"hopper": hoppers}}
    (folder / name).write_text(json.dumps(article))


def test_each_fault_of_a_span_is_told_apart():
    text = "Ann Lee left. Bob ran to New York City"
    faults = {
        "empty": (3, 4),
        "outer_spaces": (13, 17),
        "cuts_word": (0, 2),
        "crosses_sentence": (8, 17),
    }
    for kind, (start, end) in faults.items():
        assert found("train", train=[named(text, (start, end, "X"))]) == {kind: [text[start:end]]}
    spans = [(25, 33, "A"), (25, 33, "B"), (25, 28, "A"), (29, 38, "A"), (0, 7, "A"), (8, 13, "A")]
    assert found("train", train=[named(text, *spans)]) == {
        "nested": ["New"],
        "overlapping": ["York City"],
        "two_labels": ["New York"],
    }
    event = Event(Span(18, 21, "move"), (Span(14, 21, "Who"), Span(22, 38, "Where")))
    assert found("train", train=[named(text, events=(event,))]) == {"on_trigger": ["Bob ran"]}
    by_word = named("合肥起火", (0, 1, "LOC"), (2, 4, "X"), tokens=((0, 2), (2, 4)))
    assert found("train", train=[by_word]) == {"cuts_word": ["合"]}


@given(st.text("ab1２合, e\u0301\u200b", min_size=1, max_size=12), st.data())
def test_a_span_cuts_a_word_if_a_tagger_would_widen_it(text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    words = text[start:end]
    first, last = end - len(words.lstrip()), start + len(words.rstrip())
    document = named(text, (start, end, "X"))
    units = [unit for passage in passages(document) for unit in passage.origins]
    is_cut = first < last and any(a < edge < b for a, b in units for edge in (first, last))
    assert ("cuts_word" in found("train", train=[document])) == is_cut


def test_what_test_shares_with_train_and_dev():
    train = [named("Hoà đến.\nMưa to.", (0, 3, "PER")), named("Một bài báo")]
    test = [
        named("Mưa to.\nGió lớn.\nNắng.", (0, 3, "PER"), (8, 11, "per")),
        named(unicodedata.normalize("NFD", "HÒA đến !")),
        *[named("\ufeffMột  bài báo\n")] * 2,
    ]
    assert found("test", test=test, dev=[named("Gió lớn.")], train=train) == {
        "label_not_in_train": ["Gió"],
        "sentence_in_train": ["Mưa to."],
        "sentence_in_train_or_dev": ["Mưa to.", "Gió lớn."],
        "sentence_nearly_in_train": [test[1].text, *["\ufeffMột  bài báo"] * 2],
        "document_in_train": [test[2].text] * 2,
        "document_repeated": [test[2].text],
    }


def test_sizes_labels_and_lengths():
    who = Span(0, 3, "Who")
    events = [
        Event(Span(a, b, "go"), (who,), c) for a, b, c in [(4, 7, 0), (9, 11, 0), (12, 18, 1)]
    ]
    documents = [Document("a", "Ann ran.\nIt hurted", events=tuple(events)), Document("b", "No.")]
    report = audit(Corpus("", {"train": documents})).splits["train"]
    assert report.sizes == {
        **{"documents": 2, "unlabelled_documents": 1, "sentences": 3, "characters": 21},
        **{"longest_sentence": 9, "entities": 0, "triggers": 3, "arguments": 1},
        **{"events": 3, "chains": 2, "singleton_chains": 1},
    }
    assert report.labels == {"entities": {}, "triggers": {"go": 3}, "arguments": {"Who": 1}}
    assert report.lengths["triggers"] == {"shortest": 2, "median": 3, "p95": 6, "longest": 6}


def test_casies_files_are_recognised_and_each_shift_is_listed(audited, cli, tmp_path):
    write_casie(tmp_path, "a.json", (9, "stole"), (10, "sold"), (8, "burnt"))
    report = audited(tmp_path)
    findings = report["splits"]["unsplit"]["findings"]
    assert list(findings) == list(KINDS)
    assert findings["moved"]["layers"] == {"entities": 0, "triggers": 2, "arguments": 3}
    assert [(c["document"], c["start"], c["text"]) for c in findings["moved_far"]["cases"]] == [
        ("a.json", 18, "sold")
    ]
    assert findings["unplaced"]["count"] == 1
    assert (
        "a.json  8-13  triggers  Attack.Ransom  'stole': the file quotes 'burnt'"
        in (cli("audit", tmp_path)[1])
    )


def test_brats_spans_are_listed_and_none_ends_the_reading(audited, tmp_path):
    (tmp_path / "a.txt").write_text("Ann gave it up in Rome")
    lines = ["T1\tPER 0 3\tAnn", "T2\tEnd 4 8;12 14\tgave up", "T3\tLOC 17 21\tRome"]
    (tmp_path / "a.ann").write_text("\n".join([*lines, "T4\tLOC 90 95\tParis", "E1\tEnd:T2 At:T3"]))
    report = audited(tmp_path)
    kinds = [("joined", "triggers"), ("moved", "arguments"), ("unplaced", "entities")]
    assert [total(report, *each) for each in kinds] == [1, 1, 1]


def test_every_misquoted_span_of_json_lines_is_a_finding(audited, cli, tmp_path):
    inclusive, outside = {"start": 0, "end": 2, "text": "Ann"}, {"start": 4, "end": 99}
    record = {"text": "Ann ran", "entities": [{**inclusive, "label": "PER"}]}
    events = {"events": [{"trigger": outside, "type": "go"}], "misplaced_spans": "mine"}
    file = tmp_path / "a.jsonl"
    file.write_text(f"{json.dumps(record)}\n{json.dumps({'text': 'Bob ran', **events})}\n")
    first, second = audited(file)["splits"]["unsplit"]["findings"]["unplaced"]["cases"]
    assert first["detail"] == "the file quotes 'Ann' at 0-2, where the text has 'An'"
    assert (second["document"], second["layer"]) == ("a.jsonl#2", "triggers")
    assert cli("convert", file)[0] == 1


def test_files_are_split_as_the_pipeline_does_and_stored_ones_stay_so(audited, tmp_path):
    documents = [Document(str(n), "word " * n, entities=(Span(0, 4, "X"),)) for n in range(1, 41)]
    write_documents(documents, tmp_path / "own/all.jsonl")
    (tmp_path / "own/list.csv").write_text("id,text\nz,A table has no labels\n")
    splits = load_corpus(CorpusSettings(corpus="own", path=str(tmp_path / "own")), tmp_path)
    write_splits(tmp_path / "corpus", splits)
    report = audited(tmp_path / "own")
    assert sizes(report) == {"train": 30, "dev": 4, "test": 6}
    assert report["splits"] == audited(tmp_path / "corpus")["splits"]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["test.bio"], {"test": 1}),
        (["a.bio", "b.txt"], {"unsplit": 2}),
        (["train.bio", "dev.bio", "more.bio"], {"train": 1, "dev": 1, "unsplit": 1}),
    ],
)
def test_what_the_pipeline_would_refuse_still_gets_a_report(audited, tmp_path, names, expected):
    for name in names:
        (tmp_path / name).write_text("Ann B-PER\nran O\n")
    report = audited(tmp_path)
    assert sizes(report) == expected
    assert "the pipeline would refuse it" in report["notes"][-1]


def test_bad_files_are_named_and_may_be_skipped(audited, cli, tmp_path):
    for name, tag in [("a", "B-PER"), ("b", "PERSON"), ("c", "PLACE")]:
        (tmp_path / f"{name}.bio").write_text(f"Ann {tag}\n")
    status, out, error = cli("audit", tmp_path)
    assert (status, out) == (1, "") and "c.bio:1" in error and "--skip-bad" in error
    skipped = "\n".join(audited(tmp_path, "--skip-bad")["skipped"])
    assert "b.bio:1" in skipped and "c.bio:1" in skipped and "skipped 2 bad" in skipped


def test_nothing_to_audit_is_an_error(cli, tmp_path):
    (tmp_path / "a.jsonl").touch()
    for corpus, message in [(tmp_path, "no documents"), ("wikian", "sample, cec")]:
        status, _, error = cli("audit", corpus)
        assert status == 1 and message in error


def test_the_sample_is_found_from_any_folder(audited, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "POL" in audited("sample", "--lang", "vi")["splits"]["train"]["labels"]["entities"]


def test_only_an_unaltered_clone_is_read_as_its_public_corpus(audited, tmp_path, monkeypatch):
    folder = tmp_path / "clone/data/annotation"
    folder.mkdir(parents=True)
    for number in range(6):
        write_casie(folder, f"{number}.json", (8, "stole"))
    entry = catalogue()["casie"].model_copy(update={"digest": digest(tmp_path / "clone")})
    monkeypatch.setattr("crossevent.corpora.audit.corpus.catalogue", lambda: {"casie": entry})
    (tmp_path / "clone/notes.txt").write_text("Not of the corpus")
    for path in (tmp_path / "clone", folder):
        assert "holds casie unaltered" in audited(path)["notes"][0]
    shutil.copy(folder / "0.json", folder / "mine.json")
    assert sum(sizes(audited(folder)).values()) == 7


def test_the_stage_counts_what_stored_documents_count(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT)
    from stages import prepare

    monkeypatch.chdir(tmp_path)
    for name in ("params.yaml", "dvc.yaml"):
        shutil.copy(ROOT / name, tmp_path)
    moved = named("Ann ran", (0, 3, "PER"), metadata={"moved_spans": 2})
    repeated = named("Ann ran", (0, 3, "PER"))
    splits = {"train": [moved], "dev": [named("Bob", (0, 2, "X"))], "test": [repeated]}
    monkeypatch.setattr(prepare, "load_corpus", lambda _: splits)
    prepare.arguments()
    metrics = json.loads((tmp_path / "metrics/audit/arguments.json").read_text())
    assert metrics["train"]["repaired_spans"] == 2
    assert (metrics["dev"]["misaligned_spans"], metrics["dev"]["label_not_in_train"]) == (1, 1)
    assert metrics["test"]["sentence_in_train"] == metrics["test"]["document_in_train"] == 1
    assert KINDS["moved"] in capsys.readouterr().out
    assert "cuts 'Bob'" in (tmp_path / "data/arguments/audit.txt").read_text("utf-8")


def test_wikianns_repeated_sentences_are_found(mirror, cli):
    status, out, _ = cli("audit", "wikiann")
    assert status == 0 and f"2,887  {KINDS['sentence_in_train_or_dev']}" in out


def test_casies_shifted_triggers_are_found(mirror, audited):
    report = audited("casie")
    assert [total(report, kind, "triggers") for kind in ("moved", "moved_far")] == [314, 3]


@pytest.mark.parametrize("own", [3, "many", True, [1], {"a": 1}, [[0, 1], [2, 3]]], ids=str)
def test_a_users_own_metadata_is_no_finding(audited, tmp_path, own):
    keys = ("moved_spans", "joined_spans", "unplaced_spans", "misplaced_spans", "unread_labels")
    event = {"trigger": {"start": 4, "end": 7}, "type": "go", "parts": own}
    record = {"text": "Ann ran", "events": [event], "metadata": dict.fromkeys(keys, own)}
    (tmp_path / "a.jsonl").write_text(json.dumps(record))
    findings = audited(tmp_path / "a.jsonl")["splits"]["unsplit"]["findings"]
    assert not any(finding["count"] for finding in findings.values())
