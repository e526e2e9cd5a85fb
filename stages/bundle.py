"""Gather the heads into one model's folder, as the package ships it, with their scores."""

import shutil
from pathlib import Path

from toy_heads import MODELS

from crossevent.components.bundle import write_bundle
from crossevent.core.files import read_json, replacing, write_json
from stages import run


def heads() -> None:
    data = Path("data/heads")
    names = dict.fromkeys(name for parts in MODELS.models.values() for name in parts)
    scores = {name: read_json(data / "scores" / f"{name}.json") for name in names}
    with replacing(data / "model") as draft:
        for name in names:
            shutil.copytree(data / "parts" / name, draft / name, copy_function=shutil.copyfile)
        write_bundle(draft, MODELS)
        write_json(draft / "scores.json", scores)
    write_json(Path("metrics/heads.json"), scores)


if __name__ == "__main__":
    run(heads)
