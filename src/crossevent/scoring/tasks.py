"""Each system's scores, by the names that its metrics file gives them."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any, Self

from crossevent.core.document import STATUSES, Document, has_coreference, layers_in
from crossevent.scoring.chains import ChainScores, score_chains
from crossevent.scoring.coreference import AVERAGES
from crossevent.scoring.counts import Counts, flat_scores
from crossevent.scoring.events import score_agreement, score_found_arguments, score_status
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, score_spans
from crossevent.text.sentences import sentences

logger = logging.getLogger(__name__)

Documents = Sequence[Document]


def score_arguments(gold: Documents, predicted: Documents) -> dict[str, SpanScores]:
    return {
        "arguments": score_spans(gold, predicted, ["arguments"]),
        "identification": score_spans(gold, predicted, ["arguments"], labelled=False),
        "triggers": score_spans(gold, predicted, ["triggers"]),
        "trigger_identification": score_spans(gold, predicted, ["triggers"], labelled=False),
    }


def score_events(gold: Documents, predicted: Documents) -> dict[str, SpanScores]:
    """`score_arguments` and, if the gold links arguments to triggers, the links' scores."""
    scores = score_arguments(gold, predicted)
    if has_links(gold):
        scores["linked_arguments"] = score_links(gold, predicted)
    return scores


def score_chinese_entities(gold: Documents, predicted: Documents) -> dict[str, SpanScores]:
    def only(document: Document, nominal: bool) -> Document:
        kept = (span for span in document.entities if span.label.endswith(".NOM") == nominal)
        return replace(document, entities=tuple(kept))

    scores = {"overall": score_spans(gold, predicted, ["entities"])}
    for name, nominal in (("named", False), ("nominal", True)):
        right, found = ([only(d, nominal) for d in side] for side in (gold, predicted))
        scores[name] = score_spans(right, found, ["entities"])
    return scores


def score_vietnamese_entities(
    gold: Documents, predicted: Documents, earlier: Documents
) -> dict[str, SpanScores]:
    expected, given = ({s.label for d in side for s in d.entities} for side in (gold, predicted))
    if strays := sorted(given - expected):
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
    """One split's scores of spans, of chains, or of both."""

    spans: Mapping[str, SpanScores]
    chains: ChainScores | None

    def flat(self) -> dict[str, float]:
        chains = self.chains.flat() if self.chains else {}
        if self.spans:  # beside spans, only the CoNLL average and its three parts are reported
            kept = ("conll", *AVERAGES["conll"])
            chains = {name: value for name, value in chains.items() if name.startswith(kept)}
        return flat_scores({name: each.documents for name, each in self.spans.items()}) | chains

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
            for name, each in stored.get("spans", {}).items()
        }
        return cls(spans, ChainScores(**stored["chains"]) if stored.get("chains") else None)


def score_extraction(
    gold: Mapping[str, Documents],
    predicted: Mapping[str, Documents],
    are_translations: bool = False,
) -> dict[str, JointScores]:
    """For each predicted split. They all have the same metrics."""
    labelled = [document for split in predicted for document in gold[split]]
    layers, is_linked = layers_in(labelled), has_links(labelled)
    statuses = {event.status for document in labelled for event in document.events}
    is_chained = has_coreference(labelled)

    def score(key: Documents, response: Documents) -> JointScores:
        spans = {}
        if "entities" in layers:
            spans["names"] = score_spans(key, response, ["entities"])
        if "triggers" in layers:
            spans["triggers"] = score_spans(key, response, ["triggers"])
            untyped = score_spans(key, response, ["triggers"], labelled=False)
            spans["trigger_identification"] = untyped
        if "arguments" in layers:
            spans["arguments"] = score_spans(key, response, ["arguments"])
        if is_linked:
            spans["linked_arguments"] = score_links(key, response)
            spans["typed_arguments"] = score_links(key, response, typed=True)
            spans["found_arguments"] = score_found_arguments(key, response)
        if "actual" in statuses:
            spans |= {status: score_status(key, response, status) for status in STATUSES[1:]}
        if are_translations:
            spans["agreement"] = score_agreement(response)
        return JointScores(spans, score_chains(key, response) if is_chained else None)

    return {split: score(gold[split], documents) for split, documents in predicted.items()}
