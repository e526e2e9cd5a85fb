"""Multi-head self-attention with a relative position bias."""

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

REACH = 8  # greater distances are clipped to this


class SelfAttention(nn.Module):
    """One Transformer layer, (batch, length, size) in and out.

    Each head learns a bias for each signed distance. Absolute positions would not carry from
    short sentences to long ones, nor between languages that order their words differently.
    """

    def __init__(self, size: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.project = nn.Sequential(nn.LayerNorm(size), nn.Linear(size, 3 * size))
        self.merge = nn.Sequential(nn.Linear(size, size), nn.Dropout(dropout))
        self.feedforward = nn.Sequential(
            nn.LayerNorm(size),
            nn.Linear(size, 2 * size),
            nn.ReLU(),
            nn.Linear(2 * size, size),
            nn.Dropout(dropout),
        )
        # Initially, heads attend left and right alternately, each pair more widely than the last.
        head, distance = torch.arange(heads)[:, None], torch.arange(-REACH, REACH + 1)
        away = distance * (2 * (head % 2) - 1)
        self.bias = nn.Parameter(-(away - 1).abs() * 3.0 / 4.0 ** (head // 2))

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        batch, length, _ = states.shape
        positions = torch.arange(length, device=states.device)
        distances = (positions - positions[:, None]).clamp(-REACH, REACH) + REACH
        bias = torch.where(mask[:, None, None, :], self.bias[:, distances], -torch.inf)
        parts = self.project(states).view(batch, length, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        read = scaled_dot_product_attention(parts[0], parts[1], parts[2], attn_mask=bias)
        states = states + self.merge(read.transpose(1, 2).flatten(2))
        output: Tensor = states + self.feedforward(states)
        return output
