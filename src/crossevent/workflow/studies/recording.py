"""Recording a study: its rows' scores, their comparisons, and a signature of how it was run."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd

from crossevent.core.errors import CrosseventError
from crossevent.core.files import write_json
from crossevent.core.settings import suggestion
from crossevent.corpora.datasets.splits import FOLDS
from crossevent.extraction.identity import model_digest
from crossevent.papers.coreference.settings import FALLBACK
from crossevent.scoring.bootstrap import RESAMPLES, compare
from crossevent.scoring.chains import ChainScores
from crossevent.scoring.tasks import JointScores
from crossevent.workflow.studies.experiments import Run, Worker, git, run_experiments, workers_for
from crossevent.workflow.studies.journal import Journal
from crossevent.workflow.studies.plan import ON_A_MODEL, Plan, parameters, read_plan
from crossevent.workflow.studies.tables import Record, record_path

logger = logging.getLogger(__name__)

# Git's patterns for leaving them out
RESULTS = (":!metrics", ":!dvc.lock", ":!*.md", ":!docs/figures")


def record_study(
    root: Path, name: str, gpus: Sequence[int] = (), jobs: int = 1, resume: bool = False
) -> None:
    workers = workers_for(gpus, jobs) if gpus or jobs > 1 else []
    plan = read_plan(root, name)
    models = model_digests(root, plan)
    versions = {package: version(package) for package in ("torch", "transformers")}
    changed = git(root, "status", "--porcelain", "--untracked-files=no", "--", ".", *RESULTS)
    signature = {
        "commit": git(root, "rev-parse", "HEAD") + ("-dirty" if changed else ""),
        "seeds": {row: plan.seeds_of(row) for row in plan.rows},
        "parameters": {row: parameters(root, plan, row) for row in plan.rows},
        "versions": versions,
        "resamples": RESAMPLES,
    }
    path = record_path(root, name)
    journal = Journal(path.with_suffix(".unfinished"), _inputs(root, models, versions))
    runs = run_rows(root, name, plan, workers, journal, resume)
    _check_metrics(plan, [seeds[0] for seeds in runs.values()])
    epochs = {row: [run.epochs for run in seeds] for row, seeds in runs.items()}
    signature |= {
        "device": ", ".join(sorted({run.device for seeds in runs.values() for run in seeds})),
        "data_digests": {row: seeds[0].digests for row, seeds in runs.items()},
        **({"model_digests": models} if models else {}),
        **({"epochs": epochs} if any(map(any, epochs.values())) else {}),
    }
    write_json(path, summarise(plan, runs) | {"signature": signature})
    journal.path.unlink(missing_ok=True)


def model_digests(root: Path, plan: Plan) -> dict[str, str]:
    """By row, where the study scores or starts from a model that it does not train."""
    rows = plan.rows if plan.section in ON_A_MODEL else ()
    return {row: model_digest(parameters(root, plan, row)["model"], root) for row in rows}


def _inputs(root: Path, models: Mapping[str, str], versions: Mapping[str, str]) -> str:
    """What every run reads, as far as Git knows it. A plan reaches a run only as overrides."""
    files = ("--", ".", *RESULTS, ":!studies", ":!docs", ":!tests")
    tracked = [git(root, "ls-files", "--stage", *files), git(root, "diff", "--full-index", *files)]
    return repr([tracked, sorted(set(models.values())), versions, version("crossevent")])


def run_rows(
    root: Path, name: str, plan: Plan, workers: Sequence[Worker], journal: Journal, resume: bool
) -> dict[str, list[Run]]:
    """By row, a run for each seed. Each is checked as it ends, so that a mistake costs one run."""
    experiments = list(plan.experiments())
    done: dict[int, Run] = {}  # by place in `experiments`
    if resume:
        for place, experiment in enumerate(experiments):
            if kept := journal.find(experiment):
                _check_run(plan, experiment.row, kept)
                done[place] = kept
        message = "%d of %d runs finished with these files and settings"
        logger.info(message, len(done), len(experiments))
    waiting = [each for place, each in enumerate(experiments) if place not in done]
    with closing(run_experiments(root, name, plan.section, waiting, workers)) as finished:
        for experiment, run in finished:
            _check_run(plan, experiment.row, run)
            journal.add(experiment, run)
            done[experiments.index(experiment)] = run
    runs: dict[str, list[Run]] = {row: [] for row in plan.rows}
    for first in range(0, len(experiments), FOLDS if plan.folds else 1):
        run = _pooled([done[first + n] for n in range(FOLDS)]) if plan.folds else done[first]
        runs[experiments[first].row].append(run)
    return runs


def _check_run(plan: Plan, row: str, run: Run) -> None:
    if plan.split not in run.counts:
        raise CrosseventError(f'the corpus of row "{row}" has no {plan.split}; set split to test')
    if plan.section not in ON_A_MODEL:  # there, a row has only the metrics of its gold
        _check_metrics(plan, [run])


def _check_metrics(plan: Plan, runs: Sequence[Run]) -> None:
    known = sorted({name for run in runs for name in run.counts[plan.split].flat()})
    for metric in plan.named_metrics():
        if metric not in known:
            raise CrosseventError(f"no metric is {metric}{suggestion(metric, known)}")


def _pooled(folds: Sequence[Run]) -> Run:
    """As if one run had scored every fold's documents. Only chains are cross-validated."""
    first, counts = folds[0], {}
    for split in first.counts:
        chains = [scores for run in folds if (scores := run.counts[split].chains)]
        documents = np.concatenate([scores.documents for scores in chains])
        counts[split] = JointScores({}, ChainScores(documents, chains[0].language))
    digests = {split: " ".join(run.digests[split] for run in folds) for split in first.digests}
    fallbacks = {split: sum(run.notes[FALLBACK][split] for run in folds) for split in counts}
    epochs = sum(run.epochs for run in folds)
    return Run(counts, digests, first.device, epochs, first.notes | {FALLBACK: fallbacks})


