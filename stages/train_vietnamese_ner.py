"""Train the tagger, or go on from where an interrupted training stopped."""

import shutil
import sys
from functools import partial
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.core.splits import read_splits
from crossevent.layers.cache import read_encoder, read_features
from crossevent.papers.vectors.alignment import numbered
from crossevent.papers.vietnamese_ner.examples import Inputs
from crossevent.papers.vietnamese_ner.lexicon import lexicons
from crossevent.papers.vietnamese_ner.stored import read_maps, read_spaces
from crossevent.papers.vietnamese_ner.training import TransferTraining, train_tagger
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.curves import write_run
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


def main() -> None:
    settings, features = read_parameters(TransferTraining, "vietnamese_ner"), DATA / "features"
    known = {}
    if spaces := read_spaces(DATA):
        pairs = numbered(read_json(DATA / "dictionary.json"), spaces.source, spaces.target)
        maps = read_maps(DATA / "maps.safetensors")
        known = lexicons(spaces, pairs, maps, settings.model.alignment)
    corpora = read_splits(DATA / "visible"), read_splits(DATA / "source")
    inputs = Inputs(*corpora, known, read_encoder(features), partial(read_features, features))
    parts = ("visible", "source", "features", "vectors", "dictionary.json", "maps.safetensors")
    checkpoints = checkpoint_path(settings, *(DATA / part for part in parts)).with_suffix("")
    tagger, curves = train_tagger(settings, inputs, checkpoints)
    tagger.save(DATA / "model")
    write_run(DATA, curves, settings.device)
    shutil.rmtree(checkpoints)


if __name__ == "__main__":
    sys.exit(exit_status(main))
