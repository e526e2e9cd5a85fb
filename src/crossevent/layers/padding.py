"""Padding rows of different lengths into one batch."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

Item = TypeVar("Item")
Result = TypeVar("Result")


def padded(rows: Iterable[Tensor], value: int = 0) -> Tensor:
    """Each (length, ...), to (batch, longest, ...)."""
    return pad_sequence(list(rows), batch_first=True, padding_value=value)


def length_mask(lengths: Sequence[int], device: torch.device) -> Tensor:
    """(batch, length): true where a padded row holds something."""
    return (torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]).to(device)


def similar_lengths(
    items: Sequence[Item], lengths: Sequence[int], budget: int
) -> Iterator[list[Item]]:
    """Batches of similar length that pad to at most `budget`. A longer item is a batch alone."""
    batch: list[Item] = []
    for number in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[number] > budget:
            yield batch
            batch = []
        batch.append(items[number])
    if batch:
        yield batch


def in_batches(
    function: Callable[[list[Item]], Iterable[Result]],
    items: Sequence[Item],
    lengths: Sequence[int],
    budget: int,
) -> list[Result]:
    """Call `function` on groups of similar length, and return its results in the items' order."""
    results: dict[int, Result] = {}
    for batch in similar_lengths(range(len(items)), lengths, budget):
        results.update(zip(batch, function([items[number] for number in batch]), strict=True))
    return [results[number] for number in range(len(items))]


def filled(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Positions in `lengths`, packed greedily into batches that sum to at most `budget`.

    A longer item is a batch alone.
    """
    waiting = sorted(range(len(lengths)), key=lengths.__getitem__)
    while waiting:
        batch = [waiting.pop()]
        room = budget - lengths[batch[0]]
        while fitting := bisect_right(waiting, room, key=lengths.__getitem__):
            batch.append(waiting.pop(fitting - 1))
            room -= lengths[batch[-1]]
        yield batch
