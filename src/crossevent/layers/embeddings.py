"""Vectors that are learnt: for the entries of a vocabulary, and for a word's spelling."""

import torch
from torch import Tensor, nn

PADDING = -1


def embedding(count: int, size: int) -> nn.Embedding:
    # PyTorch's unit variance would drown what a few thousand sentences can teach.
    table = nn.Embedding(count, size)
    nn.init.normal_(table.weight, std=0.1)
    return table


class CharacterCNN(nn.Module):
    """(batch, words, letters) to (batch, words, size). Letters are numbers, or PADDING."""

    def __init__(self, count: int, size: int) -> None:
        super().__init__()
        self.letters = nn.Embedding(count, size)
        self.convolution = nn.Conv1d(size, size, 3, padding=1)

    def forward(self, letters: Tensor) -> Tensor:
        flat = letters.flatten(0, 1)
        present = (flat != PADDING).unsqueeze(1)
        features = self.convolution(self.letters(flat.clamp(min=0)).mT * present)
        return (torch.relu(features) * present).amax(dim=2).view(*letters.shape[:2], -1)
