"""Readers of corpora that have chains, and CoNLL-2012 in both directions."""

import json
from dataclasses import replace

import pytest
from ace import CHINESE, ENGLISH, write_ace
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.datasets.chain_layer import read_layer
from crossevent.corpora.datasets.splits import split_for_fold
from crossevent.corpora.download import downloaded
from crossevent.corpora.formats import conll2012, read_documents
from crossevent.corpora.formats.source import Source
from crossevent.papers.coreference.corpus import ChainCorpus, load_chains
from crossevent.papers.coreference.features import rule_scores
from crossevent.scoring.chains import labels_of, score_chains
from crossevent.text.sentences import sentences


def chains(document):
    return [[document.text[e.trigger.start : e.trigger.end] for e in c] for c in document.chains()]


def arguments(document):
    return [(document.text[s.start : s.end], s.label) for s in document.spans("arguments")]


def load(name, downloads=None, path="data/sample/en"):
    choice = ChainCorpus(corpus=name, path=str(path), format=None, encoding=None)
    return load_chains(choice, "coreference", downloads and downloaded(name, downloads))


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_ace_counts_header_newlines_and_escapes_and_its_end_is_inclusive(tmp_path, line_end):
    path = write_ace(tmp_path, "X.1", ENGLISH)
    text = tmp_path / "X.1.sgm"
    text.write_bytes(text.read_bytes().replace(b"\n", line_end))
    (document,) = read_documents(path)
    assert (document.id, document.language, document.metadata) == ("X.1", "en", {})  # none moved
    assert chains(document) == [["attacked", "raid", "attack"], ["killed"]]
    assert arguments(document) == [("the AT&T\noffice", "Target"), ("a guard", "Target")]
    assert document.events[0].type == "Conflict.Kind0"
    assert document.events[0].attributes["tense"] == "Past"
    assert [document.text[a:b] for a, b in sentences(document)][2:] == [
        "Rebels attacked the AT&T\noffice in Basra.",
        "Mr. Ode said the\nraid killed a guard.",
        "Nobody claimed the attack.",
    ]


def test_a_chinese_ace_span_holds_a_line_break_and_wrong_text_is_refused(tmp_path):
    path = write_ace(tmp_path, "X", CHINESE)
    (document,) = read_documents(path)
    assert (document.language, chains(document)) == ("zh", [["逮\n捕", "被捕"]])
    path.write_text(path.read_text("utf-8").replace(">被捕<", ">释放<"), "utf-8")
    with pytest.raises(CrosseventError, match="'释放' is not at or near"):
        read_documents(path)
    (tmp_path / "X.sgm").unlink()
    with pytest.raises(CrosseventError, match=r"X\.sgm, is not beside it"):
        read_documents(path)


def test_aces_owner_gives_one_path_for_both_languages(mirror, tmp_path):
    lists, listed = downloaded("ace2005-en", tmp_path), {}
    for language, folder, passes, body in (
        ("en", "English", ("fp1", "adj", "timex2norm"), ENGLISH),
        ("zh", "Chinese", ("fp2", "adj"), CHINESE),
    ):
        for file in lists.glob(f"*/*/ace2005-{language}/splits/*.txt"):
            name = listed[language, file.stem] = ".".join(
                file.read_text().split()[0].rsplit("_", 1)
            )
            for each in passes:
                write_ace(tmp_path / "ace/data" / folder / "nw" / each, name, body)
    for language in ("en", "zh"):
        splits = load(f"ace2005-{language}", tmp_path, tmp_path / "ace")
        assert {s: [d.id for d in own] for s, own in splits.items()} == {
            split: [listed[language, split]] for split in ("train", "dev", "test")
        }
    with pytest.raises(CrosseventError, match="licensed; set path"):
        load("ace2005-en", tmp_path)


