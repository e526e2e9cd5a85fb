"""Running a study's rows and seeds, and recording them with a signature."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import pandas as pd

from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_json
from crossevent.core.settings import suggestion
from crossevent.corpora.datasets.splits import FOLDS
from crossevent.extraction.identity import model_digest
from crossevent.scoring.bootstrap import RESAMPLES
from crossevent.workflow.studies.experiments import Run, current_commit, over_folds, run_experiment
from crossevent.workflow.studies.measures import Scored, compare, flat
from crossevent.workflow.studies.plan import UNTRAINED, Plan, Value, parameters, read_plan
from crossevent.workflow.studies.queue import Worker, run_queued
from crossevent.workflow.studies.tables import Record, record_path


def summarise(plan: Plan, runs: Mapping[str, list[Run]]) -> Record:
    def scores(split: str) -> dict[str, pd.DataFrame]:  # a line for each seed
        rows = (row for row in runs if split in runs[row][0].counts)
        return {r: pd.DataFrame(flat(run.counts[split]) for run in runs[r]) for r in rows}

    def is_paired(row: str, other: str) -> bool:
        return runs[row][0].digests[plan.split] == runs[other][0].digests[plan.split]

    frames = scores(plan.split)
    against = {row: other for row in runs if (other := plan.against(row)) and other != row}
    baselines = {
        row: {b: _compare(runs[row], runs[b], plan.split) for b in own if is_paired(row, b)}
        for row in runs
        if (own := plan.rows[row].baselines)
    }
    notes = {row: [run.notes for run in own] for row, own in runs.items() if own[0].notes}
    return {
        "split": plan.split,
        "metric": plan.metric,
        "compare_with": plan.compare_with,
        "rows": {row: frame.to_dict("list") for row, frame in frames.items()},
        "mean": {row: frame.mean().round(2).to_dict() for row, frame in frames.items()},
        # The sample deviation, which one seed does not have.
        "deviation": {row: f.std().dropna().round(2).to_dict() for row, f in frames.items()},
        "dev_mean": {row: frame.mean().round(2).to_dict() for row, frame in scores("dev").items()},
        "bootstrap": {
            row: _compare(runs[row], runs[other], plan.split)
            for row, other in against.items()
            if is_paired(row, other)
        },
        **({"baselines": baselines} if baselines else {}),
        **({"columns": plan.columns} if plan.columns else {}),
        **({"against": against} if set(against.values()) - {plan.compare_with} else {}),
        **({"notes": notes} if notes else {}),
        **({"figure": plan.figure.model_dump()} if plan.figure else {}),
        "paper_difference": {
            row: each.paper_difference
            for row, each in plan.rows.items()
            if each.paper_difference is not None
        },
    }


def _compare(system: list[Run], baseline: list[Run], split: str) -> dict[str, dict[str, float]]:
    comparisons = compare(*([run.counts[split] for run in side] for side in (system, baseline)))
    return {
        metric: {key: round(value, 4) for key, value in asdict(comparison).items()}
        for metric, comparison in comparisons.items()
    }


logger = logging.getLogger(__name__)


def record_study(root: Path, name: str, workers: Sequence[Worker] = ()) -> None:
    """With `workers`, the runs go side by side through DVC's queue."""
    plan = read_plan(root, name)
    models = model_digests(root, plan)
    signature = {
        "commit": current_commit(root),
        "seeds": {row: plan.seeds_of(row) for row in plan.rows},
        "parameters": {row: parameters(root, plan, row) for row in plan.rows},
        "versions": {package: version(package) for package in ("torch", "transformers")},
        "resamples": RESAMPLES,
    }
    runs = run_rows(root, name, plan, models, workers)
    _check_names(plan.named_metrics(), [own[0].counts[plan.split] for own in runs.values()])
    epochs = {row: [run.epochs for run in own] for row, own in runs.items()}
    signature |= {
        "device": ", ".join(sorted({run.device for own in runs.values() for run in own})),
        "data_digests": {row: own[0].digests for row, own in runs.items()},
        **({"model_digests": models} if models else {"epochs": epochs}),
    }
    write_json(record_path(root, name), summarise(plan, runs) | {"signature": signature})


def model_digests(root: Path, plan: Plan) -> dict[str, str]:
    """By row, where the study scores a model that it does not train."""
    if plan.section != UNTRAINED:
        return {}
    return {row: model_digest(parameters(root, plan, row)["model"], root) for row in plan.rows}


def _check_run(plan: Plan, row: str, run: Run) -> None:
    if plan.split not in run.counts:
        raise CrosseventError(f'the corpus of row "{row}" has no {plan.split}; set split to test')
    if plan.section != UNTRAINED:  # where each row has only the metrics that its gold allows
        _check_names(plan.named_metrics(), [run.counts[plan.split]])


def _check_names(metrics: list[str], scored: list[Scored]) -> None:
    known = sorted({name for each in scored for name in flat(each)})
    for metric in metrics:
        if metric not in known:
            raise CrosseventError(f"no metric is {metric}{suggestion(metric, known)}")


def run_rows(
    root: Path, study: str, plan: Plan, models: Mapping[str, str], workers: Sequence[Worker]
) -> dict[str, list[Run]]:
    """By row, one for each seed."""
    planned = list(_planned(study, plan, models))
    folds = [{f"{plan.section}.fold": fold + 1} for fold in range(FOLDS)] if plan.folds else [{}]
    experiments = [(name, overrides | fold) for _, name, overrides in planned for fold in folds]

    def in_turn() -> Iterator[Run]:
        for name, overrides in experiments:
            logger.info("running %s", name)
            yield run_experiment(root, name, plan.section, overrides)

    done = iter(run_queued(root, plan.section, experiments, workers)) if workers else in_turn()
    runs: dict[str, list[Run]] = {row: [] for row in plan.rows}
    for row, _, _ in planned:
        runs[row].append(over_folds([next(done) for _ in folds]) if plan.folds else next(done))
        _check_run(plan, row, runs[row][-1])
    return runs


def _planned(
    study: str, plan: Plan, models: Mapping[str, str]
) -> Iterator[tuple[str, str, dict[str, Value]]]:
    """Each run's row, name and overrides."""
    for row in plan.rows:
        own = plan.overrides(row)
        if row in models:
            yield row, f"{study}-{row}", own
        for seed in plan.seeds_of(row):
            yield row, f"{study}-{row}-{seed}", own | {f"{plan.section}.training.seed": seed}
