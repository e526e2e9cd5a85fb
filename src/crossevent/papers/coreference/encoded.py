"""Pooling a frozen pretrained encoder's states for each mention."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

from crossevent.core.document import Extent
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.papers.coreference.mentions import Mention
from crossevent.text.normalise import UNIT
from crossevent.text.passages import Passage

POOLS = 4  # the trigger, the trigger with its arguments, the sentence, and the trigger read alone


def encode_mentions(
    encoder: Encoder, documents: Sequence[Sequence[Mention | None]]
) -> list[Encoded]:
    """For each document, states of (mentions, POOLS, width). A sentence is read once."""
    flat = [mention for own in documents for mention in own]
    words = (m and m.text[slice(*m.trigger)] for m in flat)
    alone = [Mention(w, (0, len(w)), ()) if w and w.strip() else None for w in words]
    pooled = torch.cat([_pooled(encoder, flat), _pooled(encoder, alone)[:, :1]], dim=1).half()
    return list(map(Encoded.of, torch.split(pooled, [len(own) for own in documents])))


def _pooled(encoder: Encoder, mentions: Sequence[Mention | None]) -> Tensor:
    by_text: dict[str, list[tuple[int, Mention]]] = defaultdict(list)
    for row, mention in enumerate(mentions):
        if mention:
            by_text[mention.text].append((row, mention))
    texts = sorted(by_text, key=lambda text: (len(text), text))
    passages = [Passage(text, tuple(m.span() for m in UNIT.finditer(text)), ()) for text in texts]
    pooled = torch.zeros(len(mentions), POOLS - 1, encoder.width)
    for passage, encoded in zip(passages, encoder.encode(passages), strict=True):
        for row, mention in by_text[passage.text]:
            pooled[row] = _pooling_weights(mention, passage.units) @ encoded.states.float()
    return pooled


def _pooling_weights(mention: Mention, units: Sequence[Extent]) -> Tensor:
    event = [mention.trigger, *((a.start, a.end) for a in mention.arguments)]
    inside = torch.tensor(
        [
            [any(start < last and first < end for first, last in pool) for start, end in units]
            for pool in (event[:1], event, [(0, len(mention.text))])
        ]
    )
    return inside / inside.sum(1, keepdim=True).clamp(min=1)
