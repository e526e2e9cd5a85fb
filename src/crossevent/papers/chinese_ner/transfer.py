"""An English tagger's last hidden states (Re), carried to Chinese characters by attention.

Between stages, translations and states are a file for each split.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from crossevent.components.tagger import BATCH_UNITS
from crossevent.core.document import Document, Record
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing, write_json
from crossevent.core.tables import ROUTE, read_route, read_table, write_tables
from crossevent.layers import hub
from crossevent.layers.cache import read_features
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import Encoder
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import FrozenSettings
from crossevent.papers.chinese_ner.network import EntityNetwork, Features
from crossevent.papers.chinese_ner.settings import BILSTM, EnglishSettings, TransferSettings
from crossevent.papers.translation.interface import Translation, overlaps
from crossevent.papers.translation.sentences import pack, unpack
from crossevent.text.passages import Passage, passages


def english_passage(text: str) -> Passage:
    """A whole translation as one passage, which has no units if the translation is empty."""
    found = passages(Document("translation", text, sentences=((0, len(text)),)))
    return found[0] if found else Passage("", (), ())


class EnglishTagger:
    def __init__(self, settings: EnglishSettings, trained: Path, device: str) -> None:
        """`trained` is our BiLSTM's folder, read only if the settings ask for it."""
        if settings.tagger == BILSTM:
            self.network = EntityNetwork.load(trained, device)
            self.width: int = self.network.output.in_features
        else:
            name, revision = hub.locate("English tagger", settings.tagger, settings.revision)
            settings = EnglishSettings(tagger=name, revision=revision)
            whole = FrozenSettings(name=name, revision=revision, pooled_layers=1)
            self.encoder = Encoder(whole, choose_device(device))
            self.width = self.encoder.width
        self.pinned = settings  # with the exact commit, for a model that must find it again

    def states(self, texts: Sequence[Passage]) -> Iterator[Tensor]:
        """For each passage, (units, width), in half precision."""
        written = [text for text in texts if text.units]
        if self.pinned.tagger == BILSTM:
            lengths = [len(text.units) for text in written]
            found = iter(in_batches(self._bilstm_states, written, lengths, BATCH_UNITS))
        else:
            found = (each.states for each in self.encoder.encode(written))
        for text in texts:
            yield next(found) if text.units else torch.zeros(0, self.width, dtype=torch.half)

    @torch.no_grad()
    def _bilstm_states(self, batch: list[Passage]) -> list[Tensor]:
        examples = [self.network.example(text, Features()) for text in batch]
        rows = self.network.states(*self.network.read(examples)).cpu()
        return [row[: len(text.units)].half() for row, text in zip(rows, batch, strict=True)]


def carry(
    passage: Passage, translation: Translation, states: Tensor, settings: TransferSettings
) -> Tensor:
    """T = A·Re: (English units, width) to (Chinese units, width), in half precision.

    Each Chinese subword takes the attention-weighted sum of the English states, and each of its
    characters gets that sum. Weights that sum to more than one are normalised.
    """
    alignment = translation.alignment
    if alignment is None or not len(states):
        return states.new_zeros(len(passage.units), states.size(1))
    layer, layers = settings.layer or 0, len(alignment.weights)
    if not 0 < abs(layer) <= layers:
        raise CrosseventError(
            f"chinese_ner.transfer.layer is {layer}, but this translator's alignment has {layers}"
        )
    words = english_passage(translation.text).origins
    attention = alignment.between(alignment.source, words, layer - (layer > 0)).T
    attention /= np.maximum(attention.sum(1, keepdims=True), 1)
    within = overlaps(passage.units, alignment.source)
    weights = within / np.maximum(within.sum(1, keepdims=True), 1e-6) @ attention
    if settings.shuffled:  # seeded by the text, so that a sentence is always shuffled alike
        weights = weights[random.Random(passage.text).sample(range(len(weights)), len(weights))]
    return (torch.from_numpy(weights) @ states.float()).half()


def write_translations(
    folder: Path, splits: Mapping[str, list[Translation]], route: Record
) -> None:
    rows = {
        split: [{"text": t.text, "alignment": t.alignment and pack(t.alignment)} for t in own]
        for split, own in splits.items()
    }
    write_tables(folder, rows, route)


def read_translations(folder: Path, split: str) -> list[Translation]:
    return [
        Translation(row["text"], row["alignment"] and unpack(row["alignment"]))
        for row in read_table(folder, split)
    ]


def write_states(folder: Path, splits: Mapping[str, list[Tensor]], route: Record) -> None:
    with replacing(folder) as draft:
        write_json(draft / ROUTE, route)
        for split, rows in splits.items():
            tensors = {"states": torch.cat(rows), "lengths": torch.tensor(list(map(len, rows)))}
            save_file(tensors, draft / f"{split}.safetensors")


def read_states(folder: Path, split: str) -> list[Tensor]:
    tensors = load_file(folder / f"{split}.safetensors")
    return list(torch.split(tensors["states"], tensors["lengths"].tolist()))


def read_all_features(data: Path, split: str) -> list[Features]:
    """For each passage of the split; empty if the model has neither an encoder nor a transfer."""
    own, transferred = read_features(data / "features", split), data / "transferred"
    english = read_states(transferred, split) if read_route(transferred) else []
    return [Features(*pair) for pair in zip_longest(own, english)]
