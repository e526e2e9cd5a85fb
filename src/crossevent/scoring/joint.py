"""Spans and chains scored together, from one prediction."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from crossevent.scoring.chains import ChainScores
from crossevent.scoring.coreference import AVERAGES
from crossevent.scoring.counts import Counts, flat_scores
from crossevent.scoring.report import stored_counts
from crossevent.scoring.spans import SpanScores


@dataclass(frozen=True)
class JointScores:
    spans: Mapping[str, SpanScores]
    chains: ChainScores | None

    def by_document(self) -> dict[str, list[Counts]]:
        return {name: each.documents for name, each in self.spans.items()}

    def flat(self) -> dict[str, float]:
        chains = self.chains.flat() if self.chains else {}
        return flat_scores(self.by_document()) | {n: v for n, v in chains.items() if is_conll(n)}

    def stored(self) -> dict[str, object]:
        """As plain data, which `from_stored` takes back."""
        return {
            "spans": {name: stored_counts(each) for name, each in self.spans.items()},
            "chains": self.chains.stored() if self.chains else None,
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Only the counts by document, which is all that totals and the bootstrap need."""
        spans = {
            name: SpanScores((), [Counts(*counts) for counts in each["documents"]], {})
            for name, each in stored["spans"].items()
        }
        return cls(spans, ChainScores(**stored["chains"]) if stored["chains"] else None)


def is_conll(metric: str) -> bool:
    """The CoNLL average, or a score of one of its three parts."""
    return metric == "conll" or metric.rpartition("_")[0] in AVERAGES["conll"]