def test_casies_shifted_spans_move_onto_their_words_and_are_counted(tmp_path, caplog):
    def event(start, text, **more):
        nugget = {"startOffset": start, "endOffset": start + len(text), "text": text}
        return {"nugget": nugget, "type": "Attack", "subtype": "Ransom", "realis": "Actual"} | more

    victim = event(9, "a bank")["nugget"] | {"role": {"type": "Victim"}}
    hoppers = [[event(27, "hit"), event(5, "hit", argument=[victim])], [event(31, "hurt.")]]
    article = {"cyberevent": {"hopper": [{"events": events} for events in hoppers]}}
    path = tmp_path / "1.json"
    path.write_text(json.dumps(article | {"content": "They hit a bank, and that hit hurt"}))
    (document,) = read_documents(tmp_path, "casie")
    assert [(e.trigger.start, e.chain) for e in document.events] == [(5, 0), (26, 0), (30, 1)]
    assert arguments(document) == [("a bank", "Victim")]
    assert "moved onto the words that they quote: 2" in caplog.text
    path.write_text(json.dumps(article))
    with pytest.raises(CrosseventError, match="lacks 'content'"):
        read_documents(path, "casie")


def test_ecb_joins_both_relations_and_reads_only_listed_sentences(tmp_path):
    words = ["Skipped", "Ann checked herself in", "no arrest followed the check"]
    tokens = [(n, word) for n, sentence in enumerate(words) for word in sentence.split()]
    marks = {"ACTION_A": [0], "ACTION_B": [2, 4], "NEG_ACTION_B": [6], "ACTION_C": [9]}
    marks |= {"ACTION_D": [7], "HUMAN_PART_PER": [1], "ACTION_INSTANCE": []}
    xml = "".join(
        f'<token t_id="{t}" sentence="{n}">{w}</token>' for t, (n, w) in enumerate(tokens)
    )
    xml += "<Markables>"
    for m, (tag, anchors) in enumerate(marks.items()):
        inner = "".join(f'<token_anchor t_id="{t}"/>' for t in anchors)
        xml += f'<{tag} m_id="{m}">{inner}</{tag}>'
    xml += "</Markables><Relations>"
    for kind, (a, b) in {"INTRA": (1, 3), "CROSS": (3, 4)}.items():
        xml += f'<{kind}_DOC_COREF><source m_id="{a}"/><source m_id="{b}"/></{kind}_DOC_COREF>'
    (tmp_path / "ECB+/7").mkdir(parents=True)
    (tmp_path / "ECB+/7/7_1ecb.xml").write_text(f"<Document>{xml}</Relations></Document>")
    (tmp_path / "ECBplus_coreference_sentences.csv").write_text("T,F,S\n7,1ecb,1 \n7,1ecb,2\n")
    (document,) = read_documents(tmp_path / "ECB+", "ecbplus")
    assert chains(document) == [["checked herself in", "followed", "check"], ["arrest"]]
    assert document.events[0].attributes["parts"] == [[4, 11], [20, 22]]
    assert document.events[1].attributes == {"polarity": "Negative"}
    assert arguments(document) == [("Ann", "Participant")]


@pytest.mark.parametrize(
    ("name", "sizes", "chain_count", "rule", "conll"),
    [
        ("casie", [6227, 903, 1355], 3903, "same_attributes", 73.15),
        ("ecbplus", [3808, 1245, 1780], 5496, "same_stem", 81.81),
    ],
)
def test_public_corpora_have_their_sizes(mirror, tmp_path, name, sizes, chain_count, rule, conll):
    splits = load(name, tmp_path)
    assert [sum(len(d.events) for d in own) for own in splits.values()] == sizes
    assert sum(len(d.chains()) for own in splits.values() for d in own) == chain_count
    found = []
    for document in splits["test"]:
        firsts = rule_scores(rule, document).argmax(1).tolist() if document.events else []
        events = (replace(e, chain=n) for e, n in zip(document.events, firsts, strict=True))
        found.append(replace(document, events=tuple(events)))
    assert score_chains(splits["test"], found).flat()["conll"] == conll
    assert labels_of(splits["test"]) == {}


