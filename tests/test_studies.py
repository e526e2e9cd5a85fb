import re
import shutil

import pytest
from conftest import ROOT, Project
from toy import parse
from toy_pipeline import leaves

from crossevent import CrosseventError
from crossevent.extraction.baselines import with_rules
from crossevent.scoring.chains import ChainScores
from crossevent.scoring.coreference import tally
from crossevent.scoring.counts import Counts
from crossevent.scoring.spans import SpanScores
from crossevent.scoring.tasks import JointScores, score_extraction
from crossevent.workflow.studies import recording
from crossevent.workflow.studies.claims import LEAST_SEEDS, Claim, read_claims, verdict
from crossevent.workflow.studies.experiments import Run
from crossevent.workflow.studies.journal import Journal
from crossevent.workflow.studies.plan import Plan, parameters, read_plan
from crossevent.workflow.studies.recording import model_digests, summarise
from crossevent.workflow.studies.tables import (
    figure,
    figure_path,
    pages,
    read_record,
    table,
    with_tables,
)

NAMES = sorted(file.stem for file in ROOT.glob("studies/*.yaml"))
LICENSED = ["chinese_ner_ontonotes", *(name for name in NAMES if "_ace_" in name)]


@pytest.mark.parametrize("page", pages(ROOT), ids=lambda page: page.name)
def test_the_docs_tables_are_the_recorded_ones(page):
    text = page.read_text(encoding="utf-8")
    assert text == with_tables(ROOT, text), "run `crossevent study NAME --tables-only`"


@pytest.mark.parametrize("name", NAMES)
def test_each_study_is_recorded_as_planned_and_shown(name):
    plan = read_plan(ROOT, name)
    if name in LICENSED:
        assert all(parameters(ROOT, plan, row)["path"].startswith("/path/to") for row in plan.rows)
        return
    record = read_record(ROOT, name)
    shown = (re.search(rf"(?m)^<!-- study {name}[: ]", p.read_text("utf-8")) for p in pages(ROOT))
    assert any(shown)
    if plan.figure:
        assert record["figure"] == plan.figure.model_dump()
        assert figure(record) == figure_path(ROOT, name).read_text("utf-8")
    signature = record["signature"]
    assert signature.get("model_digests", {}) == model_digests(ROOT, plan)
    if "stale" in record:  # its tables say so, and the plan may have gained rows and settings
        assert record["rows"].keys() <= plan.rows.keys()
        return
    assert signature["seeds"] == {row: plan.seeds_of(row) for row in plan.rows}
    planned = {row: parameters(ROOT, plan, row) for row in plan.rows}
    assert dict(leaves(in_use(signature["parameters"]))) == dict(leaves(in_use(planned)))


def in_use(rows):
    """Without the settings of a translator that the row does not train."""
    for translation in filter(None, (row.get("translation") for row in rows.values())):
        if "convolutional" not in (translation["translator"], translation["aligner"]):
            del translation["convolutional"]
    return rows


def test_each_claims_rows_are_compared_by_its_study():
    for claim in (claim for paper in read_claims(ROOT).values() for claim in paper.claims):
        plan = read_plan(ROOT, claim.study)
        others = [plan.against(claim.row), *plan.rows[claim.row].baselines]
        assert claim.over in others or plan.against(claim.over) == claim.row, claim.says
        assert min(len(plan.seeds_of(row)) for row in (claim.row, claim.over)) >= LEAST_SEEDS


@pytest.mark.parametrize(
    ("interval", "paper", "changes", "expected"),
    [
        ((0.1, 1), 3, {}, "confirmed"),
        ((-1, 1), 3, {}, "refuted here"),
        ((-1, 4), 3, {}, "undecided"),
        ((-1, 1), None, {}, "undecided"),
        ((-2, -1), None, {}, "refuted here"),
        ((1, 2), 3, {"stale": "Moved."}, "undecided: stale"),
        (
            (1, 2),
            3,
            {"signature": {"seeds": {"a": [1], "b": [1]}}},
            "undecided: too few seeds",
        ),
        ((1, 2), 3, {"bootstrap": {}}, "undecided: not run"),
    ],
)
def test_a_verdict_is_the_same_whichever_row_was_compared_with_the_other(
    interval, paper, changes, expected
):
    claim, (low, high) = Claim(says="", study="", row="a", over="b", paper=paper), interval
    for row, other, ends in (("a", "b", (low, high)), ("b", "a", (-high, -low))):
        test = {"difference": sum(ends) / 2, "low": ends[0], "high": ends[1]}
        record = {"metric": "f1", "compare_with": other, "bootstrap": {row: {"f1": test}}}
        record["signature"] = {"seeds": {"a": [1, 2, 3], "b": [1, 2, 3]}}
        assert verdict(record | changes, claim) == expected


