"""Scoring a pair again, knowing what the first pass made of every other pair."""

import torch
from torch import Tensor, nn

from crossevent.coreference.readers import pick

CUES = 11


class SecondPass(nn.Module):
    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(3 * hidden_size + CUES, hidden_size), nn.ReLU(), nn.Linear(hidden_size, 1)
        )

    def forward(self, logits: Tensor, states: Tensor, size: int) -> Tensor:
        """One document's (pairs,) and (pairs, hidden) to its new (pairs,)."""
        first, second = torch.triu_indices(size, size, 1, device=logits.device)
        chances = logits.sigmoid().detach()
        square = chances.new_zeros(size, size).index_put((first, second), chances)
        square = square + square.T
        degree, best = square.sum(1), square.amax(1)
        both = (square @ square)[first, second]  # the third mentions that go with both
        either = degree[first] + degree[second] - 2 * chances - both
        cues = [chances, logits.detach().clamp(-8, 8) / 4, both / (either + 0.5)]
        cues += [count.clamp(min=0).log1p() for count in (both, either - both)]
        for own in (first, second):
            cues += [degree[own].log1p(), best[own], chances / (best[own] + 0.01)]
        # Each mention's other pairs, weighted by how likely they are.
        weighted = states * chances[:, None]
        company = states.new_zeros(size, states.size(1))
        company = company.index_add(0, first, weighted).index_add(0, second, weighted)
        company = company / (degree[:, None] + 0.5)
        seen = torch.cat([states, *pick(company, first, second), torch.stack(cues, 1)], dim=1)
        change: Tensor = self.layers(seen).squeeze(1)
        return logits + change
