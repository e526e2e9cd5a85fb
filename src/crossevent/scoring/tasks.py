"""Each system's scores, by the names that its metrics file gives them."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any, Self

from crossevent.core.document import Document, layers_in
from crossevent.scoring.chains import ChainScores, score_chains
from crossevent.scoring.coreference import AVERAGES
from crossevent.scoring.counts import Counts, flat_scores
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, score_spans
from crossevent.text.sentences import sentences


def score_arguments(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> dict[str, SpanScores]:
    return {
        "arguments": score_spans(gold, predicted, ["arguments"]),
        "identification": score_spans(gold, predicted, ["arguments"], labelled=False),
        "triggers": score_spans(gold, predicted, ["triggers"]),
        "trigger_identification": score_spans(gold, predicted, ["triggers"], labelled=False),
    }


def score_events(gold: Sequence[Document], predicted: Sequence[Document]) -> dict[str, SpanScores]:
    """The same and, where the gold says whose each argument is, the links."""
    scores = score_arguments(gold, predicted)
    if has_links(gold):
        scores["linked_arguments"] = score_links(gold, predicted)
    return scores


def score_chinese_entities(
    gold: Sequence[Document], predicted: Sequence[Document]
) -> dict[str, SpanScores]:
    scores = {"overall": score_spans(gold, predicted, ["entities"])}
    for name, nominal in (("named", False), ("nominal", True)):
        scores[name] = score_spans(_only(gold, nominal), _only(predicted, nominal), ["entities"])
    return scores


def _only(documents: Sequence[Document], nominal: bool) -> list[Document]:
    return [
        replace(d, entities=tuple(s for s in d.entities if s.label.endswith(".NOM") == nominal))
        for d in documents
    ]


logger = logging.getLogger(__name__)


def score_vietnamese_entities(
    gold: Sequence[Document], predicted: Sequence[Document], earlier: Sequence[Document]
) -> dict[str, SpanScores]:
    right, found = ({s.label for d in side for s in d.entities} for side in (gold, predicted))
    if strays := sorted(found - right):
        logger.warning("the gold has no %s; name labels alike in both corpora", ", ".join(strays))
    seen = {d.text[start:end] for d in earlier for start, end in sentences(d)}

    def unseen(document: Document) -> Document:
        fresh = [(a, b) for a, b in sentences(document) if document.text[a:b] not in seen]
        kept = (s for s in document.entities if any(a < s.end and s.start < b for a, b in fresh))
        return replace(document, entities=tuple(kept))

    return {
        "overall": score_spans(gold, predicted, ["entities"]),
        "unseen": score_spans(list(map(unseen, gold)), list(map(unseen, predicted)), ["entities"]),
    }


def stored_counts(scores: SpanScores) -> dict[str, object]:
    """A document's count is [correct, predicted, gold]."""
    return {
        "labels": {label: asdict(c) | c.scores() for label, c in scores.labels.items()},
        "documents": [astuple(document) for document in scores.documents],
    }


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


Scored = Mapping[str, Sequence[Document]]


def score_extraction(gold: Scored, predicted: Scored) -> dict[str, JointScores]:
    """For each predicted split. They all have the same metrics."""
    labelled = [document for split in predicted for document in gold[split]]
    layers, is_linked = layers_in(labelled), has_links(labelled)
    # Some formats give every event a chain of its own, though nobody looked for chains.
    is_chained = any(len(chain) > 1 for document in labelled for chain in document.chains())

    def score(right: Sequence[Document], found: Sequence[Document]) -> JointScores:
        spans = {}
        if "entities" in layers:
            spans["names"] = score_spans(right, found, ["entities"])
        if "triggers" in layers:
            spans["triggers"] = score_spans(right, found, ["triggers"])
            spans["trigger_identification"] = score_spans(
                right, found, ["triggers"], labelled=False
            )
        if "arguments" in layers:
            spans["arguments"] = score_spans(right, found, ["arguments"])
        if is_linked:
            spans["linked_arguments"] = score_links(right, found)
            spans["typed_arguments"] = score_links(right, found, typed=True)
        return JointScores(spans, score_chains(right, found) if is_chained else None)

    return {split: score(gold[split], own) for split, own in predicted.items()}
