"""Run the shared encoder over every source, once for all heads."""

import sys
from pathlib import Path

from crossevent.errors import exit_status
from crossevent.heads.encoder import Precision, SharedSettings
from crossevent.heads.stored import write_features
from crossevent.settings import Settings
from crossevent.training.device import choose_device
from stages.parameters import read_parameters

DATA = Path("data/heads")


class Parameters(Settings):
    encoder: SharedSettings
    device: str
    precision: Precision


def main() -> None:
    settings = read_parameters(Parameters, "heads")
    device = choose_device(settings.device)
    write_features(DATA / "corpus", DATA / "features", settings.encoder, device, settings.precision)


if __name__ == "__main__":
    sys.exit(exit_status(main))
