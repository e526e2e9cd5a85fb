"""An English entity tagger's last hidden states, before its labels: the paper's Re."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor

from crossevent.chinese_ner.choices import BILSTM, EnglishSettings
from crossevent.chinese_ner.network import Features
from crossevent.chinese_ner.tagger import read_network
from crossevent.document import Document
from crossevent.layers import hub
from crossevent.layers.encoder import FrozenEncoder
from crossevent.layers.padding import in_batches
from crossevent.layers.pretrained import EncoderSettings
from crossevent.tagging.features import encode
from crossevent.tagging.passages import Passage, passages
from crossevent.tagging.tagger import BATCH_UNITS
from crossevent.training.device import choose_device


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
