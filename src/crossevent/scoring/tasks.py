"""Each system's scores, by the names that its metrics file gives them."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any, Self

from crossevent.core.document import STATUSES, Document, Event, has_coreference, layers_in
from crossevent.scoring.chains import ChainScores, score_chains
from crossevent.scoring.coreference import AVERAGES
from crossevent.scoring.counts import Counts, flat_scores
from crossevent.scoring.events import score_agreement, score_found_arguments, score_status
from crossevent.scoring.links import has_links, score_links
from crossevent.scoring.spans import SpanScores, score_spans
from crossevent.text.sentences import sentences

logger = logging.getLogger(__name__)

Documents = Sequence[Document]
# GENEVA's held-out types that resemble one of the news schema's.
LIKE_NEWS = (
    *("Arriving", "Bodily_harm", "Come_together", "Earnings_and_losses", "Getting", "Sending"),
    *("Cause_change_of_position_on_a_scale", "Hostile_encounter", "Killing", "Protest"),
)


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


def score_own_types(gold: Documents, predicted: Documents) -> dict[str, SpanScores]:
    """By overlap unless `exact`. An argument needs its role, its trigger and that one's type."""

    def both(
        prefix: str, keeps: Callable[[Document, Event], bool], overlap: bool = True
    ) -> dict[str, SpanScores]:
        right, found = (
            [replace(d, events=tuple(e for e in d.events if keeps(d, e))) for d in side]
            for side in (gold, predicted)
        )
        return {
            f"{prefix}triggers": score_spans(right, found, ["triggers"], overlap=overlap),
            f"{prefix}arguments": score_links(right, found, typed=True, overlap=overlap),
        }

    scores = both("", lambda *_: True) | both("exact_", lambda *_: True, overlap=False)
    if any(event.type in LIKE_NEWS for each in gold for event in each.events):
        scores |= both("like_news_", lambda _, event: event.type in LIKE_NEWS)
        scores |= both("unlike_news_", lambda _, event: event.type not in LIKE_NEWS)
    if len(languages := sorted({str(each.language) for each in gold})) > 1:
        for code in languages:
            scores |= both(f"{code}_", lambda each, _, code=code: each.language == code)  # type: ignore[misc]
    return scores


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
