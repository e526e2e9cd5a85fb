"""An English tagger's last hidden states (Re), carried to Chinese characters by attention."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from crossevent.components.tagger import BATCH_UNITS
from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.layers import hub
from crossevent.layers.cache import encode
from crossevent.layers.devices import choose_device
from crossevent.layers.encoder import FrozenEncoder
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.chinese_ner.network import Features
from crossevent.papers.chinese_ner.settings import (
    BILSTM,
    ENGLISH,
    TRANSLATOR,
    EnglishSettings,
    Route,
    TransferSettings,
)
from crossevent.papers.chinese_ner.tagger import EntityTagger, Transfer, read_network
from crossevent.papers.translation.interface import Direction, Translation, overlaps
from crossevent.papers.translation.service import stored_translator
from crossevent.text.passages import Passage, passages
from crossevent.training.folders import required_part


def english_passage(text: str) -> Passage:
    """A whole translation as one passage, which has no units if nothing was written."""
    found = passages(Document("translation", text, sentences=((0, len(text)),)))
    return found[0] if found else Passage("", (), ())


def pin(settings: EnglishSettings) -> EnglishSettings:
    if settings.tagger == BILSTM:
        return settings
    name, revision = hub.locate("English tagger", settings.tagger, settings.revision)
    return EnglishSettings(tagger=name, revision=revision)


class EnglishTagger:
    def __init__(self, settings: EnglishSettings, trained: Path, device: str) -> None:
        """`trained` is our BiLSTM's folder, read only if the settings ask for it."""
        if settings.tagger == BILSTM:
            self.network = read_network(trained, device)
            self.width: int = self.network.output.in_features
            self._states = self._from_bilstm
        else:
            own = EncoderSettings(
                name=settings.tagger, revision=settings.revision, pooled_layers=1, window=None
            )
            self.encoder = FrozenEncoder(own, choose_device(device))
            self.width = self.encoder.model.config.hidden_size
            self._states = self._from_hub

    def states(self, texts: Sequence[Passage]) -> Iterator[Tensor]:
        """For each passage, (units, width), in half precision."""
        found = self._states([text for text in texts if text.units])
        for text in texts:
            yield next(found) if text.units else torch.zeros(0, self.width, dtype=torch.half)

    def _from_hub(self, texts: Sequence[Passage]) -> Iterator[Tensor]:
        return (each.unit_states() for each in encode(self.encoder, texts))

    def _from_bilstm(self, texts: Sequence[Passage]) -> Iterator[Tensor]:
        @torch.no_grad()
        def states(batch: list[Passage]) -> list[Tensor]:
            examples = [self.network.example(text, Features()) for text in batch]
            rows = self.network.states(*self.network.read(examples)).cpu()
            return [row[: len(text.units)].half() for row, text in zip(rows, batch, strict=True)]

        return iter(in_batches(states, texts, [len(text.units) for text in texts], BATCH_UNITS))


def carry(
    passage: Passage, translation: Translation, states: Tensor, settings: TransferSettings
) -> Tensor:
    """T = A·Re: (English units, width) to (Chinese units, width), in half precision.

    Each Chinese subword sums the English states by the attention that they paid it, and hands
    the sum to each of its characters. Attention of more than one in all is scaled down to one.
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
    if settings.shuffled:  # by the text, so that a sentence is always scrambled alike
        weights = weights[random.Random(passage.text).sample(range(len(weights)), len(weights))]
    return (torch.from_numpy(weights) @ states.float()).half()


def load_tagger(path: Path, device: str = "auto", allow_google: bool = False) -> EntityTagger:
    network = read_network(path, device)
    route = network.description.route
    return EntityTagger(network, _transfer(route, path, device, allow_google) if route else None)


def _transfer(route: Route, path: Path, device: str, allow_google: bool) -> Transfer:
    for name in route.parts:
        required_part(path, name)
    translate = stored_translator(
        route.translation, Direction.ZH_EN, path / TRANSLATOR, device, allow_google
    )
    english = EnglishTagger(route.english, path / ENGLISH, device)

    def transfer(flat: Sequence[Passage]) -> Iterator[Tensor]:
        translations = translate([passage.text for passage in flat])
        states = english.states([english_passage(each.text) for each in translations])
        return (carry(*row, route.transfer) for row in zip(flat, translations, states, strict=True))

    return transfer