def test_an_edited_figure_is_drift():
    page = with_tables(ROOT, "<!-- study arguments -->\n<!-- end -->")
    edited = page.replace(" ± ", "9 ± ", 1)
    assert with_tables(ROOT, edited) == page != edited


def test_a_table_with_no_end_does_not_swallow_the_page():
    page = "<!-- study a -->\nProse\n<!-- study b -->\n<!-- end -->"
    with pytest.raises(CrosseventError, match="study a --> with no <!-- end -->"):
        with_tables(ROOT, page)


def signed(record, plan):
    seeds = {row: plan.seeds_of(row) for row in plan.rows}
    return record | {"signature": {"commit": "c", "device": "cpu", "seeds": seeds}}


def test_a_table_has_mean_deviation_and_the_paired_difference():
    def run(correct, digest="same"):
        counts = JointScores({"spans": SpanScores((), [Counts(correct, 10, 10)] * 5, {})}, None)
        return Run({"dev": counts, "test": counts}, {"test": digest}, "cpu", 1)

    rows = {"a": {}, "b": {"paper_difference": -3.1}, "elsewhere": {}}
    plan = Plan(section="arguments", metric="spans_f1", compare_with="a", seeds=[1, 2], rows=rows)
    record = summarise(plan, {"a": [run(7), run(9)], "b": [run(6)], "elsewhere": [run(5, "other")]})
    assert record["rows"]["a"]["spans_recall"] == [70, 90]
    assert table(signed(record, plan)).splitlines()[2:5] == [
        "| `a` | 2 | 80.0 ± 14.1 |  |  |  |  |",
        "| `b` | 1 | 60.0 | −20.0 | −34.1 to −5.9 | < 0.001 | −3.1 |",
        "| `elsewhere` | 1 | 50.0 |  |  |  |  |",
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("{a: {set: {arguments.adversary.epsilom: 0}}}", "did you mean epsilon"),
        ("{a: {set: {arguments.training.seed: 3}}}", "list it under seeds"),
        ("{a: {seeds: [1, 1]}}", "none twice"),
        ("{a: {}, b: {set: {arguments.adversary.epsilon: abc}}}", "row .b.: .*epsilon is 'abc'"),
        ("{a: {seeds: [1, -1]}}", "seeds.1 is -1"),
        ("{b: {}}", "not a row"),
        ("{a: {}}\nfigure: {x_label: x, x: [one], lines: {l: [b]}}", "must name a row"),
    ],
)
def test_a_slip_in_a_plan_is_found_before_any_training(tmp_path, rows, message):
    shutil.copy(ROOT / "params.yaml", tmp_path)
    (tmp_path / "studies").mkdir()
    head = "section: arguments\nmetric: arguments_f1\ncompare_with: a\nseeds: [1]\n"
    (tmp_path / "studies/x.yaml").write_text(f"{head}rows: {rows}")
    with pytest.raises(CrosseventError, match=message):
        read_plan(tmp_path, "x")


def run_with(run_experiment, monkeypatch):
    def run_experiments(root, study, section, experiments, workers):
        return ((each, run_experiment(each.overrides)) for each in reversed(experiments))

    monkeypatch.setattr(recording, "run_experiments", run_experiments)


def test_folds_are_scored_together_and_a_row_is_compared_with_the_one_it_names(
    tmp_path, monkeypatch
):
    def run_experiment(overrides):
        """A row gets its first few folds right, and leaves the pair apart in the rest."""
        is_right = overrides["coreference.fold"] <= overrides["right"]
        chains = ChainScores([tally({1: 0, 2: 0}, {1: 0, 2: int(not is_right)})], "en")
        scores = JointScores({}, chains)
        notes = {"labels": "model-labelled", "translator": "hub"}
        notes |= {
            "triggers": {"corpus": {"glossed": 8}},
            "too_large_for_solver": {"dev": 0, "test": 1},
        }
        return Run({"dev": scores, "test": scores}, {"test": "same"}, "cpu", 1, notes)

    run_with(run_experiment, monkeypatch)
    rows = {name: {"set": {"right": right}} for name, right in (("a", 0), ("b", 1), ("c", 5))}
    rows["c"]["compare_with"] = "b"
    plan = Plan(
        section="coreference", metric="muc_f1", compare_with="a", seeds=[1], rows=rows, folds=True
    )
    journal = Journal(tmp_path / "journal", "")
    record = summarise(plan, recording.run_rows(ROOT, "x", plan, [], journal, resume=False))
    assert [record["rows"][row]["muc_recall"] for row in rows] == [[0], [20], [100]]
    assert record["notes"]["a"][0]["too_large_for_solver"]["test"] == 5
    text = table(signed(record, plan))
    assert all(part in text for part in ("+66.7 on `b`", "hub (8% glossed)", "are model-labelled"))


