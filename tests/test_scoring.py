import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval import metrics as seqeval
from toy import parse

from crossevent import CrosseventError, Document
from crossevent.scoring.bootstrap import paired_bootstrap
from crossevent.scoring.counts import Counts
from crossevent.scoring.spans import score_spans
from crossevent.scoring.tasks import score_arguments
from crossevent.text.schemes import tags_to_spans

TAGS = st.sampled_from(["O", *(f"{prefix}-{label}" for prefix in "BIES" for label in ("X", "Y"))])


@given(st.lists(st.lists(st.tuples(TAGS, TAGS), min_size=1, max_size=8), min_size=1, max_size=5))
def test_scores_equal_seqevals(sentences):
    sentences = [*sentences, [("B-X", "B-Y")]]  # seqeval needs a span
    rows = [[[pair[side] for pair in sentence] for sentence in sentences] for side in (0, 1)]
    gold, predicted = (
        [
            Document(str(n), "x" * len(t), entities=tuple(tags_to_spans(t)))
            for n, t in enumerate(side)
        ]
        for side in rows
    )
    scores = score_spans(gold, predicted)
    report = seqeval.classification_report(*rows, output_dict=True, zero_division=0)
    for label, counts in [*scores.labels.items(), ("micro avg", scores.total)]:
        theirs = [100 * report[label][key] for key in ("precision", "recall", "f1-score")]
        assert list(counts.scores().values()) == pytest.approx(theirs)


def test_nested_gold_counts_against_recall_and_a_shared_argument_counts_once():
    gold = parse("[[合肥]{Location>1}货车]{Object>1,2}[起火]{emergency#1}[爆炸]{emergency#2}")
    predicted = parse("[合肥货车]{Participant>}[起火]{emergency#1}[爆炸]{action#2}")
    assert {name: s.total for name, s in score_arguments(gold, predicted).items()} == {
        "arguments": Counts(0, 1, 2),
        "identification": Counts(1, 1, 2),
        "triggers": Counts(1, 2, 2),
        "trigger_identification": Counts(2, 2, 2),
    }


def test_documents_pair_by_id_and_must_agree():
    gold = parse("=== a\n[合肥]{LOC}\n=== b\n[南京市]{LOC}")
    assert score_spans(gold, gold[::-1]).total == Counts(2, 2, 2)
    with pytest.raises(CrosseventError, match='"b" is in only one'):
        score_spans(gold, gold[:1])
    with pytest.raises(CrosseventError, match="differ in text"):
        score_spans(gold, [gold[0], Document("b", "北京")])


def test_the_command_prints_percentages(cli, tmp_path):
    gold, predicted = tmp_path / "gold.conll", tmp_path / "predicted.conll"
    gold.write_text("Ann B-PER\nin O\nHue B-LOC\n")
    predicted.write_text("Ann S-PER\nin O\nHue O\n")
    report = json.loads(cli("score", "spans", gold, predicted, "--json")[1])
    assert [report[key] for key in ("precision", "recall", "f1")] == pytest.approx(
        [100, 50, 200 / 3]
    )
    assert report["labels"]["LOC"]["recall"] == 0
    total = cli("score", "spans", gold, predicted)[1].splitlines()[-1]
    assert total.split() == ["100.00", "50.00", "66.67", "1", "1", "2", "all", "entities"]


def test_columns_score_against_their_source_whatever_the_spacing(cli, tmp_path):
    gold, columns = tmp_path / "a.markup", tmp_path / "a.bio"
    gold.write_text("[货车]{Object>1}[起火]{fire#1}。无人[受伤]{harm#2}。", encoding="utf-8")
    assert "texts' spacing (1)" in cli("convert", gold, "-o", columns)[2]
    assert json.loads(cli("score", "spans", gold, columns, "--json")[1])["f1"] == 100


def test_gold_with_nothing_to_score_is_refused(cli, tmp_path):
    (tmp_path / "a.txt").write_text("Ann B-PER\n")
    for options, message in (([], "--from"), (["--from=bio", "--layer=triggers"], "no triggers")):
        status, _, err = cli("score", "spans", tmp_path / "a.txt", tmp_path / "a.txt", *options)
        assert status == 1
        assert message in err


def test_the_bootstrap_tells_a_steady_gain_from_luck():
    weak, strong = Counts(5, 10, 10), Counts(6, 10, 10)
    steady = paired_bootstrap([[strong] * 20], [[weak] * 20] * 2, 999)
    assert (steady.difference, steady.low, steady.high, steady.p) == pytest.approx(
        (10, 10, 10, 0.002)
    )
    # Better on one document of twenty: a resample misses it with probability 0.95 ** 20.
    lucky = paired_bootstrap([[strong] + [weak] * 19], [[weak] * 20])
    assert (lucky.difference, lucky.low) == pytest.approx((0.5, 0))
    assert lucky.p == pytest.approx(2 * 0.95**20, abs=0.03)
    assert paired_bootstrap([[weak, strong]], [[weak, strong]], 99).p == 1


def test_the_interval_includes_the_variation_between_seeds():
    seeds = [[Counts(correct, 100, 100)] * 20 for correct in (40, 45, 50, 55, 60, 65, 70)]
    test = paired_bootstrap(seeds, [[Counts(50, 100, 100)] * 20])
    error = (700 / 6 / 7) ** 0.5  # of the seeds' mean
    assert test.difference == pytest.approx(5)
    assert (test.low, test.high) == pytest.approx((5 - 1.96 * error, 5 + 1.96 * error), abs=0.5)
