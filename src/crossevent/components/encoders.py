"""The encoder that heads share: a frozen one by its settings, or a tuned one in a folder."""

import copy
import gzip
import math
import shutil
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.components.model import SharedEncoder
from crossevent.layers import hub
from crossevent.layers.encoder import BATCH_TOKENS, Encoder, TunedLayers
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import FrozenSettings, Precision, TuningSettings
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


@torch.no_grad()
def embed_descriptions(settings: FrozenSettings, texts: Sequence[str]) -> list[Tensor]:
    """The mean of the untuned encoder's last layer, which a sentence encoder was trained for."""
    tokenizer, model = hub.load("encoder", "AutoModel", str(settings.name), settings.revision)

    def embed(batch: list[str]) -> Tensor:
        inputs = tokenizer(batch, padding=True, truncation=True, max_length=64, return_tensors="pt")
        states = model.eval()(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
        return normalize(states.sum(1)) * math.sqrt(model.config.hidden_size)

    return in_batches(embed, texts, list(map(len, texts)), 4 * BATCH_TOKENS)
