"""The scorers, against the reference's cases and against each metric's definition."""

import itertools
import json
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossevent import CrosseventError, Document, Event, Span
from crossevent.corpora.datasets.catalogue import Archive
from crossevent.corpora.download import download
from crossevent.corpora.formats import write_documents
from crossevent.scoring.chains import score_chains
from crossevent.scoring.coreference import DOCUMENTS_AT_ONCE, percentages, tallies, tally

CASES = Archive(
    repository="https://github.com/conll/reference-coreference-scorers",
    commit="f49f3f8a0e1cdc5ceba7c2a33013897369df5543",
    paths=["test/DataFiles/", "test/TestCases.README"],
    digest="f09bedb2484ec7bc810920dfb0be854fa655bd10f1f89d955a1277e8d6da3542",
    credit="Pradhan et al. 2014",
    terms="CC BY-SA 4.0",
)
LETTERS = "abcdefgh"


def document(name, chains):
    """`chains` is such as "ab c": each letter of the text is a mention."""
    events = [
        Event(Span(2 * LETTERS.index(m), 2 * LETTERS.index(m) + 1, "x"), chain=number)
        for number, chain in enumerate(chains.split())
        for m in chain
    ]
    return Document(name, " ".join(LETTERS), "en", events=tuple(events))


def test_the_reference_scorers_published_cases(mirror, cli, tmp_path):
    download("coref-scorer-cases", CASES, tmp_path / "cases")
    expected = Path(os.environ["CROSSEVENT_MIRROR"], "coref-scorer-cases.expected.json")
    cases = json.loads(expected.read_text())
    assert len(cases) == 36
    for case in cases:
        files = (tmp_path / "cases/test" / case[name] for name in ("key_file", "response_file"))
        report = json.loads(cli("score", "coreference", *files, "--json")[1])
        for metric, figures in case["expected_metrics"].items():
            own = report[{"bcub": "b3", "ceafe": "ceaf_e", "ceafm": "ceaf_m"}.get(metric, metric)]
            found = [own[name] / 100 for name in ("recall", "precision", "f1")]
            assert found == pytest.approx(figures, abs=1e-4), (case["id"], metric)


def defined(gold, found):
    """Each metric's recall, as its paper defines it: a numerator and a denominator."""

    def links(chains, together):
        pairs = itertools.combinations(sorted(set().union(*chains)), 2)
        return {p for p in pairs if any(set(p) <= chain for chain in chains) == together}

    def aligned(similarity):
        padded = [*found, *[set()] * (len(gold) - len(found))]
        orders = itertools.permutations(padded, len(gold))
        return max(sum(map(similarity, gold, order)) for order in orders)

    mentions = sum(map(len, gold))
    pieces = [sum(bool(g & f) for f in found) + len(g.difference(*found)) for g in gold]
    return {
        "muc": (mentions - sum(pieces), mentions - len(gold)),
        "b3": (sum(len(g & f) ** 2 / len(g) for g in gold for f in found), mentions),
        "ceaf_m": (aligned(lambda g, f: len(g & f)), mentions),
        "ceaf_e": (aligned(lambda g, f: 2 * len(g & f) / (len(g) + len(f))), len(gold)),
        **{
            name: (len(links(gold, kind) & links(found, kind)), len(links(gold, kind)))
            for name, kind in (("links", True), ("apart", False))
        },
    }


PARTITIONS = st.dictionaries(st.sampled_from(LETTERS), st.integers(0, 4)).map(
    lambda chains: [{m for m in chains if chains[m] == c} for c in sorted(set(chains.values()))]
)


@given(st.lists(st.tuples(PARTITIONS, PARTITIONS), min_size=1, max_size=4))
def test_many_documents_with_missing_and_invented_mentions_sum_before_they_divide(pairs):
    key, response = (
        [
            document(str(n), " ".join(map("".join, map(sorted, p[side]))))
            for n, p in enumerate(pairs)
        ]
        for side in (0, 1)
    )
    found = percentages(score_chains(key, response[::-1]).documents.sum(0))
    sides = [[defined(f, g) for g, f in pairs], [defined(g, f) for g, f in pairs]]
    expected, has = {}, {}
    for name in sides[0][0]:
        totals = [np.sum([each[name] for each in side], axis=0) for side in sides]
        p, r = (100 * part / whole if whole else 0 for part, whole in totals)
        expected[name], has[name] = [p, r, 2 * p * r / (p + r) if p + r else 0], totals[1][1]
    kinds = [expected[name] for name in ("links", "apart") if has[name]]
    expected["blanc"] = np.mean(kinds or [[0, 0, 0]], axis=0)
    del expected["apart"]
    for name, figures in expected.items():
        assert found[name] == pytest.approx(figures), name


