"""Vectors for words and texts that need no pass of the encoder, so that merging is cheap.

A subword's vector is the encoder's input embedding, projected so that translations lie close, and
weighted by its rarity. A text's is the sum of its subwords'.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.linalg
import torch
from scipy.sparse import csr_array
from torch.nn.functional import layer_norm

from crossevent.layers import hub
from crossevent.layers.pretrained import FrozenSettings
from crossevent.merging.features import Floats, Numbers, counts, unit_rows, units

MOST_IN_BAG = 128  # the rarest subwords of a text
SHRINKAGE = 0.1


@dataclass(frozen=True)
class Tokens:
    """A text's subwords."""

    ids: Numbers
    starts: Numbers
    ends: Numbers

    def within(self, start: int, end: int) -> Numbers:
        return self.ids[self.ends.searchsorted(start, "right") : self.starts.searchsorted(end)]


class Subwords:
    def __init__(self, encoder: FrozenSettings) -> None:
        tokenizer, model = hub.load("encoder", "AutoModel", str(encoder.name), encoder.revision)
        self._tokenizer = tokenizer.backend_tokenizer
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._table = model.get_input_embeddings().weight.detach()
        self.shape = tuple(self._table.shape)
        self.rarity = np.ones(len(self._table), np.float32)
        self.vectors = np.zeros((0, 0), np.float32)

    def use(self, rarity: torch.Tensor, projection: torch.Tensor | None) -> None:
        """`projection` is (embedding's width + 1, width), with its offset last."""
        self.rarity, rows = rarity.float().numpy(), []
        for chunk in self._table.split(2**14):
            plain = layer_norm(chunk, chunk.shape[1:])
            rows.append(plain if projection is None else plain @ projection[:-1] + projection[-1])
        self.vectors = torch.cat(rows).mul_(rarity.float()[:, None]).numpy()
        if projection is not None:
            del self._table  # far larger, and no longer needed

    def tokens(self, texts: Sequence[str]) -> list[Tokens]:
        found = []
        for each in self._tokenizer.encode_batch(texts, add_special_tokens=False):
            offsets = np.array(each.offsets, np.int64).reshape(-1, 2)
            found.append(Tokens(np.array(each.ids, np.int64), *offsets.T))
        return found

    def vectors_of(self, texts: Sequence[Numbers]) -> Floats:
        return units(counts(texts, np.concatenate(texts), self.shape[0]) @ self.vectors)

    def bags_of(self, texts: Sequence[Numbers]) -> csr_array:
        table = counts(texts, np.concatenate(texts), self.shape[0])
        table.data = self.rarity[table.indices] ** 2 * (1 + np.log(table.data))
        for row in np.flatnonzero(np.diff(table.indptr) > MOST_IN_BAG):
            weights = table.data[table.indptr[row] : table.indptr[row + 1]]
            weights[np.argsort(-weights, kind="stable")[MOST_IN_BAG:]] = 0
        table.eliminate_zeros()
        return unit_rows(table)


def rarities(texts_by_language: Sequence[Sequence[Tokens]], size: int) -> torch.Tensor:
    """Inverse document frequency, from 0 to 1, in the language where a subword is commonest."""
    shares = [
        np.bincount(np.concatenate([np.unique(each.ids) for each in texts]), minlength=size)
        / len(texts)
        for texts in texts_by_language
    ]
    least = 0.5 / min(map(len, texts_by_language))
    return torch.from_numpy(np.log(np.max(shares, 0).clip(least)) / np.log(least)).half()


def aligning_projection(
    subwords: Subwords, pairs: Sequence[tuple[Tokens, Tokens]], width: int
) -> torch.Tensor:
    """By discriminant analysis: the directions in which texts differ and translations do not."""

    def mean(tokens: Tokens) -> Floats:
        total: Floats = subwords.vectors[tokens.ids].sum(0)
        return total / max(float(subwords.rarity[tokens.ids].sum()), 1e-6)

    one, other = (np.array(list(map(mean, side)), float) for side in zip(*pairs, strict=True))
    middles, gaps = (one + other) / 2, one - other
    within = gaps.T @ gaps / len(gaps)
    within += SHRINKAGE * np.trace(within) / len(within) * np.eye(len(within))
    directions = scipy.linalg.eigh(np.cov(middles.T), within)[1][:, ::-1][:, :width]
    return torch.from_numpy(np.vstack([directions, -middles.mean(0) @ directions])).float()
