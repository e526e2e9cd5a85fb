"""Run the shared encoder over every source, once for all heads."""

import sys
from pathlib import Path

from crossevent.components.encoder import Precision, SharedSettings
from crossevent.components.stored import write_features
from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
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
