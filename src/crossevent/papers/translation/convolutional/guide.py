"""A statistical word alignment, for the translator's attention to learn from.

It is IBM Model 1 with fast_align's preference for the diagonal (Dyer et al. 2013), learnt in both
directions, which must agree.
"""

from collections.abc import Sequence
from typing import Self

import torch
from torch import Tensor

from crossevent.layers.padding import length_mask, similar_lengths
from crossevent.papers.translation.convolutional.subwords import padded_numbers

Example = tuple[list[int], list[int]]  # source and target subwords, each ending with END
ROUNDS = 5
TENSION = 2.0  # of the preference for the diagonal
BATCH_SUBWORDS = 8192
_TINY = 1e-12


class Guide:
    def __init__(
        self,
        examples: Sequence[Example],
        sources: int,
        targets: int,
        weight: float,
        device: torch.device,
    ) -> None:
        self._weight = weight
        # Both are (targets, sources): p(target | source) and p(source | target).
        self._forth, self._back = torch.ones(2, targets, sources, device=device)
        lengths = [max(map(len, example)) for example in examples]
        for _ in range(ROUNDS):
            forth, back = torch.zeros(2, targets * sources, device=device)
            for batch in similar_lengths(examples, lengths, BATCH_SUBWORDS):
                cells, *posteriors = self._posteriors(batch)
                for counts, posterior in zip((forth, back), posteriors, strict=True):
                    counts.index_add_(0, cells.flatten(), posterior.flatten())
            self._forth = _shares(forth.view(targets, sources), 0)
            self._back = _shares(back.view(targets, sources), 1)

    def __deepcopy__(self, _: object) -> Self:
        """The tables are large and never change, so the network's moving average shares them."""
        return self

    def __call__(self, batch: Sequence[Example]) -> Tensor:
        """(batch, target, source). A row sums to `weight`, or less if the directions disagree."""
        _, forth, back = self._posteriors(batch)
        agreed = (forth * back).sqrt()
        return self._weight * agreed / agreed.sum(2, keepdim=True).clamp(min=1)

    def _posteriors(self, batch: Sequence[Example]) -> tuple[Tensor, Tensor, Tensor]:
        """Each pair of subwords' cell in the tables, and its probability in each direction."""
        sides = (_side(side, self._forth.device) for side in zip(*batch, strict=True))
        (source, columns), (target, rows) = sides
        cells = target[:, :, None] * self._forth.size(1) + source[:, None]
        prior = (-TENSION * (rows[:, :, None] - columns[:, None]).abs()).exp().nan_to_num(0)
        forth, back = (table.take(cells) * prior for table in (self._forth, self._back))
        return cells, _shares(forth, 2), _shares(back, 1)


def _side(sentences: Sequence[list[int]], device: torch.device) -> tuple[Tensor, Tensor]:
    """The padded subwords, and their relative positions, which are NaN in the padding."""
    numbers, lengths = padded_numbers(sentences), list(map(len, sentences))
    places = (torch.arange(numbers.size(1)) + 0.5) / torch.tensor(lengths)[:, None]
    places.masked_fill_(~length_mask(lengths, numbers.device), torch.nan)
    return numbers.to(device), places.to(device)


def _shares(counts: Tensor, dimension: int) -> Tensor:
    return counts / (counts.sum(dimension, keepdim=True) + _TINY)