def test_a_documents_tally_does_not_depend_on_its_company():
    generator = np.random.default_rng(0)
    pairs = [
        tuple(dict(generator.integers(8, size=(n % 12, 2)).tolist()) for _ in range(2))
        for n in range(DOCUMENTS_AT_ONCE + 5)
    ]
    np.testing.assert_allclose(tallies(pairs), [tally(*pair) for pair in pairs])
    assert not tally({}, {}).any()
    assert len(tallies([])) == 0


@pytest.fixture
def files(tmp_path):
    write_documents([document("a", "abc d e"), document("b", "ab")], tmp_path / "key.jsonl")
    write_documents([document("b", "ab"), document("a", "ab cd f")], tmp_path / "response.jsonl")
    return tmp_path / "key.jsonl", tmp_path / "response.jsonl"


def test_documents_and_their_conll_files_score_alike(cli, files):
    converted = [file.with_suffix(".conll") for file in files]
    for file, target in zip(files, converted, strict=True):
        assert cli("convert", file, "--to", "conll2012", "-o", target)[0] == 0
    pairs = itertools.product(*zip(files, converted, strict=True))
    (output,) = {cli("score", "coreference", *pair, "--json")[1] for pair in pairs}
    report = json.loads(output)
    assert report["links"] == pytest.approx({"precision": 200 / 3, "recall": 50, "f1": 400 / 7})
    for name, metrics in {
        "average": "links muc b3 blanc",
        "average_chinese": "ceaf_e muc b3 blanc",
        "conll": "muc b3 ceaf_e",
    }.items():
        assert report[name] == pytest.approx(np.mean([report[m]["f1"] for m in metrics.split()]))


def test_singletons_count_unless_left_out_and_the_output_says_which(cli, files):
    counted = json.loads(cli("score", "coreference", *files, "--json")[1])
    left_out = json.loads(cli("score", "coreference", *files, "--json", "--no-singletons")[1])
    assert (counted["singletons"], left_out["singletons"]) == (True, False)
    assert counted["mentions"]["recall"] == pytest.approx(600 / 7)
    assert (left_out["mentions"]["recall"], left_out["ceaf_m"]["recall"]) == (100, 80)
    assert "Singletons are counted" in cli("score", "coreference", *files)[1]
    assert "left out" in cli("score", "coreference", *files, "--no-singletons")[1]


def test_a_missing_document_counts_as_missed_and_an_extra_one_is_not_scored(caplog):
    key = [document("a", "ab"), document("b", "ab")]
    scores = score_chains(key, [document("a", "ab"), document("c", "abc")]).flat()
    assert (scores["muc_precision"], scores["muc_recall"]) == (100, 50)
    assert "response lacks 1" in caplog.text and "key lacks 1" in caplog.text


def test_events_with_no_chain_stand_alone_and_chinese_takes_its_own_average():
    gold = document("a", "ab c")
    bare = replace(gold, events=tuple(replace(event, chain=None) for event in gold.events))
    english = score_chains([gold], [bare]).flat()
    assert english == score_chains([gold], [document("a", "a b c")]).flat()
    chinese = score_chains([replace(gold, language="zh")], [bare]).flat()
    assert chinese["average"] - english["average"] == pytest.approx(english["ceaf_e_f1"] / 4, 0.01)


def test_other_texts_and_a_key_with_no_chains_are_refused(cli, tmp_path):
    gold = document("a", "ab")
    with pytest.raises(CrosseventError, match="differ in the text"):
        score_chains([gold], [replace(gold, text=gold.text.upper())])
    write_documents([Document("a", "text")], path := tmp_path / "a.jsonl")
    assert "holds no chains" in cli("score", "coreference", path, path)[2]


def test_one_word_that_triggers_two_types_is_two_mentions():
    gold = document("a", "ab")
    second = Event(replace(gold.events[0].trigger, label="y"), chain=7)
    both = replace(gold, events=(*gold.events, second))
    scores = score_chains([both], [gold]).flat()
    assert (scores["ceaf_m_precision"], scores["ceaf_m_recall"]) == (100, 66.67)
