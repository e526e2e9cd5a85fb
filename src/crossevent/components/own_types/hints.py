"""What stands in for the examples that a label lacks. The constants were chosen on dev.

A type's name and description are read as text, and the events in them hint at its triggers. A role
borrows the examples of the model's own roles that it resembles.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.components.model import Sentence
from crossevent.components.own_types.head import stems
from crossevent.components.schema_events import NONE, SchemaEventHead, candidates

IN_NAME, IN_DESCRIPTION = 7.7, 4.7  # added to the log odds of a span with those words
LIKELY_IN_NAME, LIKELY_IN_DESCRIPTION = 0.2, 0.5  # that the words are an event
TYPE_TEMPERATURE, ROLE_TEMPERATURE = 0.15, 0.05


class Hints(NamedTuple):
    words: dict[str, float]  # by their stems, joined with spaces
    example: Tensor


def type_hints(
    first: SchemaEventHead,
    vector: Tensor,
    name: Sequence[Sentence],
    description: Sequence[Sentence],
) -> Hints:
    """The example lies between the description's `vector` and the events that are nearest to it."""
    words, total = dict[str, float](), torch.zeros_like(vector)
    for sentences, prior, likely in (
        (description, IN_DESCRIPTION, LIKELY_IN_DESCRIPTION),
        (name, IN_NAME, LIKELY_IN_NAME),
    ):
        for sentence in sentences:
            spans, units = candidates([sentence.passage]), stems(sentence.passage)
            hidden = torch.cat([*first.span_states(first.reader([sentence.states])[0], spans)])
            embedded = first.types.embed(hidden)
            scores = first.type_scores(hidden, embedded, first.type_vectors())
            is_event = 1 - scores.softmax(1)[:, NONE]
            total += (is_event * (embedded @ vector / TYPE_TEMPERATURE).exp()) @ embedded
            for (_, start, end), chance in zip(spans.tolist(), is_event.tolist(), strict=True):
                if chance > likely or end - start == len(units):
                    words[" ".join(units[start:end])] = prior
    return Hints(words, normalize(vector + normalize(total, dim=0), dim=0))


def borrowed_examples(first: SchemaEventHead, vectors: Tensor) -> Tensor:
    """For roles whose descriptions have these `vectors`."""
    own = normalize(first.roles.description(first.roles.descriptions))
    return normalize((vectors @ own.T / ROLE_TEMPERATURE).softmax(1) @ first.roles.examples)
