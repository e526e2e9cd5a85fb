"""Padding rows of different lengths into one batch."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor


def length_mask(lengths: Sequence[int], device: torch.device) -> Tensor:
    """(batch, length): true where a padded row holds something."""
    return (torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]).to(device)


def similar_lengths(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Positions in `lengths`, in groups that pad to at most `budget`, or stand alone."""
    batch: list[int] = []
    for number in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[number] > budget:
            yield batch
            batch = []
        batch.append(number)
    if batch:
        yield batch


def filled(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Positions in `lengths`, in groups whose sum is as near `budget` as fits, or stand alone."""
    waiting = sorted(range(len(lengths)), key=lengths.__getitem__)
    while waiting:
        batch = [waiting.pop()]
        room = budget - lengths[batch[0]]
        while fitting := bisect_right(waiting, room, key=lengths.__getitem__):
            batch.append(waiting.pop(fitting - 1))
            room -= lengths[batch[-1]]
        yield batch
