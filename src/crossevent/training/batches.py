"""An epoch's batches: sources mixed in proportion, with little wasted on padding."""

import random
from collections.abc import Mapping, Sequence, Sized
from typing import TypeVar

Item = TypeVar("Item")
Example = TypeVar("Example", bound=Sized)


def shuffled_batches(
    items: Sequence[Item], lengths: Sequence[int], size: int, generator: random.Random
) -> list[list[Item]]:
    """Bucket by length, with noise so that batches differ between epochs."""
    noisy = [length * generator.uniform(0.9, 1.1) for length in lengths]
    order = [items[number] for number in sorted(range(len(items)), key=noisy.__getitem__)]
    batches = [order[first : first + size] for first in range(0, len(order), size)]
    generator.shuffle(batches)
    return batches


def mixed_batches(
    sources: Mapping[str, list[Example]],
    passes: Mapping[str, float],
    size: int,
    generator: random.Random,
) -> list[list[Example]]:
    """`passes` of 2.5 take each of a source's examples twice, and a random half once more."""
    drawn = []
    for name, examples in sources.items():
        whole, rest = divmod(passes[name], 1)
        drawn += examples * int(whole) + generator.sample(examples, round(rest * len(examples)))
    return shuffled_batches(drawn, [*map(len, drawn)], size, generator)
