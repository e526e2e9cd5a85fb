"""A bidirectional GRU or LSTM over padded sentences."""

import torch
from torch import Tensor, nn

from crossevent.layers.gpu import in_float32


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
