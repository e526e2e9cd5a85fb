"""Train the convolutional translator in one direction, if the chosen settings use it."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_text
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.papers.translation.convolutional.training import (
    ConvolutionalSettings,
    train_translator,
)
from crossevent.papers.translation.corpus import read_pairs
from crossevent.papers.translation.interface import Direction
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_curves
from stages.parameters import read_parameters

DATA = Path("data/translation")


class Parameters(Settings):
    device: str
    convolutional: ConvolutionalSettings


def main(direction: str) -> None:
    settings, output = read_parameters(Parameters, "translation"), DATA / direction
    if not read_json(DATA / "needs_training.json"):
        write_text(output / "model" / "nothing.txt", "The chosen translator needs no training.\n")
        write_text(output / "curves.csv", "epoch,perplexity\n")
        return
    pairs, dev = (read_pairs(DATA / "corpus", split) for split in ("train", "dev"))
    checkpoint = checkpoint_path(settings, DATA / "corpus").with_suffix(f".{direction}.pt")
    device, own = choose_device(settings.device), settings.convolutional
    model = output / "model"
    curves = train_translator(own, Direction(direction), pairs, dev, device, model, checkpoint)
    write_curves(output / "curves.csv", curves)
    checkpoint.unlink()


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
