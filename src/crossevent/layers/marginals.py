"""How likely each span is under a CRF, for a whole batch."""

from collections.abc import Iterator, Sequence

import numpy as np
from torch import Tensor

from crossevent.document import Span


class Marginals:
    """`weights` are (batch, length, tags), with the scores of the two edges already added."""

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
            for span in self._from(row, start, tag, threshold):
                if (span.confidence or 0) > threshold:
                    found[row].append(span)
        return [sorted(spans, key=lambda span: -(span.confidence or 0)) for spans in found]

    def with_confidence(self, row: int, span: Span) -> Span:
        first = self.numbers[f"{'S' if span.end - span.start == 1 else 'B'}-{span.label}"]
        return next((each for each in self._from(row, span.start, first, 0) if each == span), span)

    def _from(self, row: int, start: int, tag: int, threshold: float) -> Iterator[Span]:
        """The spans that open with this tag, until no longer one can pass the threshold."""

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
