"""Map the source language's vectors onto Vietnamese, with and without the dictionary."""

from pathlib import Path
from typing import Any

from safetensors.torch import save

from crossevent.core.files import read_json, replacing, write_json
from crossevent.core.parameters import parameter
from crossevent.layers.devices import choose_device
from crossevent.papers.vietnamese_ner.alignment import (
    RefinementSettings,
    centred,
    fit_maps,
    numbered,
)
from crossevent.papers.vietnamese_ner.lexicon import read_spaces
from crossevent.papers.vietnamese_ner.word_adversary import (
    WordAdversarySettings,
    recovered_rotation,
    train_map,
)
from crossevent.training.checkpoints import checkpoint_path, write_curves
from stages import run


def vietnamese_ner() -> None:
    data, device = Path("data/vietnamese_ner"), parameter("vietnamese_ner.device", str)
    adversary = parameter("vietnamese_ner.word_adversary", WordAdversarySettings)
    refinement = parameter("vietnamese_ner.refinement", RefinementSettings)
    checkpoint = checkpoint_path(adversary, data / "vectors")
    maps: dict[str, Any] = {}
    metrics: dict[str, Any] = {}
    unsupervised: dict[str, Any] = {}
    curves: list[dict[str, float]] = []
    if spaces := read_spaces(data):
        source, target = spaces.source, spaces.target
        played, curves = train_map(
            centred(source), centred(target), adversary, choose_device(device), checkpoint
        )
        unsupervised = {"played": played}
        pairs = numbered(read_json(data / "dictionary.json"), source, target)
        maps, metrics = fit_maps(source, target, pairs, played.cpu().contiguous(), refinement)
        if adversary.control:
            given = centred(source), adversary, refinement, choose_device(device)
            metrics["known_rotation"] = recovered_rotation(*given)
    for name, own in (("adversary", unsupervised), ("maps", maps)):
        with replacing(data / f"{name}.safetensors") as draft:
            draft.write_bytes(save({key: each.contiguous().clone() for key, each in own.items()}))
    write_curves(data / "adversary.csv", curves)
    write_json(Path("metrics/vietnamese_alignment.json"), metrics)
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    run(vietnamese_ner)
