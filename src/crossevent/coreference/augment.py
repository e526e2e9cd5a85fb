"""Documents in the other language, with their mentions carried across (section 2.1)."""

from collections import Counter
from collections.abc import Callable, Sequence

from crossevent.coreference.mentions import OTHER, SOURCE, Mention, mentions, second_views
from crossevent.coreference.survival import GLOSSED, require_survival, survival
from crossevent.document import Document, Event, Span
from crossevent.translation.dictionary import DictionaryTranslator
from crossevent.translation.interface import Direction, Translation
from crossevent.translation.projection import Outcome, Projection, project

# Stages that `crossevent init` has copied into projects import all of these from here.
__all__ = ["require_survival", "second_views", "survival", "translate_documents"]


def translate_documents(
    documents: Sequence[Document],
    language: str,
    translate: Callable[[Sequence[str]], list[Translation]],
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