def test_cecs_layer_fits_every_document_and_says_who_labelled_it(mirror, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    documents = [d for own in load("cec", tmp_path).values() for d in own]
    first, second = (read_layer(ROOT / f"data/cec-chains/{n}.tsv") for n in ("chains", "second"))
    assert {d.id: sorted(e.chain for e in d.events) for d in documents} == {
        name: sorted(own) for name, own in first.items()
    }
    assert len(second) == 40 and all(len(own) == len(first[name]) for name, own in second.items())
    assert labels_of(documents) == {"labels": "model-labelled"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_sample_has_chains_in_every_split(language, monkeypatch):
    monkeypatch.chdir(ROOT)
    for documents in load("sample", path=f"data/sample/{language}").values():
        assert sum(len(chain) > 1 for d in documents for chain in d.chains()) >= 3
        assert {document.language for document in documents} == {language}


def test_five_folds_test_each_document_once():
    documents = [Document(str(number), "") for number in range(43)]
    folds = [split_for_fold({"a": documents[:9], "b": documents[9:]}, n) for n in range(1, 6)]
    assert sorted(int(d.id) for fold in folds for d in fold["test"]) == list(range(43))
    for fold in folds:
        assert all(fold.values())
        assert sorted(int(d.id) for own in fold.values() for d in own) == list(range(43))


def read_conll(text):
    return list(conll2012.read(Source("a.key", "a.key", text.encode())))


def test_conll_nests_mentions_and_numbers_parts():
    rows = ["x 1 0 The DT (7|(3)", "x 1 1 # NN 7)", "", "x 1 0 it PRP (7)"]
    (document,) = read_conll("\n".join(["#begin document (x); part 001", *rows, "#end document"]))
    assert (document.id, document.text) == ("x; part 1", "The #\nit")
    assert chains(document) == [["The"], ["The #", "it"]]
    assert read_conll(b"".join(conll2012.write([document])).decode()) == [document]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("a (1\n#end document", r'key:2: "\(1" is never closed'),
        ("a 1)\n#end document", "key:2: .* closes no"),
        ("a B-PER\n#end document", "key:2: the last column"),
        ("a -\n", "ends before the #end"),
        ("#end document\na -", "follows no #begin"),
        ("#end document\n#begin document (x)\n#end document", "a second document"),
    ],
)
def test_a_broken_conll_file_names_its_line(body, message):
    with pytest.raises(CrosseventError, match=message):
        read_conll(f"#begin document (x)\n{body}")


@given(
    st.sampled_from(["火 灾 。 Fire 2 ! 起 火", "a b . C d , e f"]),
    st.dictionaries(st.tuples(st.integers(0, 7), st.integers(0, 1)), st.integers(0, 2), min_size=1),
)
def test_written_conll_scores_perfectly_against_its_source(text, mentions):
    starts = [0, *(n + 1 for n, character in enumerate(text + " ") if character == " ")]
    spans = {(first, min(first + more, 7)): chain for (first, more), chain in mentions.items()}
    events = tuple(
        # Two mentions of one chain that cross cannot be written, so their chains differ.
        Event(Span(starts[a], starts[b + 1] - 1, "x"), chain=chain + 3 * (a % 2) * (b > a))
        for (a, b), chain in spans.items()
    )
    document = Document("#a (b)", text, events=events)
    read_back = read_conll(b"".join(conll2012.write([document])).decode())
    assert read_back[0].id == document.id
    assert score_chains([document], read_back).flat()["ceaf_e_f1"] == 100


def test_an_ace_folder_reads_unnamed_and_a_misquoted_argument_keeps_its_offsets(tmp_path, caplog):
    for folder in ("adj", "timex2norm"):
        path = write_ace(tmp_path / folder, "X", ENGLISH)
    text = path.with_name("X.sgm")
    text.write_text(text.read_text().replace("&amp;", "&AMP;").replace("a guard", "a nurse"))
    (document,) = read_documents(tmp_path)
    assert [words for words, _ in arguments(document)] == ["the AT&T\noffice", "a nurse"]
    assert "its offsets stand" in caplog.text
    assert len(read_documents(tmp_path / "adj")) == 1


def test_conll_is_known_by_its_first_line_and_keeps_who_labelled_it(tmp_path):
    rows = "a\t0\t0\tNew\t\na\t0\t1\tYork\tNN (0)\t\n# a comment\n# -\n起火了 (0)"
    text = f"# chain_labels = model-labelled\n#begin document (a)\n{rows}\n#end document\n"
    (tmp_path / "a.conll").write_text(text, "utf-8-sig", newline="\r\n")
    (document,) = read_documents(tmp_path)
    assert (document.text, chains(document)) == ("New York#起火了", [["York", "起火了"]])
    (again,) = read_conll(b"".join(conll2012.write([document])).decode())
    assert labels_of([again]) == {"labels": "model-labelled"}
