"""Documents in the other language, with their mentions carried across (section 2.1)."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.papers.coreference.mentions import OTHER, SOURCE, Mention, mentions
from crossevent.papers.translation.dictionary import DictionaryTranslator
from crossevent.papers.translation.interface import Direction, Translate
from crossevent.papers.translation.projection import Outcome, Projection, project

logger = logging.getLogger(__name__)

GLOSSED = "glossed"  # one more outcome: the translator lost it, and the dictionary glossed it


def survival(translated: Iterable[Document]) -> dict[str, float]:
    """The percentage of triggers that had each outcome, and that `survived` by any.

    `arguments` is the percentage of those triggers' arguments that the alignment projected.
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


def translate_documents(
    documents: Sequence[Document],
    language: str,
    translate: Translate,
) -> list[Document]:
    """A line for each mention: its sentence, translated with that one trigger in brackets.

    Where the translator loses the trigger, the dictionary glosses that sentence instead.
    """
    own = [mentions(document) for document in documents]
    flat = [mention for each in own for mention in each if mention]
    inputs = [(m.text, [m.trigger, *((a.start, a.end) for a in m.arguments)]) for m in flat]
    projections = project(translate, inputs, language)
    lost = [number for number, each in enumerate(projections) if each.outcome == Outcome.LOST]
    gloss = DictionaryTranslator(Direction.out_of(language)).translate_batch
    glosses = dict(zip(lost, project(gloss, [inputs[n] for n in lost], language), strict=True))
    found = (
        (glosses[number], GLOSSED) if number in glosses else (each, str(each.outcome))
        for number, each in enumerate(projections)
    )
    return [
        _assemble(document, [(m, *next(found)) if m else None for m in each], OTHER[language])
        for document, each in zip(documents, own, strict=True)
    ]


def _assemble(
    document: Document, projected: Sequence[tuple[Mention, Projection, str] | None], language: str
) -> Document:
    text, lines, events = "", [], []
    outcomes: Counter[str] = Counter()
    carried = {"found": 0, "sought": 0}
    for number, (event, pair) in enumerate(zip(document.events, projected, strict=True)):
        if pair is None or (trigger := pair[1].spans[0]) is None:
            outcomes[Outcome.LOST] += 1
            continue
        (mention, projection, outcome), at = pair, len(text)
        outcomes[outcome] += 1
        arguments = {
            Span(at + place[0], at + place[1], argument.label)
            for argument, place in zip(mention.arguments, projection.spans[1:], strict=True)
            if place and place[0] < place[1]
        }
        carried["found"] += len(arguments)
        carried["sought"] += len(mention.arguments)
        moved = Span(at + trigger[0], at + trigger[1], event.type)
        attributes = {**event.attributes, SOURCE: number}
        events.append(Event(moved, tuple(sorted(arguments)), event.chain, attributes))
        lines.append((at, at + len(projection.text)))
        text += projection.text + "\n"
    return Document(
        document.id,
        text,
        language,
        events=tuple(events),
        sentences=tuple(lines),
        metadata={"triggers": {str(kind): n for kind, n in outcomes.items()}, "arguments": carried},
    )
