"""Gather the heads into one model's folder, as the package ships it, with their dev scores."""

import shutil
import sys
from pathlib import Path

from crossevent.components.bundle import MODELS, write_bundle
from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, replacing, write_json

DATA = Path("data/heads")


def main() -> None:
    names = dict.fromkeys(name for heads in MODELS.models.values() for name in heads)
    scores = {name: read_json(DATA / "scores" / f"{name}.json") for name in names}
    with replacing(DATA / "model") as draft:
        for name in names:
            shutil.copytree(DATA / "parts" / name, draft / name, copy_function=shutil.copyfile)
        write_bundle(draft, MODELS)
        write_json(draft / "scores.json", scores)
    write_json(Path("metrics/heads.json"), scores)


if __name__ == "__main__":
    sys.exit(exit_status(main))
