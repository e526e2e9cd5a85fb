"""The paper's features of a pair (equation 2), and the two rules that serve as baselines."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from crossevent.core.document import Document, Event
from crossevent.papers.coreference.mentions import sentence_numbers
from crossevent.text.stems import trigger_stems

Matrix = NDArray[np.float32]  # (mentions, mentions)

ATTRIBUTES = ("type", "subtype", "modality", "polarity", "genericity", "tense")
STEPS = (1, 2, 3, 5, 8, 13)


def attributes(event: Event) -> dict[str, str | None]:
    """A type reads `Type.Subtype`. Realis, as CASIE has it, gives modality and genericity."""
    own = {name.lower(): str(v).lower() for name, v in event.attributes.items() if v is not None}
    if realis := own.get("realis"):
        own.setdefault("modality", realis)
        own.setdefault("genericity", "generic" if realis.startswith("gener") else "specific")
    own["type"] = event.type.partition(".")[0]
    own["subtype"] = f"{event.type}.{own['subtype']}" if "subtype" in own else event.type
    return {name: own.get(name) for name in ATTRIBUTES}


def known_attributes(events: Iterable[Event]) -> list[str]:
    return sorted({name for event in events for name, value in attributes(event).items() if value})


def mixed_pairs(document: Document) -> NDArray[np.bool_]:
    """Whether each pair, in the order of `np.triu_indices`, differs in type."""
    types = agreement([attributes(event)["type"] for event in document.events])
    return types[np.triu_indices(len(types), 1)] < 0


def agreement(values: Sequence[Hashable]) -> Matrix:
    """1 where two values are the same, -1 where they differ, and 0 where either is None."""
    numbers: dict[Hashable, int] = {None: 0}
    codes = np.array([numbers.setdefault(value, len(numbers)) for value in values])
    known = (codes[:, None] > 0) & (codes > 0)
    return np.asarray(np.where(codes[:, None] == codes, 1, -1) * known, np.float32)


def match_features(document: Document) -> list[Matrix]:
    """The seven matches, then the distance in sentences and in mentions."""
    own = [attributes(event) for event in document.events]
    matches = [agreement([each[name] for each in own]) for name in ATTRIBUTES]
    matches.append(agreement(trigger_stems(document)))
    for places in (np.array(sentence_numbers(document)), np.arange(len(own))):
        gap = np.abs(places[:, None] - places).astype(np.float32)
        matches += [np.log1p(gap) / 2, *((gap < step).astype(np.float32) for step in STEPS)]
    return matches


def same_stem(document: Document) -> Matrix:
    return agreement(trigger_stems(document)).clip(0)


def same_attributes(document: Document) -> Matrix:
    return agreement([tuple(attributes(event).values()) for event in document.events]).clip(0)


def rule_scores(rule: str, document: Document) -> Matrix:
    return same_stem(document) if rule == "same_stem" else same_attributes(document)
