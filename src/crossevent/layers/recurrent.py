"""Bidirectional GRUs and LSTMs over padded sentences."""

from collections.abc import Sequence

import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import gelu

from crossevent.core.settings import Settings
from crossevent.layers.devices import in_float32
from crossevent.layers.padding import length_mask, padded


class Bidirectional(nn.Module):
    """Each sentence is reversed within its own length: packing is far slower on a CPU."""

    def __init__(self, kind: type[nn.GRU | nn.LSTM], input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.rightward = kind(input_size, hidden_size, batch_first=True)
        self.leftward = kind(input_size, hidden_size, batch_first=True)

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        """(batch, length, input_size) to (batch, length, 2 * hidden_size)."""
        batch, length = mask.shape
        positions = torch.arange(length, device=mask.device)
        mirrored = torch.where(mask, mask.sum(1, keepdim=True) - 1 - positions, positions)
        rows = (mirrored + length * torch.arange(batch, device=mask.device)[:, None]).flatten()

        def reverse(states: Tensor) -> Tensor:
            return states.flatten(0, 1).index_select(0, rows).view(batch, length, -1)

        # A recurrence compounds its rounding, so it is kept out of autocast.
        rightward, _ = in_float32(self.rightward, vectors)
        leftward, _ = in_float32(self.leftward, reverse(vectors))
        return torch.cat([rightward, reverse(leftward)], dim=2)


class LSTMSettings(Settings):
    hidden_size: PositiveInt
    layers: PositiveInt
    dropout: float = Field(ge=0, lt=1)


class BiLSTM(nn.Module):
    """A projection of frozen encoder states, then residual BiLSTM layers."""

    def __init__(self, width: int, settings: LSTMSettings) -> None:
        super().__init__()
        self.size = 2 * settings.hidden_size
        self.projection = nn.Linear(width, self.size)
        self.layers = nn.ModuleList(
            Bidirectional(nn.LSTM, self.size, settings.hidden_size) for _ in range(settings.layers)
        )
        self.dropout = nn.Dropout1d(settings.dropout)

    def forward(self, sentences: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Each (units, width), to (batch, units, size); and the mask, (batch, units)."""
        vectors, mask = self.project(sentences)
        return self.read(vectors, mask), mask

    def project(self, sentences: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        device = self.projection.weight.device
        vectors = padded(sentences).to(device).float()
        mask = length_mask([len(sentence) for sentence in sentences], device)
        return self.projection(self._dropped(vectors)), mask

    def read(self, vectors: Tensor, mask: Tensor) -> Tensor:
        states = gelu(vectors)
        for layer in self.layers:
            states = states + layer(self._dropped(states), mask)
        return self._dropped(states)

    def _dropped(self, vectors: Tensor) -> Tensor:
        """One mask for a whole sentence: drawing one for each unit costs as much as the LSTM."""
        if not self.training:
            return vectors
        kept: Tensor = self.dropout(vectors.new_ones(len(vectors), vectors.size(2), 1))
        return vectors * kept.mT
