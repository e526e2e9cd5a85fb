"""Running a study, and the file that records it."""

import json
import logging
from collections.abc import Mapping
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from crossevent.corpora.splits import FOLDS
from crossevent.errors import CrosseventError
from crossevent.files import write_json
from crossevent.scoring.bootstrap import RESAMPLES
from crossevent.settings import suggestion
from crossevent.studies.experiments import Run, current_commit, over_folds, run_experiment
from crossevent.studies.measures import compare, flat
from crossevent.studies.plan import Plan, parameters, read_plan

logger = logging.getLogger(__name__)

Record = dict[str, Any]


def record_study(root: Path, name: str) -> None:
    plan = read_plan(root, name)
    seeds = {row: each.seeds or plan.seeds for row, each in plan.rows.items()}
    signature = {
        "commit": current_commit(root),
        "seeds": seeds,
        "parameters": {row: parameters(root, plan, row) for row in plan.rows},
        "versions": {package: version(package) for package in ("torch", "transformers")},
        "resamples": RESAMPLES,
    }
    runs: dict[str, list[Run]] = {row: [] for row in plan.rows}
    for row in plan.rows:
        for seed in seeds[row]:
            logger.info("study %s: row %s, seed %d", name, row, seed)
            run = _run(root, f"{name}-{row}-{seed}", plan, row, seed)
            known = list(flat(run.counts[plan.split]))
            if plan.metric not in known:
                raise CrosseventError(f"no metric is {plan.metric}{suggestion(plan.metric, known)}")
            runs[row].append(run)
    signature |= {
        "device": ", ".join(sorted({run.device for own in runs.values() for run in own})),
        "data_digests": {row: own[0].digests for row, own in runs.items()},
        "epochs": {row: [run.epochs for run in own] for row, own in runs.items()},
    }
    write_json(record_path(root, name), summarise(plan, runs) | {"signature": signature})


def _run(root: Path, name: str, plan: Plan, row: str, seed: int) -> Run:
    overrides = plan.overrides(row) | {f"{plan.section}.training.seed": seed}
    if not plan.folds:
        return run_experiment(root, name, plan.section, overrides)
    folds = (overrides | {f"{plan.section}.fold": fold + 1} for fold in range(FOLDS))
    return over_folds([run_experiment(root, name, plan.section, each) for each in folds])


def summarise(plan: Plan, runs: Mapping[str, list[Run]]) -> Record:
    def scores(split: str) -> dict[str, pd.DataFrame]:  # a line for each seed
        return {r: pd.DataFrame(flat(run.counts[split]) for run in runs[r]) for r in runs}

    frames = scores(plan.split)
    against = {row: plan.against(row) for row in runs if row != plan.against(row)}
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
            if runs[row][0].digests[plan.split] == runs[other][0].digests[plan.split]
        },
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


def record_path(root: Path, name: str) -> Path:
    return root / "metrics" / "studies" / f"{name}.json"


def read_record(root: Path, name: str) -> Record:
    path = record_path(root, name)
    if not path.is_file():
        raise CrosseventError(f"{path} does not exist; run `crossevent study {name}`")
    record: Record = json.loads(path.read_bytes())
    return record
