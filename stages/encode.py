"""Run the encoder's frozen layers over a section's corpus."""

import sys
from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.layers.cache import write_features
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import EncoderSettings
from crossevent.text.passages import passages
from stages.parameters import read_parameters


class Parameters(Settings):
    device: str
    passage_length: NonNegativeInt
    encoder: EncoderSettings


def main(section: str) -> None:
    settings = read_parameters(Parameters, section)
    splits = {
        split: [each for d in documents for each in passages(d, settings.passage_length)]
        for split, documents in read_splits(Path("data", section, "corpus")).items()
    }
    device = choose_device(settings.device)
    write_features(Path("data", section, "features"), splits, settings.encoder, device)


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
