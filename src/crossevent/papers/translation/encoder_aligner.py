"""Aligning any translation by a multilingual encoder's states, as SimAlign does."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.core.document import Extent
from crossevent.layers.encoder import CHUNK, Encoder
from crossevent.layers.pretrained import SharedSettings
from crossevent.papers.translation.interface import Aligner, Alignment
from crossevent.text.normalise import UNIT
from crossevent.text.passages import Passage

SHARPNESS = 50.0  # of the softmax over cosines


class EncoderAligner(Aligner):
    """It has one layer. Two units weigh as much as each prefers the other to its other choices."""

    def __init__(self, settings: SharedSettings, device: torch.device) -> None:
        self.encoder = Encoder(settings, device)

    def align(self, pairs: Sequence[tuple[str, str]]) -> list[Alignment]:
        alignments = []
        for first in range(0, len(pairs), CHUNK):
            sources, targets = map(self._encoded, zip(*pairs[first : first + CHUNK], strict=True))
            for (columns, source), (rows, target) in zip(sources, targets, strict=True):
                scores = SHARPNESS * target @ source.T
                weights = (scores.softmax(0) * scores.softmax(1)).sqrt()
                weights /= weights.sum(1, keepdim=True).clamp(min=1)
                alignments.append(Alignment(columns, rows, weights[None].numpy()))
        return alignments

    def _encoded(self, texts: Sequence[str]) -> list[tuple[list[Extent], Tensor]]:
        units = [[match.span() for match in UNIT.finditer(text)] for text in texts]
        passages = [Passage(t, tuple(u), tuple(u)) for t, u in zip(texts, units, strict=True)]
        states = (normalize(each.states.float()) for each in self.encoder.encode(passages))
        return list(zip(units, states, strict=True))
