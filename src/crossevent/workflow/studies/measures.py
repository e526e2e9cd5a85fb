"""What a run scored on a split, of any kind: spans' counts by name, chains', or both."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from crossevent.scoring.bootstrap import Comparison, compare_totals, paired_bootstrap
from crossevent.scoring.chains import ChainScores
from crossevent.scoring.coreference import PARTS, Tally, flat_chain_scores
from crossevent.scoring.counts import Counts, flat_scores, is_f1, metric_name
from crossevent.scoring.tasks import JointScores, is_conll

Scored = dict[str, list[Counts]] | ChainScores | JointScores


def read_scored(section: str, stored: dict[str, Any]) -> Scored:
    """From one split's part of `counts.json`."""
    if section == "coreference":
        return ChainScores(**stored)
    if section == "extraction":
        return JointScores.from_stored(stored)
    return {name: [Counts(*c) for c in each["documents"]] for name, each in stored.items()}


def flat(scored: Scored) -> dict[str, float]:
    return flat_scores(scored) if isinstance(scored, dict) else scored.flat()


def pooled(folds: Sequence[Scored]) -> Scored:
    """All folds' documents as one split. Only chains are cross-validated."""
    chains = [each for each in folds if isinstance(each, ChainScores)]
    return ChainScores(np.concatenate([each.documents for each in chains]), chains[0].language)


def compare(system: Sequence[Any], baseline: Sequence[Any]) -> dict[str, Comparison]:
    """For each F1 and each mean of F1s. A side has one `Scored` for each seed."""
    if isinstance(first := baseline[0], JointScores):
        sides = system, baseline
        spans = compare(*([run.by_document() for run in side] for side in sides))
        chains = compare(*([run.chains for run in side] for side in sides)) if first.chains else {}
        return spans | {name: each for name, each in chains.items() if is_conll(name)}
    if not isinstance(first, ChainScores):
        return {
            metric_name(name, "f1"): paired_bootstrap(
                [run[name] for run in system], [run[name] for run in baseline]
            )
            for name in first
        }

    def scores(totals: Tally) -> dict[str, Tally]:
        named = flat_chain_scores(totals.reshape(*totals.shape[:-1], len(PARTS), 4), first.language)
        return {name: values for name, values in named.items() if is_f1(name)}

    ours, theirs = (
        np.array([run.documents.reshape(len(run.documents), -1) for run in side])
        for side in (system, baseline)
    )
    return compare_totals(ours, theirs, scores)