def summarise(plan: Plan, runs: Mapping[str, list[Run]]) -> Record:
    def scores(split: str) -> dict[str, pd.DataFrame]:  # by row, with a line for each seed
        rows = (row for row in runs if split in runs[row][0].counts)
        return {row: pd.DataFrame(run.counts[split].flat() for run in runs[row]) for row in rows}

    def is_paired(row: str, other: str) -> bool:
        return runs[row][0].digests[plan.split] == runs[other][0].digests[plan.split]

    def compared(*rows: str) -> dict[str, dict[str, float]]:
        tests = compare(*([run.counts[plan.split] for run in runs[row]] for row in rows))
        return {m: {k: round(v, 4) for k, v in asdict(test).items()} for m, test in tests.items()}

    frames = scores(plan.split)
    against = {row: other for row in runs if (other := plan.against(row)) and other != row}
    optional = {
        "baselines": {
            row: {other: compared(row, other) for other in others if is_paired(row, other)}
            for row in runs
            if (others := plan.rows[row].baselines)
        },
        "columns": plan.columns,
        "against": against if set(against.values()) - {plan.compare_with} else None,
        "notes": {row: [run.notes for run in runs[row]] for row in runs if runs[row][0].notes},
        "figure": plan.figure and plan.figure.model_dump(),
    }
    papers = {name: row.paper_difference for name, row in plan.rows.items()}
    return {
        "split": plan.split,
        "metric": plan.metric,
        "compare_with": plan.compare_with,
        "rows": {row: frame.to_dict("list") for row, frame in frames.items()},
        "mean": {row: frame.mean().round(2).to_dict() for row, frame in frames.items()},
        # The sample standard deviation, which is undefined for one seed.
        "deviation": {row: f.std().dropna().round(2).to_dict() for row, f in frames.items()},
        "dev_mean": {row: frame.mean().round(2).to_dict() for row, frame in scores("dev").items()},
        "bootstrap": {pair[0]: compared(*pair) for pair in against.items() if is_paired(*pair)},
        **{key: value for key, value in optional.items() if value},
        "paper_difference": {row: value for row, value in papers.items() if value is not None},
    }
