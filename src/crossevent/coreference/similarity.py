"""Comparing two mentions by a vector for each."""

import torch
from torch import Tensor, nn

from crossevent.coreference.encoded import POOLS
from crossevent.coreference.readers import Compare, pick, with_product


class ClauseSimilarity(nn.Module):
    """Equation 7. Linear: a cosine and a bilinear form. Non-linear: one tanh layer."""

    def __init__(self, word_size: int, hidden_size: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(word_size, word_size, bias=False)
        self.layer = nn.Linear(2 * word_size, hidden_size)
        self.size = hidden_size + 2

    def forward(self, clauses: Tensor) -> Compare:
        directions, mapped = nn.functional.normalize(clauses), self.bilinear(clauses)

        def compare(first: Tensor, second: Tensor) -> Tensor:
            one, other = clauses[first], clauses[second]
            cosine = (directions[first] * directions[second]).sum(1, keepdim=True)
            bilinear = (mapped.index_select(0, first) * directions[second]).sum(1, keepdim=True)
            layer = torch.tanh(self.layer(torch.cat([one * other, (one - other).abs()], dim=1)))
            return torch.cat([cosine, bilinear, layer], dim=1)

        return compare


class EncoderSimilarity(nn.Module):
    """For each of a pretrained encoder's pools, a cosine and a learnt product."""

    centre: Tensor

    def __init__(self, width: int, hidden_size: int, dropout: float) -> None:
        super().__init__()
        # Its states all point much the same way, until the training mentions' mean is taken off.
        self.register_buffer("centre", torch.zeros(POOLS, width))
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(POOLS * width, hidden_size)
        self.size = POOLS + 3 * hidden_size

    def forward(self, encoded: Tensor) -> Compare:
        directions = nn.functional.normalize(encoded.float() - self.centre, dim=2)
        states = torch.tanh(self.project(self.dropout(4 * directions.flatten(1))))
        cosines = torch.einsum("ipw,jpw->ijp", directions, directions)
        return lambda i, j: torch.cat([4 * cosines[i, j], with_product(*pick(states, i, j))], dim=1)


class TraitSimilarity(nn.Module):
    """What each mention has alone, and what both have."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.size = 3 * count

    def forward(self, traits: Tensor) -> Compare:
        return lambda i, j: torch.cat([traits[i], traits[j], traits[i] & traits[j]], dim=1).float()
