"""A linear-chain CRF over BIOES tags with invalid transitions ruled out."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
import torchcrf
from torch import Tensor

from crossevent.core.document import Span
from crossevent.text.schemes import (
    OUTSIDE,
    bioes_tags,
    may_follow,
    spans_to_tags,
    tags_to_spans,
    without_overlaps,
)


class Marginals:
    """Span probabilities by the forward-backward algorithm.

    `weights` are the emissions, (batch, length, tags), plus the start and end transitions.
    """

    def __init__(
        self, tags: Sequence[str], weights: Tensor, transitions: Tensor, lengths: Sequence[int]
    ) -> None:
        self.tags, self.lengths = tags, np.array(lengths)
        self.numbers = {tag: number for number, tag in enumerate(tags)}
        self.steps = transitions.detach().cpu().double().exp().numpy()
        # ahead[t, b, i] is proportional to the weight of all paths from tag i at t to the end.
        self.ahead = ahead = weights.detach().cpu().double().softmax(2).transpose(0, 1).numpy()
        self.onward = onward = np.ones_like(ahead)
        for position in reversed(range(len(ahead) - 1)):
            goes_on = (position + 1 < self.lengths)[:, None]
            following = np.maximum(ahead[position + 1] @ self.steps.T, 1e-300)
            onward[position] = np.where(goes_on, following, 1)
            ahead[position] *= onward[position]
            ahead[position] /= ahead[position].sum(1, keepdims=True)
        self.at = ahead.copy()  # each tag's probability at each position
        for position in range(1, len(ahead)):
            arriving = (self.at[position - 1] / onward[position - 1]) @ self.steps
            self.at[position] *= arriving * (position < self.lengths)[:, None]

    def above(self, threshold: float) -> list[list[Span]]:
        """For each sentence, every span that is likelier than that, the likeliest first."""
        found: list[list[Span]] = [[] for _ in self.lengths]
        opens = np.array([tag[0] in "BS" for tag in self.tags])
        for start, row, tag in np.argwhere((self.at > threshold) & opens).tolist():
            for span in self._spans_from(row, start, tag, threshold):
                if (span.confidence or 0) > threshold:
                    found[row].append(span)
        return [sorted(spans, key=lambda span: -(span.confidence or 0)) for spans in found]

    def with_confidence(self, row: int, span: Span) -> Span:
        first = self.numbers[f"{'S' if span.end - span.start == 1 else 'B'}-{span.label}"]
        return next(
            (each for each in self._spans_from(row, span.start, first, 0) if each == span), span
        )

    def _spans_from(self, row: int, start: int, tag: int, threshold: float) -> Iterator[Span]:
        """The spans that start with this tag, shortest first, while they can pass the threshold."""

        def step(position: int, tag: int, following: int) -> float:
            weight = self.steps[tag, following] * self.ahead[position + 1, row, following]
            return float(weight / self.onward[position, row, tag])

        label, probability = self.tags[tag][2:], float(self.at[start, row, tag])
        if self.tags[tag][0] == "S":
            yield Span(start, start + 1, label, probability)
            return
        inner, last = self.numbers[f"I-{label}"], self.numbers[f"E-{label}"]
        for position in range(start, self.lengths[row] - 1):
            if probability <= threshold:
                return
            yield Span(start, position + 2, label, probability * step(position, tag, last))
            probability, tag = probability * step(position, tag, inner), inner


# Its exponential is exactly zero, so no gradient reaches a forbidden transition to change it.
FORBIDDEN = -1e9


class SpanCRF(torchcrf.CRF):  # type: ignore[misc]
    """pytorch-crf's CRF, taking and returning spans. Emissions are (batch, length, tags).

    The path score and the partition function are rewritten without a `logsumexp` for each
    step, which would cost as much as the rest of a small tagger.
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

    def _validate(
        self, emissions: Tensor, tags: Tensor | None = None, mask: Tensor | None = None
    ) -> None:
        """Skip the check of the mask on a GPU, where it would synchronise at every step."""
        super()._validate(emissions, tags, mask if emissions.is_cpu else None)

    def loss(self, emissions: Tensor, spans: Sequence[Sequence[Span]], mask: Tensor) -> Tensor:
        """The mean negative log-likelihood of a sentence's spans, which must not overlap."""
        rows = (spans_to_tags(row, mask.size(1), "bioes") for row in spans)
        tags = torch.tensor([[self.numbers[tag] for tag in row] for row in rows])
        likelihood: Tensor = self(emissions, tags.to(mask.device), mask, reduction="mean")
        return -likelihood

    def spans(self, emissions: Tensor, mask: Tensor, threshold: float | None) -> list[list[Span]]:
        """The likeliest path's spans or, of those likelier than `threshold`, the best that fit."""
        marginals = self.marginals(emissions, mask)
        if threshold is not None:
            return [without_overlaps(spans) for spans in marginals.above(threshold)]
        paths = enumerate(self.best_spans(emissions, mask))
        return [[marginals.with_confidence(row, span) for span in spans] for row, spans in paths]

    def best_spans(self, emissions: Tensor, mask: Tensor) -> list[list[Span]]:
        """The spans of each sentence's likeliest path (Viterbi)."""
        paths = self.decode(emissions, mask)
        return [tags_to_spans([self.tags[number] for number in path]) for path in paths]

    @torch.no_grad()
    def marginals(self, emissions: Tensor, mask: Tensor) -> Marginals:
        weights, lengths = emissions.to(torch.float64, copy=True), mask.sum(1)
        weights[:, 0] += self.start_transitions
        weights[torch.arange(len(mask)), lengths - 1] += self.end_transitions
        return Marginals(self.tags, weights, self.transitions, lengths.tolist())

    # pytorch-crf calls these three with the length first: (length, batch, tags).

    @torch.inference_mode()
    def _viterbi_decode(self, emissions: Tensor, mask: Tensor) -> list[list[int]]:
        """Stores no backpointers: recomputing those of the best path is cheaper."""
        # With the batch last, both the sum and the maximum read contiguous memory.
        scores = self.transitions.new_empty(emissions.mT.shape).copy_(emissions.mT)
        steps = self.transitions[:, :, None].expand(-1, -1, mask.size(1)).contiguous()
        scores[0] += self.start_transitions[:, None]
        for before, own in zip(scores[:-1, :, None].unbind(), scores[1:].unbind(), strict=True):
            own.add_((before + steps).amax(0))
        into = torch.cat([self.transitions.T, self.end_transitions[None]])
        return _backtrack(scores.cpu().numpy(), into.cpu().numpy(), mask.sum(0).tolist())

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
        log_scale = ((torch.stack(scales).log() + peaks).squeeze(2) * mask).sum(0)
        total: Tensor = (last @ self.end_transitions.double().exp()).log() + log_scale
        return total.to(emissions.dtype)


def _backtrack(scores: np.ndarray, into: np.ndarray, lengths: list[int]) -> list[list[int]]:
    """`scores` are (length, tags, batch). `into` is (tags + 1, tags), the end transitions last."""
    paths = np.full((len(scores) + 1, len(lengths)), -1)
    is_inside = np.arange(len(scores))[:, None] < lengths
    for position in reversed(range(len(scores))):
        arriving = into.take(paths[position + 1], axis=0) + scores[position].T
        np.copyto(paths[position], arriving.argmax(1), where=is_inside[position])
    return [path[:length] for path, length in zip(paths.T.tolist(), lengths, strict=True)]
