"""Learning curves, as `dvc plots` reads them."""

from pathlib import Path

import pandas as pd

from crossevent.core.files import write_json, write_text
from crossevent.layers.devices import choose_device, describe


def write_curves(path: Path, epochs: list[dict[str, float]]) -> None:
    table = pd.DataFrame(epochs or {"epoch": []})  # a rule trains for none
    write_text(path, table.to_csv(index=False, lineterminator="\n"))


def write_run(folder: Path, epochs: list[dict[str, float]], device: str) -> None:
    """The curves, and what a study records of the training."""
    write_curves(folder / "curves.csv", epochs)
    run = {"device": describe(choose_device(device)), "epochs": len(epochs)}
    write_json(folder / "training.json", run)
