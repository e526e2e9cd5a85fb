"""Gather the heads into one model's folder, as the package ships it, with their scores."""

from pathlib import Path

from crossevent.components.building import ModelChoice, bundle_parts
from crossevent.core.files import write_json
from crossevent.core.parameters import read
from stages import run


def heads() -> None:
    scores = bundle_parts(read(ModelChoice, "heads"), Path("data/heads"))
    write_json(Path("metrics/heads.json"), scores)


if __name__ == "__main__":
    run(heads)
