"""Shuffled batches that waste little on padding."""

import random
from collections.abc import Sequence


def shuffled_batches(
    lengths: Sequence[int], size: int, generator: random.Random
) -> list[list[int]]:
    """Positions in `lengths`. Sorting by a blurred length gives each epoch different company."""
    blurred = [length * generator.uniform(0.9, 1.1) for length in lengths]
    order = sorted(range(len(lengths)), key=blurred.__getitem__)
    batches = [order[first : first + size] for first in range(0, len(order), size)]
    generator.shuffle(batches)
    return batches
