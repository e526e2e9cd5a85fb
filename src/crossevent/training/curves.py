"""Learning curves, as `dvc plots` reads them."""

from pathlib import Path

import pandas as pd

from crossevent.files import write_text


def write_curves(path: Path, epochs: list[dict[str, float]]) -> None:
    write_text(path, pd.DataFrame(epochs).to_csv(index=False, lineterminator="\n"))
