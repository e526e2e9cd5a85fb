"""Map the source's vectors onto Vietnamese with no dictionary."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.layers.devices import choose_device
from crossevent.papers.vectors.alignment import centred
from crossevent.papers.vectors.word_adversary import WordAdversarySettings, train_map
from crossevent.papers.vietnamese_ner.stored import read_spaces, write_maps
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_curves
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


class Parameters(Settings):
    device: str
    word_adversary: WordAdversarySettings


def main() -> None:
    settings = read_parameters(Parameters, "vietnamese_ner")
    checkpoint = checkpoint_path(settings, DATA / "vectors")
    maps = {}
    curves: list[dict[str, float]] = []
    if spaces := read_spaces(DATA):
        source, target = centred(spaces.source), centred(spaces.target)
        device = choose_device(settings.device)
        maps["played"], curves = train_map(
            source, target, settings.word_adversary, device, checkpoint
        )
    write_maps(DATA / "adversary.safetensors", maps)
    write_curves(DATA / "adversary.csv", curves)
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    sys.exit(exit_status(main))
