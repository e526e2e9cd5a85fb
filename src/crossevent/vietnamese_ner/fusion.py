"""A word's translations as one vector, and its several vectors as one."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class TranslationAttention(nn.Module):
    """Equations 5 to 7: the mean of a word's translations, weighted by how each suits it."""

    def __init__(self, word_width: int, translation_width: int) -> None:
        super().__init__()
        self.word = nn.Linear(word_width, 1)
        self.translation = nn.Linear(translation_width, 1, bias=False)
        # A plain mean at first: source words have one translation each, and cannot teach it.
        nn.init.zeros_(self.translation.weight)

    def forward(self, words: Tensor, translations: Tensor, present: Tensor) -> Tensor:
        """(batch, length, width), (batch, length, choices, width) and (batch, length, choices)"""
        scores = torch.tanh(self.word(words) + self.translation(translations).squeeze(3))
        weights = scores.masked_fill(~present, -1e9).softmax(dim=2)
        return (weights.unsqueeze(3) * translations).sum(2)


class AttentionFusion(nn.Module):
    """Equations 11 and 12. Each view is (batch, length, size)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.score = nn.Linear(size, 1)

    def forward(self, views: Sequence[Tensor]) -> Tensor:
        stacked = torch.stack(list(views))
        return (torch.sigmoid(self.score(stacked)).softmax(dim=0) * stacked).sum(0)


class Concatenation(nn.Linear):
    """The baselines' way."""

    def forward(self, views: Sequence[Tensor]) -> Tensor:  # type: ignore[override]
        return super().forward(torch.cat(list(views), dim=2))
