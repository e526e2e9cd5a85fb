"""A plain word put before a source sentence, so that its start is no sign of a name.

Many of WikiANN's fragments are a name alone. A tagger that learns so takes any word that it does
not know at a sentence's start for part of a name, and every Vietnamese word is new to it.
Labelled Vietnamese teaches it better, so this serves only where there is none.
"""

import random
from collections.abc import Sequence

import torch

from crossevent.document import Span
from crossevent.layers.encoder import Encoded
from crossevent.vietnamese_ner.network import Example


def with_lead_ins(
    examples: Sequence[Example], share: float, generator: random.Random
) -> list[Example]:
    """`share` of the source's start with a unit drawn from outside the source's names."""
    plain = [
        (example, place)
        for example in examples
        if example.features.is_source
        for place in range(1, len(example.rows))
        if not any(span.start <= place < span.end for span in example.spans or ())
    ]
    return [
        _after(*generator.choice(plain), each)
        if plain and each.features.is_source and generator.random() < share
        else each
        for each in examples
    ]


def _after(giver: Example, place: int, example: Example) -> Example:
    def joined(first: torch.Tensor, rest: torch.Tensor) -> torch.Tensor:
        return torch.cat([first[place : place + 1], rest])

    features = example.features
    if (first := giver.features.encoded) and (rest := features.encoded):
        rows = joined(first.rows + sum(map(len, rest.windows)), rest.rows)
        features = features._replace(encoded=Encoded(rest.windows + first.windows, rows))
    return Example(
        features,
        joined(giver.rows, example.rows),
        joined(giver.syllables, example.syllables),
        joined(giver.letters, example.letters),
        [Span(span.start + 1, span.end + 1, span.label) for span in example.spans or ()],
    )
