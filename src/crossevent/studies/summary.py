"""A study's runs as means, deviations and paired comparisons."""

from collections.abc import Mapping
from dataclasses import asdict

import pandas as pd

from crossevent.studies.experiments import Run
from crossevent.studies.measures import compare, flat
from crossevent.studies.plan import Plan
from crossevent.studies.record import Record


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