@pytest.mark.parametrize(
    ("resume", "edit", "expected"),
    [
        (True, None, [1]),
        (True, ("studies/x.yaml", "# a comment\n"), [1]),
        (True, ("studies/x.yaml", "set: {arguments.adversary.epsilon: 0}\n"), [3, 2, 1]),
        (True, ("corpus.txt", "more"), [3, 2, 1]),
        (False, None, [3, 2, 1]),
    ],
)
def test_a_resumed_study_keeps_only_unchanged_runs(tmp_path, monkeypatch, resume, edit, expected):
    def run_experiment(overrides):
        seed = overrides["arguments.training.seed"]
        if seed == failing:
            raise CrosseventError("the machine is gone")
        seeds.append(seed)
        counts = JointScores({"spans": SpanScores((), [Counts(seed, 10, 10)], {})}, None)
        return Run({"test": counts}, {"test": "same"}, "cpu", seed, {"note": "kept"})

    run_with(run_experiment, monkeypatch)
    shutil.copy(ROOT / "params.yaml", tmp_path)
    (tmp_path / "corpus.txt").write_text("text")
    (tmp_path / "studies").mkdir()
    (tmp_path / "studies/x.yaml").write_text(
        "section: arguments\nseeds: [1, 2, 3]\nrows: {a: {}}\n"
    )
    project = Project(tmp_path)
    project.run("git", "init", "--quiet")
    project.commit()
    seeds, failing = [], 1
    with pytest.raises(CrosseventError, match="is gone"):
        recording.record_study(tmp_path, "x")
    project.commit()
    if edit:
        with (tmp_path / edit[0]).open("a") as file:
            file.write(edit[1])

    seeds, failing = [], None
    recording.record_study(tmp_path, "x", resume=resume)
    record = read_record(tmp_path, "x")
    assert seeds == expected
    assert record["rows"]["a"]["spans_f1"] == [10, 20, 30]
    assert record["signature"]["epochs"] == {"a": [1, 2, 3]}
    assert record["notes"]["a"] == [{"note": "kept"}] * 3
    assert [file.name for file in tmp_path.glob("metrics/studies/*")] == ["x.json"]


def test_extraction_has_no_seeds_blank_cells_and_a_lead_over_each_baseline(tmp_path, monkeypatch):
    gold = parse("[合肥]{Location>1}[起火]{fire#1=a}，[大火]{fire#2=a}")
    names = parse("[合肥]{LOC}")

    def run_experiment(overrides):
        if overrides.get("extraction.corpus") == "wikigold":
            return Run(score_extraction({"test": names}, {"test": names}), {"test": "n"}, "cpu")
        found = list(map(with_rules, gold)) if "extraction.baseline" in overrides else gold
        counts = score_extraction({"dev": gold, "test": gold}, {"dev": found, "test": found})
        return Run(counts, {"test": "e"}, "cpu", notes={"gold": "The chains are model-labelled."})

    run_with(run_experiment, monkeypatch)
    monkeypatch.setattr(
        recording, "git", lambda root, command, *_: "c" if command == "rev-parse" else ""
    )
    shutil.copy(ROOT / "params.yaml", tmp_path)
    (tmp_path / "studies").mkdir()
    plan = """section: extraction\ncolumns: [names_f1, triggers_f1, conll]\nrows:
      a: {baselines: [rules]}
      rules: {set: {extraction.baseline: rules}}
      names: {set: {extraction.corpus: wikigold}}\n"""
    (tmp_path / "studies/x.yaml").write_text(plan)
    recording.record_study(tmp_path, "x")
    record = read_record(tmp_path, "x")
    assert record["rows"]["a"]["conll"] == [100] and list(record["dev_mean"]) == ["a", "rules"]
    assert [line for line in table(record).splitlines() if line and "---" not in line] == [
        "| Row | `names_f1` | `triggers_f1` | `conll` |",
        "| `a` |  | 100.0 | 100.0 |",
        "| `rules` |  | 100.0 | 37.0 |",
        "| `names` | 100.0 |  |  |",
        "| Lead (95% interval) | `conll` |",
        "| `a` over `rules` | +63.0 (+63.0 to +63.0) |",
        "`a`, `rules`: The chains are model-labelled.",
        "Scores on test data; commit `c`; cpu.",
    ]
    for slip, message in [
        (plan + "seeds: [1]", "has no seeds"),
        (plan + "split: dev", 'row "names" has no dev'),
        (plan + "compare_with: a", "metric is missing"),
        (plan.replace("[rules]", "[rule]"), '"rule" of "a" is not a row'),
        (plan.replace("names_f1", "name_f1"), "did you mean names_f1"),
    ]:
        (tmp_path / "studies/x.yaml").write_text(slip)
        with pytest.raises(CrosseventError, match=message):
            recording.record_study(tmp_path, "x")
