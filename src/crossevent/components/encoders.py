"""The encoder that heads share: a frozen one by its settings, or a tuned one in a folder."""

import copy
import gzip
import shutil
from pathlib import Path

import torch
from safetensors.torch import load_file

from crossevent.components.model import SharedEncoder
from crossevent.layers.encoder import Encoder, TunedLayers
from crossevent.layers.pretrained import Precision, TuningSettings
from crossevent.layers.tuned import SPELT, TunedEncoder, spellings_file
from crossevent.training import folders

KIND = "tuned_encoder"


def write_tuned(folder: Path, settings: TuningSettings, top: TunedLayers, spellings: Path) -> None:
    """Only the tuned layers, in half precision. The rest stays the pinned encoder's."""
    folders.write_model(folder, KIND, settings, copy.deepcopy(top.layers).half())
    for language in SPELT:
        shutil.copyfile(spellings_file(spellings, language), spellings_file(folder, language))


def load_encoder(shared: SharedEncoder, device: torch.device, precision: Precision) -> Encoder:
    if not isinstance(shared, Path):
        return Encoder(shared, device, precision)
    settings = folders.load_description(shared, KIND, TuningSettings).once_tuned()
    for file in (spellings_file(shared, language) for language in SPELT):
        with folders.intact(file):
            gzip.decompress(file.read_bytes())  # it is parsed only when a sentence needs it
    with folders.intact(shared / folders.WEIGHTS):
        return TunedEncoder(
            settings, shared, device, precision, load_file(shared / folders.WEIGHTS)
        )
