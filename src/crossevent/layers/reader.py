"""A small trunk over an encoder's vectors: a projection, then stacked BiLSTMs."""

from collections.abc import Sequence

from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import gelu

from crossevent.layers.padding import length_mask, padded
from crossevent.layers.recurrent import Bidirectional
from crossevent.settings import Settings


class ReaderSettings(Settings):
    hidden_size: PositiveInt
    layers: PositiveInt
    dropout: float = Field(ge=0, lt=1)


class Reader(nn.Module):
    def __init__(self, width: int, settings: ReaderSettings) -> None:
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
        dropped: Tensor = (
            vectors * self.dropout(vectors.new_ones(len(vectors), vectors.size(2), 1)).mT
        )
        return dropped
