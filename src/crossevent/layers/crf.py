"""A linear-chain CRF over BIOES tags that never takes an impossible step."""

from collections.abc import Sequence

import numpy as np
import torch
import torchcrf
from torch import Tensor

from crossevent.document import Span
from crossevent.text.schemes import (
    OUTSIDE,
    bioes_tags,
    may_follow,
    spans_to_tags,
    tags_to_spans,
    without_overlaps,
)

# Its exponential is exactly zero, so no gradient reaches a forbidden step and it stays forbidden.
FORBIDDEN = -1e9


class SpanCRF(torchcrf.CRF):  # type: ignore[misc]
    """pytorch-crf's CRF, speaking in spans. Emissions are (batch, length, tags).

    The two halves of the likelihood are restated without a `logsumexp` for each step, which
    would otherwise cost as much as the rest of a small tagger.
    """

    def __init__(self, labels: Sequence[str]) -> None:
        tags = bioes_tags(labels)
        super().__init__(len(tags), batch_first=True)
        self.tags = tags
        self.numbers = {tag: number for number, tag in enumerate(tags)}
        for scores, allowed in (
            (self.start_transitions, [may_follow(OUTSIDE, tag) for tag in tags]),
            (self.transitions, [[may_follow(before, tag) for tag in tags] for before in tags]),
            (self.end_transitions, [may_follow(tag, OUTSIDE) for tag in tags]),
        ):
            scores.data.masked_fill_(~torch.tensor(allowed), FORBIDDEN)

    def loss(self, emissions: Tensor, spans: Sequence[Sequence[Span]], mask: Tensor) -> Tensor:
        """The mean negative log-likelihood of a sentence's spans, which must not overlap."""
        rows = (spans_to_tags(row, mask.size(1), "bioes") for row in spans)
        tags = torch.tensor([[self.numbers[tag] for tag in row] for row in rows])
        likelihood: Tensor = self(emissions, tags.to(mask.device), mask, reduction="mean")
        return -likelihood

    def spans(self, emissions: Tensor, mask: Tensor, threshold: float | None) -> list[list[Span]]:
        """The likeliest path's spans or, of those likelier than `threshold`, the best that fit."""
        if threshold is None:
            return self.best_spans(emissions, mask)
        rows = zip(emissions, mask, strict=True)
        found = [self.likely_spans(row[present], threshold) for row, present in rows]
        return [
            without_overlaps(sorted(odds, key=odds.__getitem__, reverse=True)) for odds in found
        ]

    def best_spans(self, emissions: Tensor, mask: Tensor) -> list[list[Span]]:
        """The spans of each sentence's likeliest path (Viterbi)."""
        paths = self.decode(emissions, mask)
        return [tags_to_spans([self.tags[number] for number in path]) for path in paths]

    @torch.no_grad()
    def likely_spans(self, emissions: Tensor, threshold: float) -> dict[Span, float]:
        """For one sentence, (length, tags): each span whose marginal probability is above it."""
        weights = emissions.cpu().double()
        weights[0] += self.start_transitions.cpu()
        weights[-1] += self.end_transitions.cpu()
        steps = self.transitions.cpu().double().exp().numpy()
        # ahead[t, i] is proportional to the weight of all paths from tag i at t to the end.
        ahead = weights.softmax(dim=1).numpy()
        onward = np.ones_like(ahead)
        for position in reversed(range(len(ahead) - 1)):
            onward[position] = np.maximum(steps @ ahead[position + 1], 1e-300)
            ahead[position] *= onward[position]
            ahead[position] /= ahead[position].sum()

        def step(position: int, tag: int, following: int) -> float:
            weight = steps[tag, following] * ahead[position + 1, following]
            return float(weight / onward[position, tag])

        found = {}
        marginals = ahead[0]
        for start in range(len(ahead)):
            if start:
                marginals = (marginals / onward[start - 1]) @ steps * ahead[start]
            for tag in map(int, np.flatnonzero(marginals > threshold)):
                prefix, label = self.tags[tag][0], self.tags[tag][2:]
                probability, position = float(marginals[tag]), start
                if prefix == "S":
                    found[Span(start, start + 1, label)] = probability
                while prefix == "B" and probability > threshold and position + 1 < len(ahead):
                    inner, last = self.numbers[f"I-{label}"], self.numbers[f"E-{label}"]
                    if (ending := probability * step(position, tag, last)) > threshold:
                        found[Span(start, position + 2, label)] = ending
                    probability *= step(position, tag, inner)
                    position, tag = position + 1, inner
        return found

    # pytorch-crf calls these two with the length first: (length, batch, tags).

    def _compute_score(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        emitted = emissions.gather(2, tags.unsqueeze(2)).squeeze(2) * mask
        stepped = self.transitions[tags[:-1], tags[1:]] * mask[1:]
        last = tags.gather(0, mask.sum(0, keepdim=True) - 1).squeeze(0)
        edges = self.start_transitions[tags[0]] + self.end_transitions[last]
        score: Tensor = edges + emitted.sum(0) + stepped.sum(0)
        return score

    def _compute_normalizer(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """The forward algorithm, rescaled at each step instead of kept in logarithms."""
        peaks = emissions.detach().amax(dim=2, keepdim=True)
        weights = (emissions - peaks).double().exp()
        steps = self.transitions.double().exp()
        arriving = self.start_transitions.double().exp()
        forwards, scales = [], []
        for weight in weights.unbind(0):
            forward = arriving * weight  # (batch, tags)
            scales.append(forward.detach().sum(1, keepdim=True))
            forwards.append(forward / scales[-1])
            arriving = forwards[-1] @ steps
        last = torch.stack(forwards)[mask.sum(0) - 1, torch.arange(mask.size(1))]
        taken_out = ((torch.stack(scales).log() + peaks).squeeze(2) * mask).sum(0)
        total: Tensor = (last @ self.end_transitions.double().exp()).log() + taken_out
        return total.to(emissions.dtype)
