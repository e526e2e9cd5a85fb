"""Mentions as a frozen pretrained encoder sees them."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor
from tqdm import tqdm

from crossevent.core.document import Extent
from crossevent.layers.cache import CHUNK
from crossevent.layers.encoder import FrozenEncoder
from crossevent.layers.hub import locate
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.coreference.mentions import Mention
from crossevent.papers.coreference.settings import MentionEncoderSettings
from crossevent.text.normalise import UNIT

POOLS = 4  # the trigger, the trigger with its arguments, the sentence, and the trigger read alone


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
        words = (m and m.text[slice(*m.trigger)] for m in flat)
        alone = [Mention(w, (0, len(w)), ()) if w and w.strip() else None for w in words]
        pooled = torch.cat([self._pooled(flat), self._pooled(alone)[:, :1]], dim=1).half()
        return list(torch.split(pooled, [len(own) for own in documents])) if documents else []

    def _pooled(self, flat: Sequence[Mention | None]) -> Tensor:
        users: dict[str, list[tuple[int, Mention]]] = defaultdict(list)
        for row, mention in enumerate(flat):
            if mention:
                users[mention.text].append((row, mention))
        pooled = torch.zeros(len(flat), POOLS - 1, self.encoder.model.config.hidden_size)
        texts = sorted(users, key=lambda text: (len(text), text))
        for first in tqdm(range(0, len(texts), CHUNK), "encoding", leave=False, disable=None):
            chunk = texts[first : first + CHUNK]
            units = [[match.span() for match in UNIT.finditer(text)] for text in chunk]
            encoded = self.encoder.encode(chunk, units)
            for text, own, each in zip(chunk, units, encoded, strict=True):
                states = each.unit_states().float()
                for row, mention in users[text]:
                    pooled[row] = _shares(mention, own) @ states
        return pooled


def _shares(mention: Mention, units: Sequence[Extent]) -> Tensor:
    event = [mention.trigger, *((a.start, a.end) for a in mention.arguments)]
    inside = torch.tensor(
        [
            [any(start < last and first < end for first, last in pool) for start, end in units]
            for pool in (event[:1], event, [(0, len(mention.text))])
        ]
    )
    return inside / inside.sum(1, keepdim=True).clamp(min=1)
