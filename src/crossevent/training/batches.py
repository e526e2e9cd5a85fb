"""Shuffled batches that waste little on padding."""

import random
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def shuffled_batches(
    items: Sequence[Item], lengths: Sequence[int], size: int, generator: random.Random
) -> list[list[Item]]:
    """Sorting by a blurred length gives each epoch different company."""
    blurred = [length * generator.uniform(0.9, 1.1) for length in lengths]
    order = [items[number] for number in sorted(range(len(items)), key=blurred.__getitem__)]
    batches = [order[first : first + size] for first in range(0, len(order), size)]
    generator.shuffle(batches)
    return batches
