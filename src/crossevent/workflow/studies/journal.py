"""The finished runs of an unfinished study, in a file that outlives DVC's cache."""

import hashlib
import json
from pathlib import Path
from typing import Any

from crossevent.core.files import read_json, write_text
from crossevent.scoring.tasks import JointScores
from crossevent.workflow.studies.experiments import Run
from crossevent.workflow.studies.plan import Experiment


class Journal:
    """A run is filed under its overrides and `inputs`, which stands for all else that it read."""

    def __init__(self, path: Path, inputs: str) -> None:
        self.path, self._inputs = path, inputs
        self._runs: dict[str, Any] = read_json(path) if path.is_file() else {}

    def find(self, experiment: Experiment) -> Run | None:
        if (stored := self._runs.get(self._key(experiment))) is None:
            return None
        counts = {split: JointScores.from_stored(each) for split, each in stored["counts"].items()}
        return Run(**stored | {"counts": counts})

    def add(self, experiment: Experiment, run: Run) -> None:
        counts = {split: each.stored() for split, each in run.counts.items()}
        self._runs[self._key(experiment)] = vars(run) | {"counts": counts}
        write_text(self.path, json.dumps(self._runs, separators=(",", ":")) + "\n")

    def _key(self, experiment: Experiment) -> str:
        text = json.dumps([self._inputs, experiment.overrides], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()
