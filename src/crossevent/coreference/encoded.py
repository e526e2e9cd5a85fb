"""Mentions as a frozen pretrained encoder sees them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor
from tqdm import tqdm

from crossevent.coreference.choices import MentionEncoderSettings
from crossevent.coreference.mentions import Mention
from crossevent.document import Extent
from crossevent.layers.encoder import FrozenEncoder
from crossevent.layers.hub import locate
from crossevent.layers.pretrained import EncoderSettings
from crossevent.text.units import UNIT

POOLS = 3  # the trigger, the trigger with its arguments, and the sentence
CHUNK = 512


def pin(settings: MentionEncoderSettings) -> MentionEncoderSettings:
    if settings.name is None:
        return settings
    name, revision = locate("encoder", settings.name, settings.revision)
    return settings.model_copy(update={"name": name, "revision": revision})


class MentionEncoder:
    def __init__(self, settings: MentionEncoderSettings, device: torch.device) -> None:
        self.encoder = FrozenEncoder(EncoderSettings(**settings.model_dump(), window=None), device)

    def __call__(self, documents: Sequence[Sequence[Mention | None]]) -> list[Tensor]:
        """For each document, (mentions, POOLS, width). A sentence is read once."""
        flat = [mention for own in documents for mention in own]
        users: dict[str, list[tuple[int, Mention]]] = defaultdict(list)
        for row, mention in enumerate(flat):
            if mention:
                users[mention.text].append((row, mention))
        pooled = torch.zeros(len(flat), POOLS, self.encoder.model.config.hidden_size)
        texts = sorted(users, key=lambda text: (len(text), text))
        for first in tqdm(range(0, len(texts), CHUNK), "encoding", leave=False, disable=None):
            chunk = texts[first : first + CHUNK]
            units = [[match.span() for match in UNIT.finditer(text)] for text in chunk]
            for text, own, each in zip(
                chunk, units, self.encoder.encode(chunk, units), strict=True
            ):
                states = torch.cat(each.windows)[each.rows].float()
                for row, mention in users[text]:
                    pooled[row] = _shares(mention, own) @ states
        ends = accumulate(map(len, documents))
        return [
            pooled[end - len(own) : end].half() for own, end in zip(documents, ends, strict=True)
        ]


def _shares(mention: Mention, units: Sequence[Extent]) -> Tensor:
    event = [mention.trigger, *((a.start, a.end) for a in mention.arguments)]
    inside = torch.tensor(
        [
            [any(start < last and first < end for first, last in pool) for start, end in units]
            for pool in (event[:1], event, [(0, len(mention.text))])
        ]
    )
    return inside / inside.sum(1, keepdim=True).clamp(min=1)
