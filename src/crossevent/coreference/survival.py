"""How many triggers and arguments came through translation, and whether that is enough."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping

from crossevent.document import Document
from crossevent.errors import CrosseventError
from crossevent.translation.projection import Outcome

logger = logging.getLogger(__name__)

GLOSSED = "glossed"  # one more outcome: the translator lost it, and the dictionary stood in


def survival(translated: Iterable[Document]) -> dict[str, float]:
    """The percentage of triggers that had each outcome, and that `survived` by any.

    `arguments` is the percentage that the alignment found of those triggers' arguments.
    """
    counts, carried = Counter[str](), Counter[str]()
    for document in translated:
        counts.update(document.metadata["triggers"])
        carried.update(document.metadata["arguments"])
    shares = {
        str(each): 100 * counts[each] / max(counts.total(), 1) for each in (*Outcome, GLOSSED)
    }
    shares["survived"] = 100 - shares[Outcome.LOST]
    if carried["sought"]:
        shares["arguments"] = 100 * carried["found"] / carried["sought"]
    return {name: round(share, 2) for name, share in shares.items()}


def require_survival(shares: Mapping[str, float], least: float, part: str) -> None:
    if shares["survived"] < least:
        raise CrosseventError(
            f"only {shares['survived']}% of the triggers of the {part} survived translation, and "
            f"coreference.examples.least_survival is {least:g}; choose another translator"
        )
    if shares["survived"] - shares[GLOSSED] < least:
        message = "the translator lost %.0f%% of the %s's triggers, and the dictionary stood in"
        logger.warning(message, shares[GLOSSED] + shares[Outcome.LOST], part)
    if shares.get("arguments", 100) < 50:
        message = "only %.0f%% of the %s's arguments were carried across; see translation.aligner"
        logger.warning(message, shares["arguments"], part)
