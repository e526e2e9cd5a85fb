"""Fit the maps with and without the dictionary, and measure each on held-out pairs."""

import sys
from pathlib import Path
from typing import Any

from torch import Tensor

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_json
from crossevent.core.settings import Settings
from crossevent.papers.vectors.alignment import RefinementSettings, fit_maps, numbered
from crossevent.papers.vietnamese_ner.stored import read_maps, read_spaces, write_maps
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


class Parameters(Settings):
    refinement: RefinementSettings


def main() -> None:
    settings = read_parameters(Parameters, "vietnamese_ner").refinement
    maps: dict[str, Tensor] = {}
    metrics: dict[str, Any] = {}
    if spaces := read_spaces(DATA):
        pairs = numbered(read_json(DATA / "dictionary.json"), spaces.source, spaces.target)
        played = read_maps(DATA / "adversary.safetensors")["played"]
        maps, metrics = fit_maps(spaces.source, spaces.target, pairs, played, settings)
    write_maps(DATA / "maps.safetensors", maps)
    write_json(Path("metrics/vietnamese_alignment.json"), metrics)


if __name__ == "__main__":
    sys.exit(exit_status(main))
